/** The eight I/O control blocks: where their fields lie, and the commands and modes that go in them. */

import { readWord } from '../../cpu/words.js';
import { EOL } from '../atascii.js';
import { AtariError } from '../errors.js';
import { BAD_CHANNEL } from './status.js';

export const CHANNELS: number = 8;
export const IOCB_BYTES: number = 16;
const FIRST_IOCB = 0x340;
/** CIO copies the fields before ICAX3 here, where handlers read them. */
export const ZIOCB: number = 0x20;

/** The handler's place in HATABS, or CLOSED. */
export const ICHID: number = 0;
export const ICDNO: number = 1;
export const ICCOM: number = 2;
export const ICSTA: number = 3;
export const ICBAL: number = 4;
/** The address of the put-byte routine, less one. */
export const ICPTL: number = 6;
export const ICBLL: number = 8;
export const ICAX1: number = 10;
export const ICAX2: number = 11;
/** NOTE and POINT keep the sector in this word, and the byte in ICAX5. */
export const ICAX3: number = 12;
export const ICAX5: number = 14;

export const CLOSED: number = 0xff;

/** Bits of ICAX1. */
export const READ: number = 4;
export const WRITE: number = 8;

export const OPEN: number = 3;
export const GET_RECORD: number = 5;
export const GET_BYTES: number = 7;
export const CLOSE: number = 12;
export const STATUS: number = 13;
export const POINT: number = 37;
export const NOTE: number = 38;

export const LONGEST_NAME: number = 128;

export function iocbOf(channel: number): number {
  if (Number.isInteger(channel) && channel >= 0 && channel < CHANNELS) return FIRST_IOCB + channel * IOCB_BYTES;
  throw new AtariError(BAD_CHANNEL, `there is no channel ${channel}`);
}

/** The text in the buffer of the command in progress, in upper case: "D:GAME.BAS", say. */
export function nameInBuffer(memory: Uint8Array): string {
  const start = readWord(memory, ZIOCB + ICBAL);
  const bytes = memory.subarray(start, start + LONGEST_NAME);
  const end = bytes.indexOf(EOL);
  const text = String.fromCharCode(...(end < 0 ? bytes : bytes.subarray(0, end)));
  return text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}
