/** A frame as half blocks, two pixels to a cell. Its lines of text stay text, which so few pixels could not show. */

import { SCREEN_COLUMNS } from '../../firmware/screen.js';
import { FRAME_WIDTH } from '../../machine/gtia/picture.js';
import type { Size } from '../terminal/canvas.js';
import type { FrameArea } from './bitmap.js';
import { type ColourCell, UPPER_HALF } from './cells.js';
import type { TextLine } from './frame-text.js';

/** How much more a pixel counts if it is not the background, so that a thin line or a small shot is not lost. */
const FOREGROUND_WEIGHT = 8;
const votes = new Uint32Array(0x100);

/** The colour with the most weight in a patch of the frame. */
function colourOf(frame: Uint8Array, xs: readonly number[], ys: readonly number[], background: number): number {
  let best = frame[ys[0] * FRAME_WIDTH + xs[0]];
  votes.fill(0);
  for (let y = ys[0]; y < ys[1]; y++) {
    for (let x = xs[0]; x < xs[1]; x++) {
      const colour = frame[y * FRAME_WIDTH + x];
      votes[colour] += colour === background ? 1 : FOREGROUND_WEIGHT;
      if (votes[colour] > votes[best]) best = colour;
    }
  }
  return best;
}

/** Cuts a stretch into nearly equal parts, each from its first place up to the next part's. */
function partsOf(start: number, length: number, count: number): number[][] {
  const edge = (part: number): number => start + Math.floor((part * length) / count);
  return Array.from({ length: count }, (_, part) => [edge(part), edge(part + 1)]);
}

function pixelRow(frame: Uint8Array, area: FrameArea, columns: readonly number[][], ys: readonly number[]): number[] {
  const background = colourOf(frame, [area.x, area.x + area.width], ys, -1);
  return columns.map((xs) => colourOf(frame, xs, ys, background));
}

/** Spaced out only by a whole number of columns, and ordinary text not at all, so that words stay readable. */
function textRow({ cells }: TextLine, width: number, paper: number): ColourCell[] {
  const pitch = cells.length === SCREEN_COLUMNS ? 1 : Math.floor(width / cells.length);
  const spaced = cells.flatMap((cell) => [cell, ...new Array<ColourCell>(pitch - 1).fill({ ...cell, glyph: ' ' })]);
  const left = (width - spaced.length) >> 1;
  return Array.from({ length: width }, (_, x) => spaced[x - left] ?? { glyph: ' ', ink: paper, paper });
}

/** So that no piece of a letter shows in the blocks beside its line. */
function withoutText(frame: Uint8Array, { x, width }: FrameArea, lines: readonly TextLine[]): Uint8Array {
  const bare = frame.slice();
  for (const { top, height } of lines) {
    const paper = colourOf(frame, [x, x + width], [top, top + height], -1);
    bare.fill(paper, top * FRAME_WIDTH, (top + height) * FRAME_WIDTH);
  }
  return bare;
}

export function halfBlocks(frame: Uint8Array, area: FrameArea, room: Size, text: readonly TextLine[]): ColourCell[][] {
  const scale = Math.min(room.width / area.width, (2 * room.height) / area.height);
  const [width, height] = [Math.round(area.width * scale), Math.max(1, Math.round((area.height * scale) / 2))];
  const lines = text.filter(({ cells }) => cells.length <= width);
  const bare = withoutText(frame, area, lines);
  const columns = partsOf(area.x, area.width, width);
  const pixels = partsOf(area.y, area.height, 2 * height).map((ys) => pixelRow(bare, area, columns, ys));
  const grid = Array.from({ length: height }, (_, y) =>
    pixels[2 * y].map((ink, x): ColourCell => ({ glyph: UPPER_HALF, ink, paper: pixels[2 * y + 1][x] })),
  );
  const rowOf = (line: number): number => Math.round(((line - area.y) * height) / area.height);
  let firstFree = 0;
  for (const line of lines) {
    const ys = [line.top, line.top + line.height];
    const paper = bare[line.top * FRAME_WIDTH];
    const top = Math.max(firstFree, rowOf(ys[0]));
    firstFree = Math.max(top + 1, rowOf(ys[1]));
    for (let y = top; y < Math.min(firstFree, height); y++) {
      grid[y] = textRow(y === (top + firstFree - 1) >> 1 ? line : { ...line, cells: [] }, width, paper);
    }
  }
  return grid;
}
