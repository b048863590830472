/**
 * Atari's six-byte decimal floats. A value is the JavaScript number nearest to one of them, so values compare with
 * `===` and `<`. Errors are AtariErrors 3 and 11.
 */

export { add, compare, divide, multiply, subtract } from './arithmetic.js';
export { toNineDigits } from './decimal.js';
export { arctangent, cosine, exp, log, log10, power, sine, squareRoot } from './functions.js';
export { FLOAT_BYTES, firstByteOf, readFloat, toWord, writeFloat } from './storage.js';
export { formatFloat, parseFloatAt, writeFloatText } from './text.js';
