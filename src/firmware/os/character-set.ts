/**
 * Plain letters of our own at $E000, for programs that copy the character set or draw from it. They are not Atari's:
 * lower case repeats the capitals, and every graphics character is the same box.
 */

import { INVERSE, SPACE, toScreenCode } from '../atascii.js';

const CHARACTER_SET = 0xe000;
const GLYPH_BYTES = 8;

/** From the space to the underscore. Each digit is a row of three dots, from the top. */
const SHAPES = [
  '00000 22202 55000 57575 36236 51245 25253 22000 12221 42224 05250 02720 00024 00700 00002 11244',
  '75557 26227 61247 61216 55711 74616 34757 71222 75757 75716 02020 02024 12421 07070 42124 61202',
  '25743 25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 25552',
  '65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247 32223 44211 62226 25000 00007',
].flatMap((row) => row.split(' '));
const BOX = '07570';

/** Each dot is two pixels wide, between a blank column on either side. */
const WIDENED = [0x00, 0x06, 0x18, 0x1e, 0x60, 0x66, 0x78, 0x7e];
/** The rows of a shape that fill lines 1 to 6 of a glyph. */
const ROWS = [0, 1, 2, 3, 3, 4];

export function drawCharacterSet(memory: Uint8Array): void {
  for (let byte = 0; byte < INVERSE; byte++) {
    const shape = SHAPES[String.fromCharCode(byte).toUpperCase().charCodeAt(0) - SPACE] ?? BOX;
    const lines = ROWS.map((row) => WIDENED[Number(shape[row])]);
    memory.set([0, ...lines, 0], CHARACTER_SET + toScreenCode(byte) * GLYPH_BYTES);
  }
}
