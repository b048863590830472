/** Characters in the Atari's colours, and the escapes that put them on a terminal, in as many colours as it has. */

import type { CellPosition } from '../terminal/canvas.js';
import { CSI, moveTo, PLAIN } from '../terminal/full-screen.js';

/** Both colours are Atari colour bytes. */
export interface ColourCell {
  readonly glyph: string;
  readonly ink: number;
  readonly paper: number;
}

export type Grid = readonly (readonly ColourCell[])[];
type Rgb = readonly number[];

export const UPPER_HALF: string = '▀';
export const FULL_BLOCK: string = '█';
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
/** The colours from 16 up, which unlike the first sixteen are the same in every terminal. */
const COLOURS_256: readonly Rgb[] = [
  ...CUBE_LEVELS.flatMap((red) => CUBE_LEVELS.flatMap((green) => CUBE_LEVELS.map((blue) => [red, green, blue]))),
  ...Array.from({ length: 24 }, (_, grey) => new Array<number>(3).fill(8 + 10 * grey)),
];
/** Black, the two greys and white. */
const GREY_INKS = ['30', '90', '37', '97'];
const [BLACK_INK, WHITE_INK] = ['30', '97'];
/** From the code of an ink to that of the same paper. */
const TO_PAPER = 10;
const NEARLY_BLACK = 48;
const BRIGHTNESS = 0x0f;

function isGrey([red, green, blue]: Rgb): boolean {
  return red === green && green === blue;
}

/** An error in one of the three levels alone changes the hue, and so counts for more than the same error in all. */
function distanceBetween(one: Rgb, other: Rgb): number {
  const [red, green, blue] = one.map((level, index) => level - other[index]);
  return Math.hypot(red, green, blue, red - green, green - blue, blue - red);
}

/** The greys are so close together that one is often the nearest to a dark colour, which should keep its hue. */
function nearestOf256(rgb: Rgb): number {
  const mayBeGrey = isGrey(rgb) || Math.max(...rgb) < NEARLY_BLACK;
  const distances = COLOURS_256.map((colour) =>
    isGrey(colour) && !mayBeGrey ? Number.POSITIVE_INFINITY : distanceBetween(colour, rgb),
  );
  return 16 + distances.indexOf(Math.min(...distances));
}

/** By hue, since the nearest of sixteen to most of the Atari's soft colours is a grey. */
function inkOf16(rgb: Rgb): string {
  const [least, most] = [Math.min(...rgb), Math.max(...rgb)];
  if (most < NEARLY_BLACK) return BLACK_INK;
  if (isGrey(rgb)) return GREY_INKS[Math.ceil((most * (GREY_INKS.length - 1)) / 0xff)];
  const hue = rgb.reduce((bits, level, bit) => (2 * level > least + most ? bits | (1 << bit) : bits), 0);
  return String((least + most > 0xff ? 90 : 30) + hue);
}

function inkCode(rgb: Rgb, level: number): string {
  if (level >= 3) return `38;2;${rgb.join(';')}`;
  return level === 2 ? `38;5;${nearestOf256(rgb)}` : inkOf16(rgb);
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
        const [style, glyph] = this.#escapesOf(row[x], background);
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
      const looks = row.map((cell) => this.#escapesOf(cell, background));
      return looks.map(([style, glyph], x) => (style === looks[x - 1]?.[0] ? glyph : style + glyph)).join('') + PLAIN;
    });
  }

  #escapesOf({ glyph, ink, paper }: ColourCell, background: number): [style: string, glyph: string] {
    if (this.#level === 0) {
      if (glyph === UPPER_HALF) return [PLAIN, ' ▀▄█'[Number(ink !== background) + 2 * Number(paper !== background)]];
      return [paper === background ? PLAIN : `${CSI}7m`, glyph];
    }
    const [inkCode, paperAsInk] = [this.#inkOf(ink), this.#inkOf(paper)];
    const paperCode = paperAsInk.replace(/^\d+/, (code) => String(Number(code) + TO_PAPER));
    const isAlike = inkCode === paperAsInk;
    if (glyph === ' ' || (isAlike && (glyph === UPPER_HALF || glyph === FULL_BLOCK)))
      return [`${CSI}${paperCode}m`, ' '];
    // Few colours must not make a letter vanish.
    const standingOut = (paper & BRIGHTNESS) < 8 ? WHITE_INK : BLACK_INK;
    return [`${CSI}${isAlike ? standingOut : inkCode};${paperCode}m`, glyph];
  }

  #inkOf(colour: number): string {
    this.#inks[colour] ??= inkCode([...this.#palette.subarray(3 * colour, 3 * colour + 3)], this.#level);
    return this.#inks[colour];
  }
}
