/**
 * Reads text off the picture itself, by the shapes of the operating system's font. So whatever ANTIC and GTIA do that
 * characters could not show, be it a redefined letter, a player or a scroll, is seen not to be text.
 */

import { fromScreenCode, glyphOf } from '../../firmware/atascii.js';
import { SCREEN_ROWS } from '../../firmware/screen.js';
import { FRAME_WIDTH } from '../../machine/gtia/picture.js';
import { type FrameArea, hasPlainBorder, isBlankLine, PLAYFIELD } from './bitmap.js';
import { type ColourCell, FULL_BLOCK } from './cells.js';

export interface TextLine {
  /** In scan lines. */
  readonly top: number;
  readonly height: number;
  readonly cells: readonly ColourCell[];
}

export const FONT_BYTES: number = 0x400;
const SIDE = 8;
/** Across and down: the characters of GRAPHICS 0, 1 and 2. */
const SCALES = [
  [1, 1],
  [2, 1],
  [2, 2],
] as const;
const INK_AND_PAPER = 2;
/** The characters of a line that a player may cover, and it still be read. */
const MOST_HIDDEN = 3;

/** A picture's own blocks and lines are also shapes of the font, so they count only straight after words. */
function isWords(cells: readonly ColourCell[], followsWords: boolean): boolean {
  const hidden = cells.filter(({ glyph }) => glyph === FULL_BLOCK).length;
  return (followsWords && hidden === 0) || cells.filter(({ glyph }) => /[a-z\d]/i.test(glyph)).length > hidden;
}

export class FrameTextReader {
  /** By the eight bytes of a shape, as a string. */
  readonly #shapes = new Map<string, { glyph: string; isInverse: boolean }>();
  readonly #rows = new Array<number>(SIDE);

  constructor(font: Uint8Array) {
    for (const isInverse of [false, true]) {
      for (let code = 0; code < FONT_BYTES / SIDE; code++) {
        const rows = font.slice(code * SIDE, (code + 1) * SIDE).map((row) => (isInverse ? ~row : row));
        const shape = String.fromCharCode(...rows);
        if (!this.#shapes.has(shape)) this.#shapes.set(shape, { glyph: glyphOf(fromScreenCode(code)), isInverse });
      }
    }
  }

  /** The 24 rows, if the frame is nothing but text in two colours. */
  screenOf(frame: Uint8Array): ColourCell[][] | undefined {
    const rows: ColourCell[][] = [];
    const colours = new Set<number>();
    for (let row = 0; row < SCREEN_ROWS; row++) {
      const cells = this.#rowAt(frame, PLAYFIELD.y + row * SIDE, 1, 1, 0);
      for (const { ink, paper } of cells ?? []) colours.add(ink).add(paper);
      if (!cells || colours.size > INK_AND_PAPER) return undefined;
      rows.push(cells);
    }
    return hasPlainBorder(frame) ? rows : undefined;
  }

  /** The lines of words or figures within a picture, such as its text window or a score. */
  linesOf(frame: Uint8Array, { y: first, height: lines }: FrameArea): TextLine[] {
    const found: TextLine[] = [];
    const end = first + lines;
    for (let top = first, next = first, lastEnd = -1; top + SIDE <= end; top++) {
      for (next = Math.max(next, top); next < end && isBlankLine(frame, next); ) next++;
      if (next >= top + SIDE) continue;
      for (const [across, down] of SCALES) {
        const height = SIDE * down;
        const cells = top + height <= end ? this.#rowAt(frame, top, across, down, MOST_HIDDEN) : undefined;
        if (!cells || !isWords(cells, top === lastEnd)) continue;
        found.push({ top, height, cells });
        lastEnd = top + height;
        top = lastEnd - 1;
        break;
      }
    }
    return found;
  }

  #rowAt(frame: Uint8Array, top: number, across: number, down: number, mostHidden: number): ColourCell[] | undefined {
    const cells: ColourCell[] = [];
    for (let x = PLAYFIELD.x, hidden = 0; x < PLAYFIELD.x + PLAYFIELD.width; x += SIDE * across) {
      const cell = this.#cellAt(frame, top * FRAME_WIDTH + x, across, down * FRAME_WIDTH);
      if (!cell && ++hidden > mostHidden) return undefined;
      const middle = frame[(top + (SIDE * down) / 2) * FRAME_WIDTH + x + (SIDE * across) / 2];
      cells.push(cell ?? { glyph: FULL_BLOCK, ink: middle, paper: frame[top * FRAME_WIDTH + x] });
    }
    return cells;
  }

  #cellAt(frame: Uint8Array, corner: number, stepAcross: number, stepDown: number): ColourCell | undefined {
    const unlit = frame[corner];
    let lit = unlit;
    for (let row = 0; row < SIDE; row++) {
      let bits = 0;
      for (let bit = 0, at = corner + row * stepDown; bit < SIDE; bit++, at += stepAcross) {
        const colour = frame[at];
        if (lit === unlit) lit = colour;
        if (colour !== unlit && colour !== lit) return undefined;
        bits = (bits << 1) | (colour === unlit ? 0 : 1);
      }
      this.#rows[row] = bits;
    }
    if (lit === unlit) return { glyph: ' ', ink: unlit, paper: unlit };
    const shape = this.#shapes.get(String.fromCharCode(...this.#rows));
    if (!shape) return undefined;
    const { glyph, isInverse } = shape;
    return isInverse ? { glyph, ink: unlit, paper: lit } : { glyph, ink: lit, paper: unlit };
  }
}
