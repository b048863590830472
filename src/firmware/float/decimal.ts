/**
 * Atari's floats as JavaScript numbers. A float is five pairs of decimal digits times a power of 100, and is held as
 * the double nearest to it, from which its digits can always be recovered.
 */

import { AtariError } from '../errors.js';

const BAD_VALUE = 3;
const OVERFLOW = 11;

/** The first pair of digits stands for units when the exponent is 0, so floats run from 1E-98 to just under 1E+98. */
const MIN_EXPONENT: number = -49;
export const MAX_EXPONENT: number = 48;
export const FRACTION_PAIRS: number = 4;
/** The five pairs, read as one whole number, lie from the first of these to just under the second. */
const MIN_DIGITS: number = 1e8;
export const DIGITS_LIMIT: number = 1e10;

const TABLE_REACH = 56;
const POWERS = Float64Array.from({ length: 2 * TABLE_REACH + 1 }, (_, at) => Number(`1e${2 * (at - TABLE_REACH)}`));
/** 100 to this power is the last that a double holds exactly. */
const LAST_EXACT_POWER = 11;

export function powerOfHundred(exponent: number): number {
  return POWERS[exponent + TABLE_REACH];
}

export function badValue(cause: string): AtariError {
  return new AtariError(BAD_VALUE, cause);
}

export function overflow(cause: string = 'a number is too large: the limit is 9.999999999E+97'): AtariError {
  return new AtariError(OVERFLOW, cause);
}

/** The power of 100 of a positive number's first pair of digits. */
export function exponentOf(magnitude: number): number {
  let exponent = 0;
  while (magnitude >= powerOfHundred(exponent + 1)) exponent++;
  while (magnitude < powerOfHundred(exponent)) exponent--;
  return exponent;
}

/** The five pairs as one whole number, with the value's sign. */
export function digitsOf(value: number, exponent: number): number {
  return Math.floor(value * powerOfHundred(FRACTION_PAIRS - exponent) + 0.5);
}

/**
 * The float for signed digits (fifteen at most) and the exponent that they would have if they were five pairs.
 * As in the ROM, surplus pairs are cut off, and a number too small to hold is 0.
 */
export function floatOf(signedDigits: number, unnormalisedExponent: number): number {
  if (signedDigits === 0) return 0;
  let digits = Math.abs(signedDigits);
  let exponent = unnormalisedExponent;
  for (; digits >= DIGITS_LIMIT; exponent++) digits = Math.floor(digits / 100);
  for (; digits < MIN_DIGITS; exponent--) digits *= 100;
  if (exponent > MAX_EXPONENT) throw overflow();
  if (exponent < MIN_EXPONENT) return 0;
  const magnitude = scaled(digits, exponent - FRACTION_PAIRS);
  return signedDigits < 0 ? -magnitude : magnitude;
}

/** One operation on exact operands rounds correctly. Only far from 1 does that take the number parser. */
function scaled(digits: number, pairs: number): number {
  if (Math.abs(pairs) > LAST_EXACT_POWER) return Number(`${digits}e${2 * pairs}`);
  return pairs < 0 ? digits / powerOfHundred(-pairs) : digits * powerOfHundred(pairs);
}

/** As multiplying by a power of ten does, this loses the tenth digit if the first pair is left with only one. */
export function timesPowerOfTen(positive: number, tens: number): number {
  const exponent = exponentOf(positive);
  return floatOf(digitsOf(positive, exponent) * (tens & 1 ? 10 : 1), exponent + (tens >> 1));
}

/** What PRINT shows of a number: revision C drops a tenth digit. */
export function toNineDigits(value: number): number {
  if ((value | 0) === value && Math.abs(value) < DIGITS_LIMIT / 10) return value;
  const exponent = exponentOf(Math.abs(value));
  const digits = digitsOf(value, exponent);
  return Math.abs(digits) < DIGITS_LIMIT / 10 ? value : floatOf(digits - (digits % 10), exponent);
}
