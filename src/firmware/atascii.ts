/** ATASCII, the Atari's character set: its control characters, its screen codes and its nearest Unicode glyphs. */

export const ESCAPE: number = 0x1b;
export const CURSOR_UP: number = 0x1c;
export const CURSOR_DOWN: number = 0x1d;
export const CURSOR_LEFT: number = 0x1e;
export const CURSOR_RIGHT: number = 0x1f;
export const SPACE: number = 0x20;
export const CLEAR: number = 0x7d;
export const BACKSPACE: number = 0x7e;
export const TAB: number = 0x7f;
export const EOL: number = 0x9b;
export const DELETE_LINE: number = 0x9c;
export const INSERT_LINE: number = 0x9d;
export const CLEAR_TAB: number = 0x9e;
export const SET_TAB: number = 0x9f;
export const BELL: number = 0xfd;
export const DELETE_CHARACTER: number = 0xfe;
export const INSERT_CHARACTER: number = 0xff;

/** The bit that means inverse video, in ATASCII and screen codes alike. */
export const INVERSE: number = 0x80;

/** Whether the editor obeys a byte instead of showing it. The controls are two runs, and their inverses. */
export function isControl(byte: number): boolean {
  const plain = byte & ~INVERSE;
  return plain >= CLEAR || (plain >= ESCAPE && plain <= CURSOR_RIGHT);
}

/** The character generator holds the same four runs of 32 characters as ATASCII, in another order. */
const RUN_BITS = 0x60;
const RUN_SHIFT = 5;
const SCREEN_RUNS = [0x40, 0x00, 0x20, 0x60];
const ATASCII_RUNS = [0x20, 0x40, 0x00, 0x60];

export function toScreenCode(byte: number): number {
  return (byte & ~RUN_BITS) | SCREEN_RUNS[(byte & RUN_BITS) >> RUN_SHIFT];
}

export function fromScreenCode(code: number): number {
  return (code & ~RUN_BITS) | ATASCII_RUNS[(code & RUN_BITS) >> RUN_SHIFT];
}

/** All from the Basic Multilingual Plane, which terminals' fonts cover better than the exact legacy symbols. */
const GLYPHS =
  '♥├▕┘┤┐╱╲◢▗◣▝▘▔▂▖♣┌─┼●▄▎┬┴▌└␛↑↓←→' +
  ' !"#$%&\'()*+,-./0123456789:;<=>?' +
  '@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_' +
  '♦abcdefghijklmnopqrstuvwxyz♠|↰◀▶';

/** What a byte looks like on the screen, inverse video aside. */
export function glyphOf(byte: number): string {
  return GLYPHS[byte & ~INVERSE];
}

/** Whether a byte means the same printable character in ATASCII and ASCII. */
export function isAscii(byte: number): boolean {
  return GLYPHS.charCodeAt(byte) === byte;
}
