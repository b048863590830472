/** All that a program writes to E:, as lines of plain text that never scroll away. */

import { BACKSPACE, CLEAR, EOL, glyphOf } from '../firmware/atascii.js';
import type { EditorListener } from '../firmware/editor/text-pane.js';
import { LMARGN, RMARGN } from '../firmware/locations.js';

export class Transcript {
  readonly #memory: Uint8Array;
  #finished: string[] = [];
  #line = '';
  /** Where the next character lands if the cursor is left alone. */
  #row = 0;
  #column = 0;

  constructor(memory: Uint8Array) {
    this.#memory = memory;
  }

  readonly listener: EditorListener = (byte, isShown, row, column) => {
    if (isShown) this.#show(byte, row, column);
    else if (byte === EOL || (byte === CLEAR && this.#line !== '')) this.#endLine();
    else if (byte === BACKSPACE && this.#line !== '') {
      this.#line = this.#line.slice(0, -1);
      this.#column--;
    }
  };

  /** The lines finished since it was last asked. With `isLast`, the unfinished one too. */
  take(isLast: boolean = false): string[] {
    if (isLast && this.#line !== '') this.#endLine();
    const lines = this.#finished;
    this.#finished = [];
    return lines;
  }

  /** A move to the right becomes spaces, and any other move a new line. */
  #show(byte: number, row: number, column: number): void {
    const left = this.#memory[LMARGN];
    const hasWrapped = this.#column > this.#memory[RMARGN] && column === left;
    if (this.#line !== '' && !hasWrapped && (row !== this.#row || column < this.#column)) this.#endLine();
    const gap = column - (this.#line === '' ? left : this.#column);
    this.#line += gap > 0 ? ' '.repeat(gap) + glyphOf(byte) : glyphOf(byte);
    this.#row = row;
    this.#column = column + 1;
  }

  #endLine(): void {
    this.#finished.push(this.#line.trimEnd());
    this.#line = '';
  }
}
