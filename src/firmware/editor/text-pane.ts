/** The editor's work in one area of text, the whole screen or the text window: it shows bytes and obeys controls. */

import * as atascii from '../atascii.js';
import { BUFCNT, CRSINH, DSPFLG, ESCFLG } from '../locations.js';
import { Cursor } from './cursor.js';
import { LogicalLine } from './logical-line.js';
import { TabStops } from './tab-stops.js';
import { type TextArea, TextGrid } from './text-grid.js';

const ESCAPED = 0x80;

/** Told of each byte that E: takes, with the cursor as it was before. A byte that is not shown is obeyed. */
export type EditorListener = (byte: number, isShown: boolean, row: number, column: number) => void;

export class TextPane {
  listener: EditorListener | undefined;
  readonly #memory: Uint8Array;
  readonly #grid: TextGrid;
  readonly #cursor: Cursor;
  readonly #line: LogicalLine;
  readonly #tabs: TabStops;

  /** `memory` ends where RAM does. */
  constructor(memory: Uint8Array, area: TextArea) {
    this.#memory = memory;
    this.#grid = new TextGrid(memory, area);
    this.#cursor = new Cursor(memory, this.#grid, area);
    this.#line = new LogicalLine(this.#grid, this.#cursor);
    this.#tabs = new TabStops(memory, this.#grid, this.#cursor);
  }

  /** Blanks the area and homes the cursor, without drawing it. */
  clear(): void {
    this.#grid.clear();
    this.#cursor.home();
    this.#cursor.markInputStart(0, this.#cursor.leftMargin);
  }

  /** Forgets what a previous screen left. The margins stay as they are. */
  reset(): void {
    this.#memory[CRSINH] = 0;
    this.#memory[ESCFLG] = 0;
    this.#tabs.reset();
    this.#cursor.forget();
  }

  showCursor(): void {
    this.#cursor.show();
  }

  /** Output through S:, which obeys only EOL and CLEAR, and leaves the old cursor on the screen. */
  plot(byte: number): void {
    this.#cursor.checkRange();
    if (byte === atascii.EOL) this.#cursor.nextRow();
    else if (byte === atascii.CLEAR) this.clear();
    else this.#line.write(atascii.toScreenCode(byte));
    this.#cursor.show();
  }

  put(byte: number): void {
    this.#cursor.checkRange();
    this.#cursor.hide();
    this.#accept(byte);
    this.#cursor.show();
  }

  print(text: string): void {
    this.#cursor.checkRange();
    this.#cursor.hide();
    for (let index = 0; index < text.length; ) {
      this.#accept(text.charCodeAt(index++) & 0xff);
      if (this.#memory[ESCFLG] === 0) index = this.#writePlainRun(text, index);
    }
    this.#cursor.show();
  }

  beginInput(): void {
    this.#cursor.checkRange();
    this.#cursor.markInputStart(this.#cursor.row, this.#cursor.column);
  }

  readLine(): Uint8Array {
    this.#cursor.checkRange();
    this.#cursor.hide();
    this.listener?.(atascii.EOL, false, this.#cursor.row, this.#cursor.column);
    const text = this.#line.take();
    this.#memory[ESCFLG] = 0;
    this.#cursor.show();
    return text;
  }

  /** RETURN, for a reader that takes a byte at a time: the cursor goes back to the start, and BUFCNT counts down. */
  enterLine(): void {
    this.#cursor.checkRange();
    this.#cursor.hide();
    this.#memory[BUFCNT] = this.#line.rewind() + 1;
    this.#memory[ESCFLG] = 0;
    this.#cursor.show();
  }

  /** The next byte after `enterLine`. With the last, which is EOL, the cursor moves on to a new line. */
  takeByte(): number {
    this.#cursor.checkRange();
    this.#cursor.hide();
    let byte = atascii.EOL;
    if (--this.#memory[BUFCNT] > 0) byte = this.#line.read();
    else this.#line.leave();
    this.#cursor.show();
    return byte;
  }

  #accept(byte: number): void {
    const isLiteral = (this.#memory[ESCFLG] | this.#memory[DSPFLG]) !== 0;
    this.#memory[ESCFLG] = 0;
    const isShown = byte !== atascii.EOL && (isLiteral || !atascii.isControl(byte));
    this.listener?.(byte, isShown, this.#cursor.row, this.#cursor.column);
    if (byte === atascii.EOL) this.#cursor.nextRow();
    else if (isShown) this.#line.write(atascii.toScreenCode(byte));
    else TextPane.#CONTROLS.get(byte)?.(this);
  }

  /** A short cut for the characters that neither wrap nor control. Gives the index of the first one left. */
  #writePlainRun(text: string, start: number): number {
    const { row, column, rightMargin } = this.#cursor;
    const address = this.#grid.addressOf(row, column);
    const limit = Math.min(text.length - start, rightMargin - column, this.#memory.length - address);
    let count = 0;
    for (; count < limit; count++) {
      const byte = text.charCodeAt(start + count) & 0xff;
      if (atascii.isControl(byte)) break;
      this.#memory[address + count] = atascii.toScreenCode(byte);
    }
    this.#cursor.column = column + count;
    return start + count;
  }

  #escape(): void {
    this.#memory[ESCFLG] = ESCAPED;
  }

  /** The bell is missing because it leaves no mark. */
  static readonly #CONTROLS = new Map<number, (pane: TextPane) => void>([
    [atascii.ESCAPE, (pane) => pane.#escape()],
    [atascii.CURSOR_UP, (pane) => pane.#cursor.moveVertically(-1)],
    [atascii.CURSOR_DOWN, (pane) => pane.#cursor.moveVertically(1)],
    [atascii.CURSOR_LEFT, (pane) => pane.#cursor.moveLeft()],
    [atascii.CURSOR_RIGHT, (pane) => pane.#cursor.moveRight()],
    [atascii.CLEAR, (pane) => pane.clear()],
    [atascii.BACKSPACE, (pane) => pane.#line.backspace()],
    [atascii.TAB, (pane) => pane.#tabs.advance()],
    [atascii.DELETE_LINE, (pane) => pane.#line.delete()],
    [atascii.INSERT_LINE, (pane) => pane.#line.insert()],
    [atascii.CLEAR_TAB, (pane) => pane.#tabs.clear()],
    [atascii.SET_TAB, (pane) => pane.#tabs.set()],
    [atascii.DELETE_CHARACTER, (pane) => pane.#line.deleteCharacter()],
    [atascii.INSERT_CHARACTER, (pane) => pane.#line.insertCharacter()],
  ]);
}
