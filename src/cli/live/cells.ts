/** Characters in the Atari's colours, and the escapes that put them on a terminal, in as many colours as it has. */

import type { CellPosition } from '../terminal/canvas.js';
import { CSI, moveTo, PLAIN } from '../terminal/full-screen.js';

/** Both colours are Atari colour bytes. */
export interface Cell {
  readonly glyph: string;
  readonly ink: number;
  readonly paper: number;
}

export type Grid = readonly (readonly Cell[])[];
type Rgb = readonly number[];

export const UPPER_HALF: string = '▀';
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
/** The colours from 16 up, which unlike the first sixteen are the same in every terminal. */
const COLOURS_256: readonly Rgb[] = [
  ...CUBE_LEVELS.flatMap((red) => CUBE_LEVELS.flatMap((green) => CUBE_LEVELS.map((blue) => [red, green, blue]))),
  ...Array.from({ length: 24 }, (_, grey) => new Array<number>(3).fill(8 + 10 * grey)),
];
/** As the Linux console has them. */
const COLOURS_16: readonly Rgb[] = Array.from({ length: 16 }, (_, index) =>
  [1, 2, 4].map((bit) => (index & bit ? 170 : 0) + (index & 8 ? 85 : 0)),
).with(3, [170, 85, 0]);
const [BLACK_INK, WHITE_INK] = ['30', '97'];
/** From the code of an ink to that of the same paper. */
const TO_PAPER = 10;
const BRIGHTNESS = 0x0f;

function nearest(colours: readonly Rgb[], rgb: Rgb): number {
  const distances = colours.map((colour) => Math.hypot(...colour.map((level, index) => level - rgb[index])));
  return distances.indexOf(Math.min(...distances));
}

function inkCode(rgb: Rgb, level: number): string {
  if (level >= 3) return `38;2;${rgb.join(';')}`;
  if (level === 2) return `38;5;${16 + nearest(COLOURS_256, rgb)}`;
  const index = nearest(COLOURS_16, rgb);
  return String(index < 8 ? 30 + index : 82 + index);
}

/** The commonest colour, which is what a terminal without colour leaves dark. */
function backgroundOf(grid: Grid): number {
  const counts = new Array<number>(0x100).fill(0);
  for (const row of grid) for (const { paper } of row) counts[paper]++;
  return counts.indexOf(Math.max(...counts));
}

export class CellPainter {
  readonly #level: number;
  readonly #palette: Uint8Array;
  readonly #inks: string[] = [];
  #shown: string[][] = [];

  /** `level` is 0 for no colour, 1 for 16, 2 for 256 and 3 for true colour. */
  constructor(palette: Uint8Array, level: number) {
    this.#palette = palette;
    this.#level = level;
  }

  /** To be called when the screen has been cleared. */
  forget(): void {
    this.#shown = [];
  }

  /** Only the cells that differ from the last time. */
  changes(grid: Grid, { x: left, y: top }: CellPosition): string {
    const background = backgroundOf(grid);
    let [text, lastStyle] = ['', ''];
    for (const [y, row] of grid.entries()) {
      this.#shown[y] ??= [];
      for (let x = 0, cursor = -1; x < row.length; x++) {
        const [style, glyph] = this.#look(row[x], background);
        if (this.#shown[y][x] === style + glyph) continue;
        this.#shown[y][x] = style + glyph;
        text += (cursor === x ? '' : moveTo(left + x, top + y)) + (style === lastStyle ? '' : style) + glyph;
        [cursor, lastStyle] = [x + 1, style];
      }
    }
    return text === '' ? '' : text + PLAIN;
  }

  /** For printing among other lines. */
  lines(grid: Grid): string[] {
    const background = backgroundOf(grid);
    return grid.map((row) => {
      const looks = row.map((cell) => this.#look(cell, background));
      return looks.map(([style, glyph], x) => (style === looks[x - 1]?.[0] ? glyph : style + glyph)).join('') + PLAIN;
    });
  }

  #look({ glyph, ink, paper }: Cell, background: number): [style: string, glyph: string] {
    if (this.#level === 0) {
      if (glyph === UPPER_HALF) return [PLAIN, ' ▀▄█'[Number(ink !== background) + 2 * Number(paper !== background)]];
      return [paper === background ? PLAIN : `${CSI}7m`, glyph];
    }
    const [inkCode, paperAsInk] = [this.#inkOf(ink), this.#inkOf(paper)];
    const paperCode = paperAsInk.replace(/^\d+/, (code) => String(Number(code) + TO_PAPER));
    const isAlike = inkCode === paperAsInk;
    if (glyph === ' ' || (isAlike && glyph === UPPER_HALF)) return [`${CSI}${paperCode}m`, ' '];
    // Few colours must not make a letter vanish.
    const standingOut = (paper & BRIGHTNESS) < 8 ? WHITE_INK : BLACK_INK;
    return [`${CSI}${isAlike ? standingOut : inkCode};${paperCode}m`, glyph];
  }

  #inkOf(colour: number): string {
    this.#inks[colour] ??= inkCode([...this.#palette.subarray(3 * colour, 3 * colour + 3)], this.#level);
    return this.#inks[colour];
  }
}
