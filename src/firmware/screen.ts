/** The screen as 40 by 24 characters, read out of memory for people and tests to look at. */

import { readWord } from '../cpu/words.js';
import { fromScreenCode, glyphOf, INVERSE, isAscii, SPACE } from './atascii.js';
import { CHARACTER_BITS, SCAN_LINES } from './graphics/modes.js';
import { bitsOf } from './graphics/pixels.js';
import { type ShownRow, shownRows } from './graphics/shown-rows.js';
import { CHBAS, DINDEX, SAVMSC } from './locations.js';

export const SCREEN_COLUMNS: number = 40;
export const SCREEN_ROWS: number = 24;
export const WINDOW_ROWS: number = 4;

/** The display list of GRAPHICS 0, which lies just below its screen. */
const TEXT_LIST_BYTES = 32;
const CELL_SCAN_LINES = SCAN_LINES / SCREEN_ROWS;
/** A large character has two bits of colour, and six that choose from one half of the font. */
const LARGE_CHARACTER_BITS = 0x3f;
const LOWER_CASE_PAGE = 0xe2;
const LOWER_CASE_HALF = 0x40;
/** By the quarters that are lit: 1 and 2 are the top left and right, 4 and 8 the bottom. */
const QUARTERS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

export interface ScreenCell {
  readonly glyph: string;
  /** The cursor shows as an inverted cell. */
  readonly inverse: boolean;
}

/**
 * Right-trimmed rows of plain ASCII: inverse video is dropped, and a graphics character is a dot. The large text of
 * GRAPHICS 1 and 2 takes a column for each character, and pixels are left out.
 */
export function screenRows(memory: Uint8Array): string[] {
  return plainRows(memory, graphicsRows(memory));
}

/** The same for a machine whose ANTIC shows the display list at `list`, which need not be the operating system's. */
export function screenRowsOfList(memory: Uint8Array, list: number): string[] {
  const isEditors = !isInGraphicsMode(memory) && list + TEXT_LIST_BYTES === readWord(memory, SAVMSC);
  return plainRows(memory, isEditors ? undefined : shownRows(memory, list));
}

function plainRows(memory: Uint8Array, shown: readonly ShownRow[] | undefined): string[] {
  return textOf(memory, shown).map((bytes) =>
    bytes
      .map((byte) => (isAscii(byte & ~INVERSE) ? glyphOf(byte) : '.'))
      .join('')
      .trimEnd(),
  );
}

/** Every cell that the display list shows, by row and column. Large text is spaced out, and pixels become blocks. */
export function screenCells(memory: Uint8Array): ScreenCell[][] {
  const listed = shownRows(memory);
  const shown = listed.length > 0 || isInGraphicsMode(memory) ? listed : undefined;
  const picture = pictureOf(shown ?? []);
  return textOf(memory, shown).map((bytes, row) =>
    Array.from({ length: SCREEN_COLUMNS }, (_, column) => {
      const byte = bytes[(column * bytes.length) / SCREEN_COLUMNS] ?? SPACE;
      const quarters = picture[row * SCREEN_COLUMNS + column];
      return { glyph: byte === SPACE ? QUARTERS[quarters] : glyphOf(byte), inverse: byte >= INVERSE };
    }),
  );
}

export function isInGraphicsMode(memory: Uint8Array): boolean {
  return memory[DINDEX] !== 0;
}

/** GRAPHICS 0 has none: it is read from where the editor writes, whatever the display list says. */
function graphicsRows(memory: Uint8Array): ShownRow[] | undefined {
  return isInGraphicsMode(memory) ? shownRows(memory) : undefined;
}

/** ATASCII bytes for each row: forty, twenty or none. */
function textOf(memory: Uint8Array, shown: readonly ShownRow[] | undefined): number[][] {
  const start = readWord(memory, SAVMSC);
  const half = memory[CHBAS] === LOWER_CASE_PAGE ? LOWER_CASE_HALF : 0;
  // The lower-case half has a heart where the space was, which programs hide by its colour.
  const largeCode = (code: number): number => (code === 0 ? 0 : (code & LARGE_CHARACTER_BITS) | half);
  return Array.from({ length: SCREEN_ROWS }, (_, row) => {
    if (shown === undefined) {
      const first = start + row * SCREEN_COLUMNS;
      return Array.from({ length: SCREEN_COLUMNS }, (_, column) => fromScreenCode(memory[(first + column) & 0xffff]));
    }
    const text = shown.find(({ top, bits }) => bits === CHARACTER_BITS && Math.floor(top / CELL_SCAN_LINES) === row);
    return Array.from(text?.data ?? [], (code) =>
      fromScreenCode(text?.bytes === SCREEN_COLUMNS ? code : largeCode(code)),
    );
  });
}

/** For each cell, the quarters that hold any pixel but the background. */
function pictureOf(shown: readonly ShownRow[]): Uint8Array {
  const picture = new Uint8Array(SCREEN_ROWS * SCREEN_COLUMNS);
  for (const { top, scanLines, bytes, bits, data } of shown) {
    if (bits === CHARACTER_BITS) continue;
    const quarterBits = (bytes * 8) / (2 * SCREEN_COLUMNS);
    const span = Math.max(bits, quarterBits);
    for (let across = 0; across < 2 * SCREEN_COLUMNS; across++) {
      const bit = Math.floor((across * quarterBits) / span) * span;
      if (bitsOf(data[bit >> 3], bit, span) === 0) continue;
      for (let line = top; line < top + scanLines; line++) {
        const down = Math.floor((2 * line) / CELL_SCAN_LINES);
        picture[(down >> 1) * SCREEN_COLUMNS + (across >> 1)] |= 1 << (2 * (down & 1) + (across & 1));
      }
    }
  }
  return picture;
}
