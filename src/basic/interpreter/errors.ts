/** Atari BASIC's error numbers, and what they mean. */

import { AtariError } from '../../firmware/errors.js';

export const Fault = {
  MEMORY: 2,
  VALUE: 3,
  STRING_LENGTH: 5,
  OUT_OF_DATA: 6,
  LINE_NUMBER: 7,
  INPUT: 8,
  DIMENSION: 9,
  ARGUMENT_STACK: 10,
  LINE_NOT_FOUND: 12,
  NO_FOR: 13,
  LINE_DELETED: 15,
  NO_GOSUB: 16,
  GARBAGE: 17,
  NOT_A_NUMBER: 18,
  TOO_LONG_TO_LOAD: 19,
  CHANNEL: 20,
  NOT_A_SAVE_FILE: 21,
} as const;
export type Fault = (typeof Fault)[keyof typeof Fault];

const MEANINGS: Readonly<Record<Fault, string>> = {
  2: 'out of memory',
  3: 'a value is out of range',
  5: 'a position is outside the string',
  6: 'READ has run out of DATA',
  7: 'a line number is over 32767',
  8: 'INPUT or READ wanted a number',
  9: 'an array or string has no DIM, a second DIM, or a subscript past it',
  10: 'USR has too many arguments',
  12: 'there is no such line',
  13: 'NEXT has no matching FOR',
  15: 'the line with the FOR or GOSUB has been deleted',
  16: 'RETURN has no matching GOSUB',
  17: 'the line has a syntax error, or has been overwritten',
  18: 'the string does not begin with a number',
  19: 'the program is too long to load',
  20: 'the channel must be 1 to 7',
  21: 'the file is not a SAVEd program',
};

export function meaningOf(code: number): string | undefined {
  return MEANINGS[code as Fault];
}

export function fail(code: Fault): never {
  throw new AtariError(code, MEANINGS[code]);
}
