/** The board and its six kinds of ground, as the block stores them: four bits a hex, the western hex of a pair high. */

import { type BoardSize, type Hex, hexIndex } from '../../hex/geometry.js';

export const BOARD: BoardSize = { columns: 32, rows: 24 };
export const MAP_BYTES: number = (BOARD.columns * BOARD.rows) / 2;

export const TERRAIN_CODES = { plain: 0, rough: 1, depression: 2, forest: 3, road: 4, lake: 8 } as const;
export type Terrain = keyof typeof TERRAIN_CODES;
export const TERRAINS: readonly Terrain[] = Object.keys(TERRAIN_CODES) as Terrain[];

const TERRAIN_BY_CODE: readonly (Terrain | undefined)[] = Array.from({ length: 16 }, (_, code) =>
  TERRAINS.find((terrain) => TERRAIN_CODES[terrain] === code),
);

/** The order of the `costs` table: the five that can be entered, by code, then a road entered from a road. */
export const GOINGS = ['plain', 'rough', 'depression', 'forest', 'road', 'alongRoad'] as const;
export type Going = (typeof GOINGS)[number];

/** No tank has more movement points. */
export const MOST_MOVEMENT_POINTS = 15;

/** The terrain of every hex, row by row from the north-west. */
export type TerrainMap = readonly Terrain[];

export function terrainOfCode(code: number): Terrain | undefined {
  return TERRAIN_BY_CODE[code];
}

export function terrainAt(map: TerrainMap, hex: Hex): Terrain {
  return map[hexIndex(hex, BOARD)];
}

/** Which cost a step pays, or nothing for a step into a lake. */
export function goingBetween(from: Terrain, to: Terrain): Going | undefined {
  if (to === 'lake') return undefined;
  return from === 'road' && to === 'road' ? 'alongRoad' : to;
}

export function packMap(map: TerrainMap): Uint8Array {
  return Uint8Array.from(
    { length: MAP_BYTES },
    (_, pair) => (TERRAIN_CODES[map[2 * pair]] << 4) | TERRAIN_CODES[map[2 * pair + 1]],
  );
}

/** The four-bit codes of a packed map, known to us or not. */
export function unpackCodes(packed: ArrayLike<number>): number[] {
  return Array.from({ length: 2 * MAP_BYTES }, (_, index) => (packed[index >> 1] >> (index % 2 === 0 ? 4 : 0)) & 15);
}
