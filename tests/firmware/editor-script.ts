/** Scripts of editor operations, and what they leave in memory, in a form that both we and the peer can give. */

import { Atari } from '../../src/firmware/atari.js';
import { AtariError } from '../../src/firmware/errors.js';
import * as os from '../../src/firmware/locations.js';

/** Text to print, a character a byte, or a POKE. */
export type Step = string | [address: number, value: number];

const SCREEN = 40000;

/** The error number is kept where BASIC keeps it. */
const ERRSAV = 195;

const range = (start, count) => Array.from({ length: count }, (_, index) => start + index);

const STATE = [ERRSAV, ...range(os.ROWCRS, 3), ...range(os.LOGMAP, 3), ...range(os.TABMAP, 15)];

const hex = (bytes) => Buffer.from(bytes).toString('hex');

/** Screen codes by row, without trailing blanks, and the bytes at the addresses of STATE. */
function outcomeOf(screen: Uint8Array, state: ArrayLike<number>) {
  const rows = range(0, 24).map((row) => hex(screen.subarray(row * 40, row * 40 + 40)).replace(/(00)+$/, ''));
  return { rows: rows.join(' ').trimEnd(), state: hex(state) };
}

export function runScript(steps: Step[]) {
  const atari = new Atari();
  for (const step of steps) {
    if (typeof step !== 'string') atari.poke(...step);
    else for (const character of step) putTrapped(atari, character.charCodeAt(0));
  }
  return outcomeOf(
    atari.memory.subarray(SCREEN),
    STATE.map((address) => atari.peek(address)),
  );
}

function putTrapped(atari, byte) {
  try {
    atari.editor.put(byte);
  } catch (error) {
    if (!(error instanceof AtariError)) throw error;
    atari.poke(ERRSAV, error.code);
  }
}
