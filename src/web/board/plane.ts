/** Where hexes lie in the drawing, whose origin is the centre of A1, and how its points are written in paths. */

import { type BoardSize, DIRECTIONS, type Hex } from '../../hex/geometry.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

/** From a hex's centre to a corner. */
export const RADIUS: number = 20;
/** From a hex's centre to a side. */
export const APOTHEM: number = (RADIUS * Math.sqrt(3)) / 2;
export const DEGREES_A_SIDE: number = 60;
export const ORIGIN: Point = { x: 0, y: 0 };

const COLUMN_STEP = 1.5 * RADIUS;
const LABEL_MARGIN = 20;

/** The hexes and the labels round them. */
export function sheetOf({ columns, rows }: BoardSize): Area {
  return {
    x: -RADIUS - LABEL_MARGIN,
    y: -APOTHEM - LABEL_MARGIN,
    width: (columns - 1) * COLUMN_STEP + 2 * (RADIUS + LABEL_MARGIN),
    height: (2 * rows + 1) * APOTHEM + 2 * LABEL_MARGIN,
  };
}

export function centreOf({ column, row }: Hex): Point {
  return { x: column * COLUMN_STEP, y: (2 * row + (column & 1)) * APOTHEM };
}

/** A direction need not be whole: 1.5 is the corner between north and north-east. */
export function towards({ x, y }: Point, direction: number, length: number): Point {
  const bearing = ((direction - 1) * Math.PI) / 3;
  return { x: x + length * Math.sin(bearing), y: y - length * Math.cos(bearing) };
}

export function between(from: Point, to: Point, share: number = 0.5): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The point that lies `length` from `from`, on the way to `to`. */
export function advance(from: Point, to: Point, length: number): Point {
  return between(from, to, length / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
}

export function spell({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

export function polyline(points: readonly Point[]): string {
  return `M${points.map(spell).join('L')}`;
}

export function hexagon(centre: Point, radius: number = RADIUS): string {
  return `${polyline(DIRECTIONS.map((direction) => towards(centre, direction + 0.5, radius)))}Z`;
}

export function placedAt(hex: Hex): string {
  return `translate(${spell(centreOf(hex))})`;
}

export function viewBoxOf({ x, y, width, height }: Area): string {
  return `${x} ${y} ${width} ${height}`;
}

/** A number from -1 to 1 that is always the same for a hex and a purpose, so that a map always looks the same. */
export function wobble({ column, row }: Hex, purpose: number): number {
  const scrambled = Math.abs(Math.sin(column * 127.1 + row * 311.7 + purpose * 74.7)) * 43758.5;
  return 2 * (scrambled % 1) - 1;
}
