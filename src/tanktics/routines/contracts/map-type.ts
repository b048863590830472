/** A whole map on one line: its commonest terrain, then the hexes that differ, as in `plain,C4:forest,D5:lake`. */

import { allHexes, hexIndex } from '../../../hex/geometry.js';
import { hexLabel, parseHex } from '../../../hex/labels.js';
import type { Bytes } from '../../../parity/cases/case.js';
import { BOARD, MAP_BYTES, packMap, TERRAINS, type Terrain, terrainOfCode, unpackCodes } from '../terrain.js';
import { type FieldType, parseTerrain, type Shown } from './field-types.js';

const IS_VALID_PAIR: readonly boolean[] = Array.from(
  { length: 256 },
  (_, pair) => terrainOfCode(pair >> 4) !== undefined && terrainOfCode(pair & 15) !== undefined,
);

export const MAP: FieldType = {
  domain: { kind: 'map' },
  syntax: 'a terrain, then the hexes that differ: plain,C4:forest',

  isValid(bytes: Bytes): boolean {
    for (let index = 0; index < MAP_BYTES; index++) if (!IS_VALID_PAIR[bytes[index]]) return false;
    return true;
  },

  format(bytes: Bytes): Shown {
    const names = unpackCodes(bytes).map((code) => terrainOfCode(code) ?? String(code));
    const count = (terrain: Terrain): number => names.filter((name) => name === terrain).length;
    const [commonest] = TERRAINS.toSorted((first, second) => count(second) - count(first));
    const exceptions = allHexes(BOARD).flatMap((hex, index) =>
      names[index] === commonest ? [] : [`${hexLabel(hex)}:${names[index]}`],
    );
    return [commonest, ...exceptions].join(',');
  },

  parse(text: string): Bytes {
    const [commonest, ...exceptions] = text.split(',').map((item) => item.trim());
    const map = new Array<Terrain>(2 * MAP_BYTES).fill(parseTerrain(commonest));
    for (const exception of exceptions) {
      const [label, terrain = ''] = exception.split(':');
      map[hexIndex(parseHex(label, BOARD), BOARD)] = parseTerrain(terrain);
    }
    return packMap(map);
  },
};
