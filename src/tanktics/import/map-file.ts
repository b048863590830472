/** An imported map as the text that `play --map` takes, headed by how it was read. */

import { InputError } from '../../input/errors.js';
import { parseWholeNumber } from '../../input/numbers.js';
import { quoted } from '../../input/text.js';
import { mapRows } from '../routines/map-text.js';
import { TERRAINS, type Terrain } from '../routines/terrain.js';
import { codesOf, guessLegend, guessPacking, type Legend, type Packing } from './map-guess.js';

export interface MapOptions {
  /** Wins over the guess, code by code. */
  readonly terrain?: Legend;
  readonly packing?: Packing;
}

export interface MapReading {
  /** As `--terrain` takes it. */
  readonly terrain: string;
  readonly packing: Packing;
  /** Whether any code's meaning rests on its shape alone. */
  readonly isGuessed: boolean;
}

const LARGEST_CODE = 15;

/** Reads `0=plain,5=lake`. */
export function parseLegend(text: string): Legend {
  const pairs = text.split(',').map((pair): [number, Terrain] => {
    const [code, name, ...extra] = pair.split('=');
    const terrain = TERRAINS.find((each) => each === name?.trim().toLowerCase());
    if (terrain && extra.length === 0) return [parseWholeNumber(code, 'a terrain code', 0, LARGEST_CODE), terrain];
    throw new InputError(`--terrain takes pairs like 0=plain,5=lake, not ${quoted(pair)}: use ${TERRAINS.join(', ')}`);
  });
  return new Map(pairs);
}

export function readMap(packed: Uint8Array, options: MapOptions): { reading: MapReading; text: string } {
  const packing = options.packing ?? guessPacking(packed);
  const codes = codesOf(packed, packing);
  const { legend, isOurs } = guessLegend(codes);
  const terrainOf = (code: number): Terrain => options.terrain?.get(code) ?? legend.get(code) ?? 'plain';
  const terrain = [...legend.keys()].map((code) => `${code}=${terrainOf(code)}`).join(',');
  const isGuessed = !isOurs && [...legend.keys()].some((code) => !options.terrain?.has(code));
  const lines = [
    'tanktics map 1',
    '',
    isGuessed
      ? "# This map's codes are not the reconstruction's. Their meanings are a GUESS, from the shapes that they make."
      : "# This map's codes are read as in the reconstruction, or as --terrain gave them.",
    '# Compare it with your board. To correct it, import again with these options changed:',
    `#   --terrain ${terrain} --packing ${packing}`,
    '',
    ...mapRows(codes.map(terrainOf)).map((row, index) => `${String(index + 1).padStart(2)}  ${[...row].join(' ')}`),
  ];
  return { reading: { terrain, packing, isGuessed }, text: `${lines.join('\n')}\n` };
}
