/** Floats to and from text, as the ROM's FASC and AFP convert them. */

import { digitsOf, exponentOf, FRACTION_PAIRS, floatOf, MAX_EXPONENT } from './decimal.js';
import { LBUFF } from './host.js';

const SMALLEST_PLAIN = 0.01;
const PLAIN_LIMIT = 1e10;
/** AFP stops taking digits once the first pair is in use. */
const DIGITS_TAKEN = 9;
const EXPONENT_DIGITS = 2;

const [SPACE, PLUS, MINUS, POINT, ZERO, LETTER_E] = Array.from(' +-.0E', (character) => character.charCodeAt(0));

export function formatFloat(value: number): string {
  const magnitude = Math.abs(value);
  if (magnitude === 0 || (magnitude >= SMALLEST_PLAIN && magnitude < PLAIN_LIMIT)) return String(value);
  const exponent = exponentOf(magnitude);
  const digits = String(digitsOf(magnitude, exponent));
  // The second digit of the first pair is kept even if it is 0: hence 1E+10, but 1.0E+11.
  const keptZeros = digits.length - 1 - 2 * FRACTION_PAIRS;
  const fraction = digits.slice(1).replace(/0+$/, '').padEnd(keptZeros, '0');
  const tens = 2 * exponent + keptZeros;
  const mantissa = `${value < 0 ? '-' : ''}${digits[0]}${fraction === '' ? '' : '.'}${fraction}`;
  return `${mantissa}E${tens < 0 ? '-' : '+'}${String(Math.abs(tens)).padStart(EXPONENT_DIGITS, '0')}`;
}

/**
 * Puts a number's text where FASC does. Its pairs of digits start at LBUFF, so the text starts a byte later if the
 * first digit is 0, and earlier for a sign or for the 0 before a point.
 */
export function writeFloatText(memory: Uint8Array, value: number): { address: number; length: number } {
  const text = formatFloat(value);
  const address = LBUFF + (value === 0 ? 0 : textOffset(Math.abs(value))) - (value < 0 ? 1 : 0);
  for (let index = 0; index < text.length; index++) memory[address + index] = text.charCodeAt(index);
  return { address, length: text.length };
}

function textOffset(magnitude: number): number {
  if (magnitude >= SMALLEST_PLAIN && magnitude < 1) return -1;
  return digitsOf(magnitude, exponentOf(magnitude)) < 10 ** DIGITS_TAKEN ? 1 : 0;
}

/** The digit that a byte stands for, or undefined. */
export function digitAt(bytes: ArrayLike<number>, at: number): number | undefined {
  const digit = bytes[at] - ZERO;
  return digit >= 0 && digit <= 9 ? digit : undefined;
}

export function skipSpaces(bytes: ArrayLike<number>, at: number): number {
  let end = at;
  while (bytes[end] === SPACE) end++;
  return end;
}

/**
 * Reads spaces, a sign, digits with one point at most, and an exponent of one or two digits. Only the first nine
 * significant digits count. Gives undefined if there is no number, or it is too large.
 */
export function parseFloatAt(bytes: ArrayLike<number>, at: number): { value: number; end: number } | undefined {
  const start = skipSpaces(bytes, at);
  let end = skipSign(bytes, start);
  if (digitAt(bytes, bytes[end] === POINT ? end + 1 : end) === undefined) return undefined;
  let digits = 0;
  let tens = 0;
  let isFraction = false;
  for (; ; end++) {
    const digit = digitAt(bytes, end);
    if (digit === undefined) {
      if (isFraction || bytes[end] !== POINT) break;
      isFraction = true;
    } else if (digits < 10 ** (DIGITS_TAKEN - 1)) {
      digits = digits * 10 + digit;
      if (isFraction) tens--;
    } else if (!isFraction) tens++;
  }
  const exponent = parseExponent(bytes, end);
  // AFP leaves unread an exponent that comes to 0, counting any surplus digits, so 1E0 is 1 and then an E.
  if (exponent.value + Math.max(tens, 0) !== 0) end = exponent.end;
  tens += exponent.value;
  if (digits !== 0 && String(digits).length + tens > 2 * (MAX_EXPONENT + 1)) return undefined;
  const paired = tens & 1 ? digits * 10 : digits;
  return { value: floatOf(bytes[start] === MINUS ? -paired : paired, (tens >> 1) + FRACTION_PAIRS), end };
}

/** An E without digits is not part of the number. */
function parseExponent(bytes: ArrayLike<number>, at: number): { value: number; end: number } {
  const start = skipSign(bytes, at + 1);
  const first = digitAt(bytes, start);
  if (bytes[at] !== LETTER_E || first === undefined) return { value: 0, end: at };
  const second = digitAt(bytes, start + 1);
  const size = second === undefined ? first : first * 10 + second;
  return { value: bytes[at + 1] === MINUS ? -size : size, end: start + (second === undefined ? 1 : EXPONENT_DIGITS) };
}

function skipSign(bytes: ArrayLike<number>, at: number): number {
  return bytes[at] === PLUS || bytes[at] === MINUS ? at + 1 : at;
}
