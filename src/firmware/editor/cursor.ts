/** The editor's cursor: its place between the margins, and its picture in screen memory. */

import { readWord, writeWord } from '../../cpu/words.js';
import { INVERSE } from '../atascii.js';
import { AtariError, CURSOR_OUT_OF_RANGE } from '../errors.js';
import { BUFSTR, COLCRS, CRSINH, LMARGN, LOGCOL, OLDADR, OLDCHR, RMARGN, ROWCRS } from '../locations.js';
import { SCREEN_COLUMNS } from '../screen.js';
import type { TextArea, TextGrid } from './text-grid.js';

const NOT_DRAWN = 0;

export class Cursor {
  readonly #memory: Uint8Array;
  readonly #grid: TextGrid;
  readonly #rows: number;
  readonly #offset: number;

  constructor(memory: Uint8Array, grid: TextGrid, { rows, offset }: TextArea) {
    this.#rows = rows;
    this.#offset = offset;
    this.#memory = memory;
    this.#grid = grid;
  }

  get row(): number {
    return this.#memory[ROWCRS + this.#offset];
  }

  set row(row: number) {
    this.#memory[ROWCRS + this.#offset] = row;
  }

  get column(): number {
    return readWord(this.#memory, COLCRS + this.#offset);
  }

  set column(column: number) {
    writeWord(this.#memory, COLCRS + this.#offset, column);
  }

  get leftMargin(): number {
    return Math.min(this.#memory[LMARGN], SCREEN_COLUMNS - 1);
  }

  get rightMargin(): number {
    return Math.min(this.#memory[RMARGN], SCREEN_COLUMNS - 1);
  }

  /** Counted from the start of the logical line, margins included. */
  get logicalColumn(): number {
    return (this.row - this.#grid.firstRowOf(this.row)) * SCREEN_COLUMNS + this.column;
  }

  /** Where the input being typed began. */
  get inputStart(): { row: number; column: number } {
    return { row: Math.min(this.#memory[BUFSTR], this.#rows - 1), column: this.#memory[BUFSTR + 1] };
  }

  markInputStart(row: number, column: number): void {
    this.#memory[BUFSTR] = row;
    this.#memory[BUFSTR + 1] = column;
  }

  home(): void {
    this.row = 0;
    this.column = this.leftMargin;
  }

  /** Goes up or down, round the edge of the screen. Input then starts with the line that it lands on. */
  moveVertically(rows: number): void {
    this.row = (this.row + rows + this.#rows) % this.#rows;
    this.markInputStart(this.#grid.firstRowOf(this.row), this.leftMargin);
  }

  moveLeft(): void {
    this.column = this.column > this.leftMargin ? this.column - 1 : this.rightMargin;
  }

  moveRight(): void {
    this.column = this.column < this.rightMargin ? this.column + 1 : this.leftMargin;
  }

  /** Goes to the left margin of the next row. The whole of the top logical line scrolls off to make one. */
  nextRow(): void {
    this.column = this.leftMargin;
    if (++this.row < this.#rows) return;
    const lost = this.#grid.lastRowOf(0) + 1;
    this.#grid.deleteRows(0, lost);
    this.row -= lost;
    this.#memory[BUFSTR] = Math.max(0, this.#memory[BUFSTR] - lost);
  }

  /** POSITION accepts anything, so the error comes with the next output. The cursor goes home, ready for a message. */
  checkRange(): void {
    const { row, column } = this;
    if (row < this.#rows && column < SCREEN_COLUMNS) return;
    this.home();
    throw new AtariError(CURSOR_OUT_OF_RANGE, `the cursor is off the screen, at column ${column} of row ${row}`);
  }

  /** Puts back the character that was under the cursor, even if a program has POKEd another there since. */
  hide(): void {
    const address = readWord(this.#memory, OLDADR + this.#offset);
    if (address !== NOT_DRAWN && address < this.#memory.length)
      this.#memory[address] = this.#memory[OLDCHR + this.#offset];
  }

  forget(): void {
    writeWord(this.#memory, OLDADR + this.#offset, NOT_DRAWN);
  }

  show(): void {
    const { row, column } = this;
    const code = this.#grid.get(row, column);
    this.#memory[OLDCHR + this.#offset] = code;
    this.#memory[LOGCOL] = this.logicalColumn;
    writeWord(this.#memory, OLDADR + this.#offset, this.#grid.addressOf(row, column));
    if (this.#memory[CRSINH] === 0) this.#grid.set(row, column, code ^ INVERSE);
  }
}
