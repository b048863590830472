/** The editor's tab stops: a bit in TABMAP for each column of a logical line. */

import { TABMAP } from '../locations.js';
import type { Cursor } from './cursor.js';
import type { TextGrid } from './text-grid.js';

const TABMAP_BYTES = 15;
const EVERY_EIGHTH_COLUMN = 0x01;

export class TabStops {
  readonly #map: Uint8Array;
  readonly #grid: TextGrid;
  readonly #cursor: Cursor;

  constructor(memory: Uint8Array, grid: TextGrid, cursor: Cursor) {
    this.#map = memory.subarray(TABMAP, TABMAP + TABMAP_BYTES);
    this.#grid = grid;
    this.#cursor = cursor;
  }

  reset(): void {
    this.#map.fill(EVERY_EIGHTH_COLUMN);
  }

  set(): void {
    this.#map[this.#index] |= this.#bit;
  }

  clear(): void {
    this.#map[this.#index] &= ~this.#bit;
  }

  /** Moves to the next stop, or to the start of the next logical line if this one has no more. */
  advance(): void {
    const cursor = this.#cursor;
    do {
      if (cursor.column < cursor.rightMargin) {
        cursor.column++;
      } else {
        cursor.nextRow();
        if (this.#grid.startsLine(cursor.row)) return;
      }
    } while ((this.#map[this.#index] & this.#bit) === 0);
  }

  get #index(): number {
    return this.#cursor.logicalColumn >> 3;
  }

  get #bit(): number {
    return 0x80 >> (this.#cursor.logicalColumn & 7);
  }
}
