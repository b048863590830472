/** Straight lines and angles between the centres of hexes. */

import { DIRECTIONS, type Hex, neighbour, sameHex } from './geometry.js';
import type { Hexside } from './scene.js';

type Vector = readonly [east: number, south: number];

const HALF_ROOT_THREE = Math.sqrt(3) / 2;
/** How far a line is moved aside so that it runs through no corner and along no side. */
const HAIR = 1e-6;

/** Neighbours are 1 apart. */
function vectorBetween(from: Hex, to: Hex): Vector {
  return [(to.column - from.column) * HALF_ROOT_THREE, to.row - from.row + ((to.column & 1) - (from.column & 1)) / 2];
}

const CORNER: Hex = { column: 0, row: 0 };
const HEADINGS: readonly Vector[] = DIRECTIONS.map((direction) => vectorBetween(CORNER, neighbour(CORNER, direction)));

const dot = (first: Vector, second: Vector): number => first[0] * second[0] + first[1] * second[1];

/** The cosine of the angle between `direction` and the line to `to`, rounded so that an exact angle compares equal. */
export function cosineOff(from: Hex, direction: number, to: Hex): number {
  const line = vectorBetween(from, to);
  return Math.round((1e6 * dot(line, HEADINGS[direction - 1])) / Math.sqrt(dot(line, line))) / 1e6;
}

/** The direction that points most nearly at `to`. */
export function directionTowards(from: Hex, to: Hex): number {
  return DIRECTIONS.reduce((best, direction) =>
    cosineOff(from, direction, to) > cosineOff(from, best, to) ? direction : best,
  );
}

/** In proportion to how far `hex` lies from the line through the other two. */
export function strayFrom(from: Hex, to: Hex, hex: Hex): number {
  const [line, offset] = [vectorBetween(from, to), vectorBetween(from, hex)];
  return Math.round(1e6 * Math.abs(line[0] * offset[1] - line[1] * offset[0]));
}

/** Whether the two lie in one straight row of hexes. */
export function isInRow(from: Hex, to: Hex): boolean {
  return DIRECTIONS.some((direction) => cosineOff(from, direction, to) === 1);
}

function crossings(from: Hex, to: Hex, shift: number): Hexside[] {
  const line = vectorBetween(from, to);
  const sides: Hexside[] = [];
  for (let hex = from; !sameHex(hex, to); ) {
    const [east, south] = vectorBetween(from, hex);
    const centre: Vector = [east + shift * line[1], south - shift * line[0]];
    let [soonest, direction] = [Infinity, 0];
    for (const candidate of DIRECTIONS) {
      const speed = dot(line, HEADINGS[candidate - 1]);
      const time = speed > HAIR ? (0.5 + dot(centre, HEADINGS[candidate - 1])) / speed : Infinity;
      if (time < soonest) [soonest, direction] = [time, candidate];
    }
    sides.push({ hex, direction });
    hex = neighbour(hex, direction);
  }
  return sides;
}

/** The hexsides that a line crosses, as seen a hair to each side of it. The two differ only where it grazes a hex. */
export function tracksBetween(from: Hex, to: Hex): [Hexside[], Hexside[]] {
  return [crossings(from, to, HAIR), crossings(from, to, -HAIR)];
}
