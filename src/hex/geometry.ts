/**
 * Flat-topped hexes in columns, counted from 0 at the north-west corner. The first column, and every second one
 * after it, sits half a hex higher than its neighbours.
 */

export interface Hex {
  readonly column: number;
  readonly row: number;
}

export interface BoardSize {
  readonly columns: number;
  readonly rows: number;
}

/** A rectangle of hexes. */
export interface Box extends BoardSize {
  readonly west: number;
  readonly north: number;
}

/** Cube coordinates with the third axis left out: `q` grows to the south-east and `r` to the south. */
export interface Axial {
  readonly q: number;
  readonly r: number;
}

/** 1 is north and the rest follow clockwise. */
export const DIRECTIONS: readonly number[] = [1, 2, 3, 4, 5, 6];

/** Indexed by direction; 0 stays. */
export const DIRECTION_VECTORS: readonly Axial[] = [
  { q: 0, r: 0 },
  { q: 0, r: -1 },
  { q: 1, r: -1 },
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
];

export function toAxial({ column, row }: Hex): Axial {
  return { q: column, r: row - (column >> 1) };
}

export function fromAxial({ q, r }: Axial): Hex {
  return { column: q, row: r + (q >> 1) };
}

/** May lie off the board. */
export function neighbour(hex: Hex, direction: number): Hex {
  const { q, r } = toAxial(hex);
  const vector = DIRECTION_VECTORS[direction];
  return fromAxial({ q: q + vector.q, r: r + vector.r });
}

export function distance(from: Hex, to: Hex): number {
  const q = to.column - from.column;
  const r = toAxial(to).r - toAxial(from).r;
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** Turns clockwise by sixths of a circle, or anticlockwise by a negative number. */
export function rotate(direction: number, sixths: number): number {
  return ((((direction - 1 + sixths) % 6) + 6) % 6) + 1;
}

export function opposite(direction: number): number {
  return rotate(direction, 3);
}

/** The smaller turn from one direction to another, in sixths: 0 to 3. */
export function angleBetween(first: number, second: number): number {
  const sixths = Math.abs(first - second);
  return Math.min(sixths, 6 - sixths);
}

export function sameHex(first: Hex, second: Hex): boolean {
  return first.column === second.column && first.row === second.row;
}

export function isOnBoard({ column, row }: Hex, size: BoardSize): boolean {
  return column >= 0 && column < size.columns && row >= 0 && row < size.rows;
}

export function middleHex({ columns, rows }: BoardSize): Hex {
  return { column: columns >> 1, row: rows >> 1 };
}

export function isInColumns({ column }: Hex, box: Box): boolean {
  return column >= box.west && column < box.west + box.columns;
}

/** The hex's place in `allHexes`. */
export function hexIndex({ column, row }: Hex, size: BoardSize): number {
  return row * size.columns + column;
}

/** Row by row from the north-west corner. */
export function allHexes({ columns, rows }: BoardSize): Hex[] {
  return Array.from({ length: columns * rows }, (_, index) => ({
    column: index % columns,
    row: Math.floor(index / columns),
  }));
}
