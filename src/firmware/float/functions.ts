/**
 * Powers, logarithms and trigonometry. Each gives the float nearest to the true result, where the ROM's polynomials
 * can be out in the last digits.
 */

import { badValue, nearestFloat, overflow } from './decimal.js';

const RADIANS_PER_DEGREE = Math.PI / 180;
const RIGHT_ANGLE = 90;

/** Whole powers of whole numbers come out whole, as in revision C. */
export function power(base: number, exponent: number): number {
  if (base === 0 && exponent < 0) throw overflow('zero has no negative power');
  if (base < 0 && !Number.isInteger(exponent)) throw badValue('a negative number has only whole powers');
  return nearestFloat(base ** exponent);
}

export function squareRoot(value: number): number {
  if (value < 0) throw badValue('a negative number has no square root');
  return nearestFloat(Math.sqrt(value));
}

export function log(value: number): number {
  return nearestFloat(Math.log(positive(value)));
}

export function log10(value: number): number {
  return nearestFloat(Math.log10(positive(value)));
}

export function exp(value: number): number {
  return nearestFloat(Math.exp(value));
}

export function sine(angle: number, inDegrees: boolean): number {
  return nearestFloat(inDegrees ? sineOfDegrees(angle) : Math.sin(angle));
}

export function cosine(angle: number, inDegrees: boolean): number {
  return nearestFloat(inDegrees ? sineOfDegrees(RIGHT_ANGLE - (angle % (4 * RIGHT_ANGLE))) : Math.cos(angle));
}

export function arctangent(value: number, inDegrees: boolean): number {
  return nearestFloat(Math.atan(value) / (inDegrees ? RADIANS_PER_DEGREE : 1));
}

/** Half turns come off before the change to radians, so that SIN(180) is exactly 0. */
function sineOfDegrees(angle: number): number {
  const withinTurn = angle % (4 * RIGHT_ANGLE);
  const halfTurns = Math.round(withinTurn / (2 * RIGHT_ANGLE));
  const result = Math.sin((withinTurn - halfTurns * 2 * RIGHT_ANGLE) * RADIANS_PER_DEGREE);
  return halfTurns % 2 === 0 ? result : -result;
}

function positive(value: number): number {
  if (value <= 0) throw badValue('only a positive number has a logarithm');
  return value;
}
