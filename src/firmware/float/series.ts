/** The ROM's polynomials, exponentials and logarithms. Every step cuts off its digits, so their order matters. */

import { add, divide, multiply, subtract } from './arithmetic.js';
import { EXP10_COEFFICIENTS, LOG10_COEFFICIENTS, LOG10_OF_E, ROOT_OF_TEN } from './coefficients.js';
import { badValue, exponentOf, overflow, timesPowerOfTen } from './decimal.js';

/** From here a power of ten does not fit in an exponent byte. */
const TENS_LIMIT = 128;
/** No float reaches ten to this power. */
const OVERFLOWING_TENS = 98;

export function polynomial(coefficients: readonly number[], argument: number): number {
  let sum = coefficients[0];
  for (let index = 1; index < coefficients.length; index++) sum = add(multiply(sum, argument), coefficients[index]);
  return sum;
}

/** A polynomial that has only odd powers. */
export function oddPolynomial(coefficients: readonly number[], argument: number): number {
  return multiply(polynomial(coefficients, multiply(argument, argument)), argument);
}

/** Brings positive numbers between -1 and 1, with the centre at 0. */
export function reduceRange(value: number, centre: number): number {
  return divide(subtract(value, centre), add(value, centre));
}

export function exp10(value: number): number {
  const magnitude = Math.abs(value);
  const tens = magnitude < 1 ? 0 : Math.round(magnitude);
  if (tens >= TENS_LIMIT) throw overflow();
  const root = polynomial(EXP10_COEFFICIENTS, subtract(magnitude, tens));
  const factor = multiply(root, root);
  if (value >= 0) return timesPowerOfTen(factor, tens);
  // The ROM takes the reciprocal without noticing an overflow. The worst overflows leave the factor unscaled.
  if (tens >= TENS_LIMIT - 2 && factor >= 1) return divide(1, factor);
  const overflows = tens > OVERFLOWING_TENS || (tens === OVERFLOWING_TENS && factor >= 1);
  return overflows ? 0 : divide(1, timesPowerOfTen(factor, tens));
}

export function expE(value: number): number {
  return exp10(multiply(value, LOG10_OF_E));
}

export function logBase10(value: number): number {
  if (value <= 0) throw badValue('only a positive number has a logarithm');
  const exponent = exponentOf(value);
  const tens = 2 * exponent + (timesPowerOfTen(value, -2 * exponent) < 10 ? 0 : 1);
  const reduced = reduceRange(timesPowerOfTen(value, -tens), ROOT_OF_TEN);
  return add(tens, add(oddPolynomial(LOG10_COEFFICIENTS, reduced), 0.5));
}

export function logBaseE(value: number): number {
  return divide(logBase10(value), LOG10_OF_E);
}
