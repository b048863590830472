/**
 * Atari's six-byte decimal floats. A value is the JavaScript number nearest to one of them, so values compare with
 * `===` and `<`; pass any other number through `nearestFloat` first. Errors are AtariErrors 3 and 11.
 */

export { add, divide, multiply, subtract } from './arithmetic.js';
export { nearestFloat } from './decimal.js';
export { arctangent, cosine, exp, log, log10, power, sine, squareRoot } from './functions.js';
export { FLOAT_BYTES, readFloat, toWord, writeFloat } from './storage.js';
export { formatFloat, parseFloatAt } from './text.js';
