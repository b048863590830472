/** The Atari's 40 by 24 screen, in the middle of a terminal. */

import { SCREEN_COLUMNS, SCREEN_ROWS } from '../../firmware/screen.js';
import { tooSmall } from '../play/views/view.js';
import { Canvas, type CellPosition, type Row, type Size, type Style, type TextFrame } from './canvas.js';

export const ATARI_BLUE: Style = { ink: '#b0dcff', paper: '#144c88' };
export const ATARI_INVERSE: Style = { ink: ATARI_BLUE.paper, paper: ATARI_BLUE.ink, standsOut: true };

/** Rows past the 24th are shown where there is room. `cursor` is a place on the Atari's screen. */
export function atariFrame(size: Size, rows: readonly Row[], cursor?: CellPosition): TextFrame {
  const canvas = new Canvas(size);
  const x = (size.width - SCREEN_COLUMNS) >> 1;
  const y = (size.height - SCREEN_ROWS) >> 1;
  canvas.writeRows(x, y, rows);
  const frame = { canvas, cursor: cursor && { x: x + cursor.x, y: y + cursor.y } };
  return tooSmall(size, { width: SCREEN_COLUMNS, height: SCREEN_ROWS }) ?? frame;
}
