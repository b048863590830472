/** ANTIC's sixteen kinds of display-list instruction, and the codes that each makes of a byte of graphics. */

import { FIRST_VISIBLE_LINE, VISIBLE_CLOCKS_END, VISIBLE_LINES } from '../gtia/picture.js';

export const VERTICAL_BLANK_LINE: number = FIRST_VISIBLE_LINE + VISIBLE_LINES;

export function isBlankedLine(line: number): boolean {
  return line < FIRST_VISIBLE_LINE || line >= VERTICAL_BLANK_LINE;
}

/** The colour clocks that show the playfield, by width. */
export const WINDOW_STARTS: readonly number[] = [0, 0x40, 0x30, 0x2c];
export const WINDOW_ENDS: readonly number[] = [0, 0xc0, 0xd0, VISIBLE_CLOCKS_END];

export interface DisplayMode {
  readonly scanLines: number;
  /** Between fetches; 0 for a blank line or a jump. */
  readonly cyclesPerByte: number;
  readonly isText: boolean;
  readonly isHires: boolean;
  /** 1 or 2. A hi-res mode counts as 2, since GTIA gets its pixels in pairs. */
  readonly bitsPerPixel: number;
}

function mode(scanLines: number, cyclesPerByte: number, bitsPerPixel: number, kind: string = ''): DisplayMode {
  return { scanLines, cyclesPerByte, bitsPerPixel, isText: kind.includes('text'), isHires: kind.includes('hires') };
}

export const DISPLAY_MODES: readonly DisplayMode[] = [
  mode(1, 0, 0),
  mode(1, 0, 0),
  mode(8, 2, 2, 'hires text'),
  mode(10, 2, 2, 'hires text'),
  mode(8, 2, 2, 'text'),
  mode(16, 2, 2, 'text'),
  mode(8, 4, 1, 'text'),
  mode(16, 4, 1, 'text'),
  mode(8, 8, 2),
  mode(4, 8, 1),
  mode(4, 4, 2),
  mode(2, 4, 1),
  mode(1, 4, 1),
  mode(2, 2, 2),
  mode(1, 2, 2),
  mode(1, 2, 2, 'hires'),
];

/** What ANTIC sends GTIA for one colour clock: 0 for the background, or this plus a playfield's number or a hi-res pair. */
export const PLAYFIELD_CODE: number = 4;

function codeOf({ isHires, bitsPerPixel }: DisplayMode, pixel: number, attribute: number): number {
  if (isHires) return PLAYFIELD_CODE + pixel;
  if (pixel === 0) return 0;
  if (bitsPerPixel === 1) return PLAYFIELD_CODE + attribute;
  return PLAYFIELD_CODE + (pixel === 3 && attribute >= 2 ? 3 : pixel - 1);
}

const patterns: Int32Array[] = [];

/**
 * The codes for every byte, four colour clocks to a little-endian word. A byte's words begin at `byte * words`, where
 * a text mode puts the top two bits of the character's name above the byte.
 */
export function codePatterns(number: number): Int32Array {
  patterns[number] ??= makePatterns(DISPLAY_MODES[number]);
  return patterns[number];
}

function makePatterns(mode: DisplayMode): Int32Array {
  const { cyclesPerByte, bitsPerPixel, isText } = mode;
  const clocks = 2 * cyclesPerByte;
  const words = new Int32Array(((isText ? 0x400 : 0x100) * clocks) / 4);
  for (let at = 0; at < 4 * words.length; at++) {
    const index = Math.floor(at / clocks);
    const pixelNumber = Math.floor(((at % clocks) * 8) / bitsPerPixel / clocks);
    const pixel = (index >> (8 - bitsPerPixel * (pixelNumber + 1))) & ((1 << bitsPerPixel) - 1);
    words[at >> 2] |= codeOf(mode, pixel, index >> 8) << (8 * (at & 3));
  }
  return words;
}
