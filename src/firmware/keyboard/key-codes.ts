/** The codes that the keyboard hardware gives, and the ATASCII that the operating system makes of them. */

import { INVERSE } from '../atascii.js';

const SHIFT = 0x40;
const CONTROL = 0x80;
const KEYS = 0x40;

/** Stands for a code that types nothing. It is not a byte, so nothing can be mistaken for it. */
const NONE = '∅';

/** Indexed by keyboard code: 64 keys alone, then with SHIFT, then with CONTROL. */
const CHARACTERS = [
  'lj;∅∅k+*o∅pu\x9bi-=v∅c∅∅bxz4∅36\x1b521, .n∅m/∅r∅ey\x7ftwq9∅07\x7e8<>fhd∅∅gsa',
  'LJ:∅∅K\\^O∅PU\x9bI_|V∅C∅∅BXZ$∅#&\x1b%"![ ]N∅M?∅R∅EY\x9fTWQ(∅)\'\x9c@\x7d\x9dFHD∅∅GSA',
  '\x0c\x0a\x7b∅∅\x0b\x1e\x1f\x0f∅\x10\x15\x9b\x09\x1c\x1d\x16∅\x03∅∅\x02\x18\x1a∅∅∅∅\x1b∅\xfd∅',
  '\x00 \x60\x0e∅\x0d∅∅\x12∅\x05\x19\x9e\x14\x17\x11∅∅∅∅\xfe∅\x7d\xff\x06\x08\x04∅∅\x07\x13\x01',
].join('');

/** The byte that a keyboard code types. `lock` is SHFLOK, which adds SHIFT or CONTROL to letters only. */
export function byteOfKeyCode(code: number, lock: number): number | undefined {
  const isLetter = code < KEYS && /[a-z]/.test(CHARACTERS[code]);
  const character = CHARACTERS.at(isLetter ? code | (lock & (SHIFT | CONTROL)) : code) ?? NONE;
  return character === NONE ? undefined : character.charCodeAt(0);
}

/** The code of the key that types a byte with caps lock on. Inverse video and lower case are modes, not keys. */
export function keyCodeOf(byte: number): number {
  const code = CHARACTERS.indexOf(String.fromCharCode(byte));
  if (code < 0) return keyCodeOf(byte & ~INVERSE);
  return /[A-Z]/.test(CHARACTERS[code]) ? code & ~SHIFT : code;
}
