/** A map as text that people edit: a row of cells to a line, then a line for each road and each hex's marked sides. */

import { type Hex, hexIndex, isOnBoard, neighbour, opposite } from '../../hex/geometry.js';
import { type LabelledBoard, type Numbering, parseHex } from '../../hex/labels.js';
import { type GroundKind, groundAt, type HexsideFeature, type HexsideKind, type SceneMap } from '../../hex/scene.js';
import { type Line, meaningfulLines, quoted, within, withoutVersionLine } from '../../input/text.js';
import { parseDirection, reject } from './order-words.js';

const BOARD_VERSION = 1;
const [FEWEST_HEXES, MOST_HEXES] = [8, 60];
/** Spreadsheets separate cells, and may quote them. */
const SEPARATORS = /[,;|"]/g;

/** What a game's maps may hold. */
export interface MapKey {
  readonly numbering: Numbering;
  /** By the character that stands for it. */
  readonly grounds: Readonly<Record<string, GroundKind>>;
  readonly features: readonly (HexsideKind | 'road')[];
}

/** A hexside as met by someone going over it. */
export type Crossing = Exclude<HexsideKind, 'slope'> | 'uphill' | 'downhill';

export interface BoardMap extends SceneMap {
  crossing(from: Hex, direction: number): Crossing | undefined;
  hasRoad(hex: Hex): boolean;
}

function parseRow({ text }: Line, row: number, { grounds }: MapKey): GroundKind[] {
  const [, label, cells] = /^(?:(\d+)[:)]?)?(.*)$/s.exec(text.replace(/\s/g, '')) ?? [];
  if (label !== undefined && Number(label) !== row + 1)
    reject(`this is row ${row + 1}, but it is numbered ${quoted(label)}`);
  const legend = Object.entries(grounds).map((entry) => entry.join(' '));
  return [...cells].map(
    (cell) =>
      grounds[cell.toUpperCase()] ?? reject(`${quoted(cell)} is no ground of this game: use ${legend.join(', ')}`),
  );
}

function parseGround(lines: readonly Line[], key: MapKey): GroundKind[][] {
  const rows = lines.map((line, row) => within(`line ${line.number}`, () => parseRow(line, row, key)));
  const columns = rows[0]?.length ?? 0;
  const odd = rows.findIndex((row) => row.length !== columns);
  if (odd >= 0)
    reject(`line ${lines[odd].number}: row ${odd + 1} has ${rows[odd].length} cells, and row 1 has ${columns}`);
  if ([columns, rows.length].some((count) => count < FEWEST_HEXES || count > MOST_HEXES)) {
    reject(
      `it has ${columns} columns and ${rows.length} rows, and may have from ${FEWEST_HEXES} to ${MOST_HEXES} of each`,
    );
  }
  return rows;
}

function parseHexsides(
  kind: HexsideKind,
  [label, ...sides]: readonly string[],
  board: LabelledBoard,
): HexsideFeature[] {
  if (sides.length === 0) reject(`give a hex and its sides, as in "${kind} ${label ?? 'HEX'} N NE"`);
  return sides.map((side) => ({ kind, hex: parseHex(label, board), direction: parseDirection(side) }));
}

function withLookUps(map: SceneMap): BoardMap {
  const keyOf = (hex: Hex, direction: number): number => 6 * hexIndex(hex, map) + direction;
  const crossings = new Map<number, Crossing>();
  for (const { hex, direction, kind } of map.hexsides) {
    const beyond = neighbour(hex, direction);
    crossings.set(keyOf(hex, direction), kind === 'slope' ? 'downhill' : kind);
    if (isOnBoard(beyond, map)) crossings.set(keyOf(beyond, opposite(direction)), kind === 'slope' ? 'uphill' : kind);
  }
  const roads = new Set(map.roads.map((hex) => hexIndex(hex, map)));
  return {
    ...map,
    crossing: (from, direction) => (isOnBoard(from, map) ? crossings.get(keyOf(from, direction)) : undefined),
    hasRoad: (hex) => groundAt(map, hex) === 'road' || roads.has(hexIndex(hex, map)),
  };
}

export function parseBoardMap(text: string, key: MapKey): BoardMap {
  const lines = withoutVersionLine(meaningfulLines(text.replace(SEPARATORS, ' ')), 'board', BOARD_VERSION);
  const isFeature = (line: Line): boolean => /^(river|rubble|berm|slope|road)\b/i.test(line.text);
  const rows = parseGround(
    lines.filter((line) => !isFeature(line)),
    key,
  );
  const board = { columns: rows[0].length, rows: rows.length, numbering: key.numbering };
  const [roads, hexsides]: [Hex[], HexsideFeature[]] = [[], []];
  for (const line of lines.filter(isFeature)) {
    within(`line ${line.number}`, () => {
      const [name, ...words] = line.text.split(/[\s:]+/);
      const kind =
        key.features.find((feature) => feature === name.toLowerCase()) ?? reject(`this game has no ${quoted(name)}`);
      if (kind === 'road') roads.push(...words.map((word) => parseHex(word, board)));
      else hexsides.push(...parseHexsides(kind, words, board));
    });
  }
  return withLookUps({ ...board, ground: rows.flat(), roads, hexsides, legend: Object.values(key.grounds) });
}
