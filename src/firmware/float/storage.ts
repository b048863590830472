/** Floats in memory: a sign bit and an excess-64 exponent in one byte, then five bytes of binary-coded decimal. */

import { badValue, DIGITS_LIMIT, digitsOf, exponentOf, floatOf, MAX_EXPONENT } from './decimal.js';
import { formatFloat } from './text.js';

export const FLOAT_BYTES: number = 6;

const SIGN = 0x80;
const EXCESS = 0x40;
const MAX_WORD = 0xffff;
const LEAST_ROUNDED = 0.01;
/** Whole numbers below this, which include every address, skip the general conversion. */
const SMALL_LIMIT = 1e6;

/** A nibble above 9 counts for its value. */
const PAIR_OF_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => (byte >> 4) * 10 + (byte & 0x0f));
const BYTE_OF_PAIR = Uint8Array.from({ length: 100 }, (_, pair) => (Math.floor(pair / 10) << 4) | (pair % 10));

/** Any six bytes give a float: they are normalised, and a number out of range is 0 or the largest there is. */
export function readFloat(bytes: Uint8Array, at: number): number {
  const head = bytes[at];
  if (head === 0) return 0;
  if ((bytes[at + 4] | bytes[at + 5]) === 0) {
    const exponent = (head & ~SIGN) - EXCESS;
    const second = bytes[at + 2];
    const third = bytes[at + 3];
    let whole = PAIR_OF_BYTE[bytes[at + 1]];
    if (exponent === 1 && third === 0) whole = whole * 100 + PAIR_OF_BYTE[second];
    else if (exponent === 2) whole = (whole * 100 + PAIR_OF_BYTE[second]) * 100 + PAIR_OF_BYTE[third];
    else if (exponent !== 0 || (second | third) !== 0) return readDigits(bytes, at);
    return head < SIGN ? whole : 0 - whole;
  }
  return readDigits(bytes, at);
}

function readDigits(bytes: Uint8Array, at: number): number {
  let digits = 0;
  for (let index = 1; index < FLOAT_BYTES; index++) digits = digits * 100 + PAIR_OF_BYTE[bytes[at + index] | 0];
  const sign = bytes[at] < SIGN ? 1 : -1;
  const exponent = (bytes[at] & ~SIGN) - EXCESS;
  const isTooLarge = exponent >= MAX_EXPONENT && digits * 100 ** (exponent - MAX_EXPONENT) >= DIGITS_LIMIT;
  return isTooLarge ? floatOf(sign * (DIGITS_LIMIT - 1), MAX_EXPONENT) : floatOf(sign * digits, exponent);
}

export function writeFloat(bytes: Uint8Array, at: number, value: number): void {
  const magnitude = Math.abs(value);
  const whole = magnitude | 0;
  const head = value < 0 ? SIGN | EXCESS : EXCESS;
  if (whole !== magnitude || whole >= SMALL_LIMIT) writeDigits(bytes, at, head, magnitude);
  else if (whole < 100) writePairs(bytes, at, whole === 0 ? 0 : head, whole * 10000, 0);
  else if (whole < 10000) writePairs(bytes, at, head + 1, whole * 100, 0);
  else writePairs(bytes, at, head + 2, whole, 0);
}

function writeDigits(bytes: Uint8Array, at: number, head: number, magnitude: number): void {
  const exponent = exponentOf(magnitude);
  const digits = digitsOf(magnitude, exponent);
  const firstThree = (digits / 10000) | 0;
  writePairs(bytes, at, head + exponent, firstThree, (digits - firstThree * 10000) | 0);
}

function writePairs(bytes: Uint8Array, at: number, head: number, firstThree: number, lastTwo: number): void {
  bytes[at] = head;
  bytes[at + 1] = BYTE_OF_PAIR[(firstThree / 10000) | 0];
  bytes[at + 2] = BYTE_OF_PAIR[((firstThree / 100) | 0) % 100];
  bytes[at + 3] = BYTE_OF_PAIR[firstThree % 100];
  bytes[at + 4] = BYTE_OF_PAIR[(lastTwo / 100) | 0];
  bytes[at + 5] = BYTE_OF_PAIR[lastTwo % 100];
}

/** The byte with the sign and the exponent. */
export function firstByteOf(value: number): number {
  return value === 0 ? 0 : (value < 0 ? SIGN | EXCESS : EXCESS) + exponentOf(Math.abs(value));
}

/** Rounds halves up, as FPI does, even 65535.5 to 0. Anything negative is refused, however small. */
export function toWord(value: number): number {
  if (value >= LEAST_ROUNDED && value < MAX_WORD + 1) return (value + 0.5) & MAX_WORD;
  return value === 0 ? 0 : rarerWord(value);
}

/** FPI rounds a fraction by its first stored digit, whatever the exponent: 0.005 gives 1. */
function rarerWord(value: number): number {
  if (value < 0 || value > MAX_WORD) throw badValue(`${formatFloat(value)} is not from 0 to ${MAX_WORD}`);
  return digitsOf(value, exponentOf(value)) < DIGITS_LIMIT / 2 ? 0 : 1;
}
