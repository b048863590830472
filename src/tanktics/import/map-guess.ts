/** Reads a packed map whose order and four-bit codes may not be ours, from the shapes that they make. */

import { allHexes, DIRECTIONS, type Hex, hexIndex, isOnBoard, neighbour } from '../../hex/geometry.js';
import { BOARD, type Terrain, terrainOfCode, unpackCodes } from '../routines/terrain.js';

export const PACKINGS = ['rows-high', 'rows-low', 'columns-high', 'columns-low'] as const;
/** Whether hexes are stored along rows or down columns, and which half of a byte comes first. */
export type Packing = (typeof PACKINGS)[number];

export type Legend = ReadonlyMap<number, Terrain>;

const HEXES: readonly Hex[] = allHexes(BOARD);

/** Each hex's code, row by row. */
export function codesOf(packed: Uint8Array, packing: Packing): number[] {
  const stored = unpackCodes(packed);
  return HEXES.map((hex) => {
    const index = packing.startsWith('rows') ? hexIndex(hex, BOARD) : hex.column * BOARD.rows + hex.row;
    return stored[packing.endsWith('low') ? index ^ 1 : index];
  });
}

function likeNeighbours(codes: readonly number[], hex: Hex): Hex[] {
  return DIRECTIONS.map((direction) => neighbour(hex, direction)).filter(
    (next) => isOnBoard(next, BOARD) && codes[hexIndex(next, BOARD)] === codes[hexIndex(hex, BOARD)],
  );
}

/** How many of a hex's neighbours share its code, on average. */
function clumping(codes: readonly number[], hexes: readonly Hex[]): number {
  return hexes.reduce((sum, hex) => sum + likeNeighbours(codes, hex).length, 0) / hexes.length;
}

/** The first of those that score highest. */
function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** Woods and hills come in patches, which a wrong order breaks up. */
export function guessPacking(packed: Uint8Array): Packing {
  return best(PACKINGS, (packing) => clumping(codesOf(packed, packing), HEXES)) ?? PACKINGS[0];
}

/** How many columns are crossed by the patch that a hex lies in. */
function patchWidth(codes: readonly number[], start: Hex): number {
  const patch = new Map([[hexIndex(start, BOARD), start]]);
  for (const hex of patch.values())
    for (const next of likeNeighbours(codes, hex)) patch.set(hexIndex(next, BOARD), next);
  return new Set([...patch.values()].map(({ column }) => column)).size;
}

/** Plain is commonest, a road crosses the map, forest and rough come next, and of the rest lakes are the most compact. */
function legendByShape(codes: readonly number[]): Legend {
  const hexesOf = (code: number): Hex[] => HEXES.filter((hex) => codes[hexIndex(hex, BOARD)] === code);
  const legend = new Map<number, Terrain>();
  const left = (): number[] => [...new Set(codes)].filter((code) => !legend.has(code));
  const assign = (terrain: Terrain, score: (hexes: Hex[]) => number): void => {
    const code = best(left(), (each) => score(hexesOf(each)));
    if (code !== undefined && score(hexesOf(code)) >= 0) legend.set(code, terrain);
  };
  assign('plain', (hexes) => hexes.length);
  assign('road', (hexes) => {
    const width = Math.max(...hexes.map((hex) => patchWidth(codes, hex)));
    return width >= BOARD.columns / 2 ? width / hexes.length : -1;
  });
  assign('forest', (hexes) => hexes.length);
  assign('rough', (hexes) => hexes.length);
  assign('lake', (hexes) => clumping(codes, hexes));
  for (const code of left()) legend.set(code, 'depression');
  return legend;
}

/** Our own codes are taken at their word if the map has no others and agrees with them on what is plain and road. */
export function guessLegend(codes: readonly number[]): { legend: Legend; isOurs: boolean } {
  const guessed = legendByShape(codes);
  const isOurs = [...guessed].every(([code, terrain]) =>
    terrain === 'plain' || terrain === 'road' ? terrainOfCode(code) === terrain : terrainOfCode(code) !== undefined,
  );
  const legend = [...guessed].map(([code, terrain]) => [code, (isOurs && terrainOfCode(code)) || terrain] as const);
  return { legend: new Map(legend.sort(([first], [second]) => first - second)), isOurs };
}
