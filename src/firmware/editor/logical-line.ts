/** Editing the logical line under the cursor: up to three rows, between the margins, that act as one. */

import { fromScreenCode } from '../atascii.js';
import type { Cursor } from './cursor.js';
import { BLANK, ROWS_PER_LINE, type TextGrid } from './text-grid.js';

type Place = readonly [row: number, column: number];

export class LogicalLine {
  readonly #grid: TextGrid;
  readonly #cursor: Cursor;

  constructor(grid: TextGrid, cursor: Cursor) {
    this.#grid = grid;
    this.#cursor = cursor;
  }

  /** Writes a screen code and moves on. */
  write(code: number): void {
    const cursor = this.#cursor;
    const { row, column } = cursor;
    this.#grid.set(row, column, code);
    if (column < cursor.rightMargin) cursor.column = column + 1;
    else this.#wrap();
  }

  backspace(): void {
    const cursor = this.#cursor;
    if (cursor.column <= cursor.leftMargin) {
      if (this.#grid.firstRowOf(cursor.row) === cursor.row) return;
      cursor.row--;
    }
    cursor.moveLeft();
    this.#grid.set(cursor.row, cursor.column, BLANK);
  }

  /** Opens a space. What is pushed off the end gets a new row, or is lost if the line has three. */
  insertCharacter(): void {
    const cursor = this.#cursor;
    const { row, column } = cursor;
    let carried = BLANK;
    for (const place of this.#placesFrom(row, column)) carried = this.#exchange(place, carried);
    if (carried === BLANK) return;
    const last = this.#grid.lastRowOf(row);
    if (this.#isFullAt(last)) return;
    cursor.row = last;
    this.#wrap();
    this.#grid.set(cursor.row, cursor.column, carried);
    cursor.row = Math.max(0, cursor.row - (last + 1 - row));
    cursor.column = column;
  }

  deleteCharacter(): void {
    const { row, column } = this.#cursor;
    let carried = BLANK;
    for (const place of this.#placesFrom(row, column).reverse()) carried = this.#exchange(place, carried);
    this.#dropIfEmpty(this.#grid.lastRowOf(row));
  }

  insert(): void {
    this.#grid.insertRow(this.#cursor.row, true);
    this.#cursor.column = this.#cursor.leftMargin;
  }

  delete(): void {
    const cursor = this.#cursor;
    const first = this.#grid.firstRowOf(cursor.row);
    this.#grid.deleteRows(first, this.#grid.lastRowOf(first) + 1 - first);
    cursor.row = first;
    cursor.column = cursor.leftMargin;
    cursor.markInputStart(first, cursor.leftMargin);
  }

  /** The text from where input began to the end of that line, without trailing spaces. Moves to a new line. */
  take(): Uint8Array {
    const codes = this.#input();
    this.leave();
    return Uint8Array.from(codes, fromScreenCode);
  }

  /** Goes back to where input began, and gives the length of the text from there. */
  rewind(): number {
    const { length } = this.#input();
    if (length > 0) Object.assign(this.#cursor, this.#cursor.inputStart);
    if (this.#cursor.column > this.#cursor.rightMargin && length > 0) this.#stepOn();
    return length;
  }

  /** Gives the byte at the cursor, and moves along the line. */
  read(): number {
    const code = this.#grid.get(this.#cursor.row, this.#cursor.column);
    this.#stepOn();
    return fromScreenCode(code);
  }

  /** Goes to the start of the next line. */
  leave(): void {
    this.#cursor.row = this.#grid.lastRowOf(this.#cursor.row);
    this.#cursor.nextRow();
  }

  #input(): number[] {
    const { row, column } = this.#cursor.inputStart;
    const codes = this.#placesFrom(row, column).map((place) => this.#grid.get(...place));
    return codes.slice(0, codes.findLastIndex((code) => code !== BLANK) + 1);
  }

  /** Stays put at the very end of the line. */
  #stepOn(): void {
    const cursor = this.#cursor;
    if (cursor.column < cursor.rightMargin) cursor.column++;
    else if (!this.#grid.startsLine(cursor.row + 1)) cursor.nextRow();
  }

  /** Goes on to the line's next row, which it gains here if it has none and may still grow. */
  #wrap(): void {
    const cursor = this.#cursor;
    const isFull = this.#isFullAt(cursor.row);
    cursor.nextRow();
    if (!isFull && this.#grid.startsLine(cursor.row)) this.#grid.insertRow(cursor.row, false);
  }

  #isFullAt(row: number): boolean {
    return row + 1 - this.#grid.firstRowOf(row) >= ROWS_PER_LINE;
  }

  /** A line gives up its last row when nothing is left on it. */
  #dropIfEmpty(row: number): void {
    if (this.#grid.firstRowOf(row) === row) return;
    const places = this.#placesFrom(row, this.#cursor.leftMargin);
    if (places.every((place) => this.#grid.get(...place) === BLANK)) this.#grid.deleteRows(row, 1);
  }

  #exchange(place: Place, code: number): number {
    const previous = this.#grid.get(...place);
    this.#grid.set(...place, code);
    return previous;
  }

  /** The cells from one to the end of its line. */
  #placesFrom(firstRow: number, firstColumn: number): Place[] {
    const { leftMargin, rightMargin } = this.#cursor;
    const lastRow = this.#grid.lastRowOf(firstRow);
    const places: Place[] = [];
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = row === firstRow ? firstColumn : leftMargin; column <= rightMargin; column++) {
        places.push([row, column]);
      }
    }
    return places;
  }
}
