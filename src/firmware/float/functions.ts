/** Powers, roots, logarithms and trigonometry as revision C of BASIC works them out, wrong last digits included. */

import { AtariError } from '../errors.js';
import { add, divide, multiply, subtract } from './arithmetic.js';
import { ARCTANGENT_COEFFICIENTS, QUARTER_PI } from './coefficients.js';
import { badValue, digitsOf, exponentOf, floatOf, timesPowerOfTen } from './decimal.js';
import { exp10, expE, logBase10, logBaseE, oddPolynomial, reduceRange } from './series.js';

const HALF_PI = 1.57079632;
const RIGHT_ANGLE = 90;
const RADIANS_PER_DEGREE = 0.0174532925;
const NEARLY_ONE = 0.9999999999;
/** Gives the sine of a fraction of a right angle. */
const SINE_COEFFICIENTS = [-0.00000355149939, 0.000160442752, -0.004681754355, 0.0796926239, -0.6459640867, HALF_PI];
const RIGHT_ANGLES_LIMIT = 1e8;
/** Below this many right angles, taking off the whole ones takes the last pair of digits too. */
const LAST_PAIR_LOST_BELOW = 1e6;
const NEWTON_STEPS = 6;
/** A positive logarithm below this is taken for the logarithm of 1. */
const LEAST_LOGARITHM = 8e-10;

/** A whole number's positive whole power is rounded away from 0, which makes the small ones exact. */
export function power(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  if (base === 0 && exponent < 0) throw badValue('zero has no negative power');
  if (base === 0) return 0;
  const isWholePower = Number.isInteger(exponent);
  if (base < 0 && !isWholePower) throw badValue('a negative number has only whole powers');
  const estimate = exp10(multiply(logBase10(Math.abs(base)), exponent));
  const magnitude = isWholePower && exponent > 0 && Number.isInteger(base) ? Math.ceil(estimate) : estimate;
  return base < 0 && exponent % 2 !== 0 ? 0 - magnitude : magnitude;
}

/** Newton's method, on the number scaled to lie from 0.01 to 1. */
export function squareRoot(value: number): number {
  if (value < 0) throw badValue('a negative number has no square root');
  if (value === 0) return 0;
  const hundreds = exponentOf(value) + 1;
  const square = timesPowerOfTen(value, -2 * hundreds);
  let root = multiply(subtract(2, square), square);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const correction = multiply(subtract(divide(square, root), root), 0.5);
    if (correction === 0) break;
    root = add(correction, root);
  }
  return timesPowerOfTen(root, hundreds);
}

export function log(value: number): number {
  return zeroIfLeast(logBaseE(value));
}

export function log10(value: number): number {
  return zeroIfLeast(logBase10(value));
}

function zeroIfLeast(logarithm: number): number {
  return logarithm > 0 && logarithm < LEAST_LOGARITHM ? 0 : logarithm;
}

export function exp(value: number): number {
  return withinRange('EXP', () => expE(value));
}

export function sine(angle: number, inDegrees: boolean): number {
  return withinRange('SIN', () => turnedSine(Math.abs(angle), inDegrees, angle < 0 ? 2 : 0));
}

export function cosine(angle: number, inDegrees: boolean): number {
  return withinRange('COS', () => turnedSine(Math.abs(angle), inDegrees, 1));
}

/** The sine of a positive angle plus some right angles. */
function turnedSine(angle: number, inDegrees: boolean, extraRightAngles: number): number {
  const rightAngles = divide(angle, inDegrees ? RIGHT_ANGLE : HALF_PI);
  if (rightAngles >= RIGHT_ANGLES_LIMIT) throw badValue('the angle is too large');
  const whole = Math.floor(rightAngles);
  const fraction = subtract(
    whole > 0 && whole < LAST_PAIR_LOST_BELOW ? withoutLastPair(rightAngles) : rightAngles,
    whole,
  );
  const quadrant = whole + extraRightAngles;
  const result = oddPolynomial(SINE_COEFFICIENTS, quadrant & 1 ? subtract(1, fraction) : fraction);
  return quadrant & 2 ? 0 - result : result;
}

function withoutLastPair(value: number): number {
  const exponent = exponentOf(value);
  const digits = digitsOf(value, exponent);
  return floatOf(digits - (digits % 100), exponent);
}

export function arctangent(value: number, inDegrees: boolean): number {
  return withinRange('ATN', () => (inDegrees ? divide(radiansOf(value), RADIANS_PER_DEGREE) : radiansOf(value)));
}

function radiansOf(tangent: number): number {
  const magnitude = Math.abs(tangent);
  if (magnitude < 1) return oddPolynomial(ARCTANGENT_COEFFICIENTS, tangent);
  const angle = add(oddPolynomial(ARCTANGENT_COEFFICIENTS, reduceRange(magnitude, NEARLY_ONE)), QUARTER_PI);
  return tangent < 0 ? -angle : angle;
}

/** Whatever goes wrong inside a function, BASIC reports a bad value. */
function withinRange(name: string, compute: () => number): number {
  try {
    return compute();
  } catch (error) {
    throw error instanceof AtariError ? badValue(`the number is too large or too small for ${name}`) : error;
  }
}
