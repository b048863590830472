/**
 * The four operations, digit for digit as the ROM does them: nothing is rounded, and what does not fit is cut off.
 * Each tries whole numbers first, in a function small enough to be inlined.
 */

import { DIGITS_LIMIT, digitsOf, exponentOf, FRACTION_PAIRS, floatOf, overflow, powerOfHundred } from './decimal.js';

/** Ten digits times five stay exact in a double, so long operations go five digits at a time. */
const HALF = 1e5;
/** A result too small to hold is 0, but one whose exponent falls below what a byte can hold is an error. */
const LEAST_PRODUCT_EXPONENT = -65;
const LEAST_QUOTIENT_EXPONENT = -64;
const UNDERFLOW = 'a number is too small: the limit is 1E-98';

export function add(left: number, right: number): number {
  return (left | 0) === left && (right | 0) === right ? left + right : addDigits(left, right);
}

export function subtract(left: number, right: number): number {
  return (left | 0) === left && (right | 0) === right ? left - right : addDigits(left, -right);
}

export function multiply(left: number, right: number): number {
  const product = left * right;
  if ((left | 0) !== left || (right | 0) !== right || Math.abs(product) >= DIGITS_LIMIT) {
    return multiplyDigits(left, right);
  }
  // Adding 0 turns JavaScript's -0 into 0.
  return product + 0;
}

export function divide(left: number, right: number): number {
  const quotient = left / right;
  const isWhole = (left | 0) === left && (right | 0) === right && (quotient | 0) === quotient;
  return isWhole ? quotient | 0 : divideDigits(left, right);
}

/** Negative, 0 or positive. BASIC compares by subtracting, which matters only at the ends of the range. */
export function compare(left: number, right: number): number {
  const difference = left - right;
  const size = Math.abs(difference);
  return size === 0 || (size > 1e-97 && size < 1e97) ? difference : addDigits(left, -right);
}

/** There are no guard digits: the smaller number loses its last pairs first, so 1-2/3 is 0.33333334. */
function addDigits(left: number, right: number): number {
  const isLeftLarger = Math.abs(left) >= Math.abs(right);
  const larger = isLeftLarger ? left : right;
  const smaller = isLeftLarger ? right : left;
  if (smaller === 0) return larger;
  const exponent = exponentOf(Math.abs(larger));
  const smallerExponent = exponentOf(Math.abs(smaller));
  const shift = exponent - smallerExponent;
  if (shift > FRACTION_PAIRS) return larger;
  const aligned = Math.trunc(digitsOf(smaller, smallerExponent) / powerOfHundred(shift));
  return floatOf(digitsOf(larger, exponent) + aligned, exponent);
}

function multiplyDigits(left: number, right: number): number {
  if (left === 0 || right === 0) return 0;
  const leftExponent = exponentOf(Math.abs(left));
  const rightExponent = exponentOf(Math.abs(right));
  if (leftExponent + rightExponent < LEAST_PRODUCT_EXPONENT) throw overflow(UNDERFLOW);
  const multiplicand = digitsOf(left, leftExponent);
  const multiplier = digitsOf(right, rightExponent);
  const high = Math.trunc(multiplier / HALF);
  const low = multiplier - high * HALF;
  // Five digits go in the sum and three more after it, which leaves the point where a float has it.
  const product = multiplicand * high + Math.trunc((multiplicand * low) / HALF);
  return floatOf(Math.trunc(product / 1000), leftExponent + rightExponent);
}

function divideDigits(left: number, right: number): number {
  if (right === 0) throw overflow('division by zero');
  if (left === 0) return 0;
  const leftExponent = exponentOf(Math.abs(left));
  const rightExponent = exponentOf(Math.abs(right));
  if (leftExponent - rightExponent < LEAST_QUOTIENT_EXPONENT) throw overflow(UNDERFLOW);
  const dividend = digitsOf(left, leftExponent) * HALF;
  const divisor = digitsOf(right, rightExponent);
  const high = Math.trunc(dividend / divisor);
  const low = Math.trunc(((dividend - high * divisor) * HALF) / divisor);
  return floatOf(high * HALF + low, leftExponent - rightExponent - 1);
}
