/** The routines that are plain hex geometry: `path`, `stagger`, `step` and `reverse`. */

import {
  DIRECTION_VECTORS,
  DIRECTIONS,
  type Hex,
  isOnBoard,
  neighbour,
  opposite,
  rotate,
  toAxial,
} from '../../../hex/geometry.js';
import type { RoutineMemory } from '../routine-memory.js';
import { BOARD } from '../terrain.js';

/** The direction that stays, and that of a leg of length 0. */
export const NO_DIRECTION = 0;

/** A shortest way as two straight legs, the longer first. */
export interface Legs {
  readonly direction1: number;
  readonly length1: number;
  readonly direction2: number;
  readonly length2: number;
  readonly distance: number;
}

function legs(direction1: number, length1: number, direction2: number, length2: number): Legs {
  return {
    direction1: length1 > 0 ? direction1 : NO_DIRECTION,
    length1,
    direction2: length2 > 0 ? direction2 : NO_DIRECTION,
    length2,
    distance: length1 + length2,
  };
}

export function legsBetween(from: Hex, to: Hex): Legs {
  const q = to.column - from.column;
  const r = toAxial(to).r - toAxial(from).r;
  for (const left of DIRECTIONS) {
    const right = rotate(left, 1);
    // Neighbouring directions have determinant 1, so Cramer's rule needs no division. Adding 0 turns -0 into 0.
    const alongLeft = q * DIRECTION_VECTORS[right].r - r * DIRECTION_VECTORS[right].q + 0;
    const alongRight = r * DIRECTION_VECTORS[left].q - q * DIRECTION_VECTORS[left].r + 0;
    if (alongLeft <= 0 || alongRight < 0) continue;
    return alongLeft >= alongRight
      ? legs(left, alongLeft, right, alongRight)
      : legs(right, alongRight, left, alongLeft);
  }
  return legs(NO_DIRECTION, 0, NO_DIRECTION, 0);
}

/** Gives nothing for a step off the map. */
export function stepFrom(hex: Hex, direction: number): Hex | undefined {
  const next = neighbour(hex, direction);
  return isOnBoard(next, BOARD) ? next : undefined;
}

/** Link 1023. */
export function path(memory: RoutineMemory): void {
  const way = legsBetween(memory.getHex('from'), memory.getHex('to'));
  memory.set('direction1', way.direction1);
  memory.set('length1', way.length1);
  memory.set('direction2', way.direction2);
  memory.set('length2', way.length2);
  memory.set('distance', way.distance);
}

/** Link 1027. The slanted row is the axial `r`. */
export function stagger(memory: RoutineMemory): void {
  memory.set('A', toAxial({ column: memory.get('A'), row: memory.get('Y') }).r);
}

/** Link 1039. */
export function step(memory: RoutineMemory): void {
  const next = stepFrom(memory.getHex('at'), memory.get('direction'));
  if (next) memory.setHex('at', next);
  memory.set('offMap', next ? 0 : 1);
}

/** Link 1079. */
export function reverse(memory: RoutineMemory): void {
  memory.set('A', opposite(memory.get('A')));
}
