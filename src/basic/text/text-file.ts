/** An Atari's text file as Unicode, spelt as our listings are. */

import { EOL, INVERSE, SPACE } from '../../firmware/atascii.js';
import { hasSignature } from '../../media/bytes.js';
import { isXex } from '../../media/foreign.js';
import { escaped } from './escapes.js';

const SAVE_FILE_START = '\0\0';
/**
 * A listing's strings may hold graphics and machine code, so not every byte need be plain. Of random bytes, three in
 * eight are.
 */
const LEAST_PLAIN_SHARE = 0.6;

function isUtf8(bytes: Uint8Array): boolean {
  return !new TextDecoder().decode(bytes).includes('\ufffd');
}

function isAtasciiText(bytes: Uint8Array): boolean {
  if (!bytes.includes(EOL) || hasSignature(bytes, SAVE_FILE_START) || isXex(bytes) || isUtf8(bytes)) return false;
  const plain = bytes.filter((byte) => byte === EOL || (byte >= SPACE && byte < INVERSE));
  return bytes.at(-1) === EOL || plain.length >= LEAST_PLAIN_SHARE * bytes.length;
}

/** Undefined for a program, data, or text that a PC can already read. */
export function unicodeText(bytes: Uint8Array): string | undefined {
  if (!isAtasciiText(bytes)) return undefined;
  const lines = Array.from(bytes, (byte) => String.fromCharCode(byte))
    .join('')
    .split(String.fromCharCode(EOL));
  return lines.map(escaped).join('\n');
}
