/** Screen memory as rows of screen codes, with the map of which rows start a logical line. */

import { readWord } from '../../cpu/words.js';
import { LOGMAP, ROWCRS, SAVMSC, TXTROW } from '../locations.js';
import { SCREEN_COLUMNS, SCREEN_ROWS, WINDOW_ROWS } from '../screen.js';

export const BLANK: number = 0;
export const ROWS_PER_LINE: number = 3;

const ALL_ROWS = 2 ** SCREEN_ROWS - 1;

/** A part of the screen that holds text, and how far its variables lie from ROWCRS, SAVMSC and their neighbours. */
export interface TextArea {
  readonly rows: number;
  readonly offset: number;
}

export const WHOLE_SCREEN: TextArea = { rows: SCREEN_ROWS, offset: 0 };
export const TEXT_WINDOW: TextArea = { rows: WINDOW_ROWS, offset: TXTROW - ROWCRS };

export class TextGrid {
  /** RAM alone: wherever a program points SAVMSC, a write beyond it is dropped, as ROM drops it. */
  readonly #ram: Uint8Array;
  readonly #rows: number;
  readonly #pointer: number;

  constructor(ram: Uint8Array, { rows, offset }: TextArea) {
    this.#rows = rows;
    this.#pointer = SAVMSC + offset;
    this.#ram = ram;
  }

  addressOf(row: number, column: number): number {
    return readWord(this.#ram, this.#pointer) + row * SCREEN_COLUMNS + column;
  }

  get(row: number, column: number): number {
    return this.#ram[this.addressOf(row, column)] ?? BLANK;
  }

  set(row: number, column: number, code: number): void {
    this.#ram[this.addressOf(row, column)] = code;
  }

  clear(): void {
    this.#blankRows(0, this.#rows);
    this.#lineStarts = ALL_ROWS;
  }

  /** The row below the screen counts as a start, so that every line ends. */
  startsLine(row: number): boolean {
    return row >= this.#rows || (this.#lineStarts & bitOf(row)) !== 0;
  }

  /** The first row of the logical line that holds a row. */
  firstRowOf(row: number): number {
    let first = row;
    while (first > 0 && !this.startsLine(first)) first--;
    return first;
  }

  lastRowOf(row: number): number {
    let last = row;
    while (!this.startsLine(last + 1)) last++;
    return last;
  }

  /** Opens a blank row, and the bottom row is lost. */
  insertRow(row: number, startsLine: boolean): void {
    this.#ram.copyWithin(this.addressOf(row + 1, 0), this.addressOf(row, 0), this.addressOf(this.#rows - 1, 0));
    this.#blankRows(row, row + 1);
    const moved = bitsFrom(row);
    const starts = this.#lineStarts;
    this.#lineStarts = (starts & ~moved) | ((starts & moved) >> 1) | (startsLine ? bitOf(row) : 0);
  }

  /** Closes up some rows, and blank lines come in at the bottom. */
  deleteRows(row: number, count: number): void {
    this.#ram.copyWithin(this.addressOf(row, 0), this.addressOf(row + count, 0), this.addressOf(this.#rows, 0));
    this.#blankRows(this.#rows - count, this.#rows);
    const moved = bitsFrom(row);
    const starts = this.#lineStarts;
    this.#lineStarts = (starts & ~moved) | ((starts << count) & moved) | bitsFrom(this.#rows - count);
  }

  #blankRows(from: number, to: number): void {
    this.#ram.fill(BLANK, this.addressOf(from, 0), this.addressOf(to, 0));
  }

  /** LOGMAP as one number, whose highest bit is the top row. */
  get #lineStarts(): number {
    return (this.#ram[LOGMAP] << 16) | (this.#ram[LOGMAP + 1] << 8) | this.#ram[LOGMAP + 2];
  }

  set #lineStarts(bits: number) {
    this.#ram[LOGMAP] = bits >> 16;
    this.#ram[LOGMAP + 1] = bits >> 8;
    this.#ram[LOGMAP + 2] = bits;
  }
}

function bitOf(row: number): number {
  return 1 << (SCREEN_ROWS - 1 - row);
}

/** The bits of a row and of all those below it. */
function bitsFrom(row: number): number {
  return ALL_ROWS >> row;
}
