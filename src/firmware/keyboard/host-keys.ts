/** A terminal's or a browser's keys as the Atari's. */

import * as atascii from '../atascii.js';
import { atariKey } from './keyboard.js';

const NAMED_KEYS: ReadonlyMap<string, number> = new Map([
  ['up', atascii.CURSOR_UP],
  ['down', atascii.CURSOR_DOWN],
  ['left', atascii.CURSOR_LEFT],
  ['right', atascii.CURSOR_RIGHT],
  ['escape', atascii.ESCAPE],
  ['insert', atascii.INSERT_CHARACTER],
  ['delete', atascii.DELETE_CHARACTER],
  ['home', atascii.CLEAR],
]);

/** A small letter stays small: the Atari's case lock decides what it gives when the program takes it. */
export function casedKey(character: string): number | undefined {
  return /^[a-z]$/.test(character) ? character.charCodeAt(0) : atariKey(character);
}

/** Takes a character, or the name of a key that has none. */
export function byteOfHostKey(key: string): number | undefined {
  // CONTROL with a letter has the same code on both keyboards.
  const isControlLetter = key.length === 1 && key > '\0' && key < '\x1b';
  return NAMED_KEYS.get(key) ?? casedKey(key) ?? (isControlLetter ? key.charCodeAt(0) : undefined);
}
