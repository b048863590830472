/**
 * Sets traps on the memory that ANTIC is about to read, so that a write there first lets it catch up. Each `watch` gives
 * false for zero page and the stack, whose writes the sprint loop does not check.
 */

import { TRAP_SHIFT } from '../../cpu/cycle-bus.js';
import { FONT_TRAP, GRAPHICS_TRAP, LIST_TRAP } from '../memory-map.js';
import type { DisplayList } from './display-list.js';

const FIRST_WATCHABLE = 0x200;
const FONT_BYTES = 0x400;
const NONE = -1;

export class MemoryWatch {
  readonly #traps: Uint8Array;
  /** The cells that have a trap for the list or for graphics. */
  readonly #set: Uint16Array;
  #count = 0;
  #font = NONE;

  constructor(traps: Uint8Array) {
    this.#traps = traps;
    this.#set = new Uint16Array(traps.length);
  }

  /** The font's traps stay until another font is needed. */
  clear(): void {
    for (let index = 0; index < this.#count; index++) this.#traps[this.#set[index]] &= ~(LIST_TRAP | GRAPHICS_TRAP);
    this.#count = 0;
  }

  watchList(list: DisplayList, bytes: number): boolean {
    const last = list.addressAfter(bytes - 1);
    for (let index = 0; index < bytes - 1; index += 1 << TRAP_SHIFT)
      this.#trap(list.addressAfter(index) >> TRAP_SHIFT, LIST_TRAP);
    this.#trap(last >> TRAP_SHIFT, LIST_TRAP);
    return Math.min(list.counter, last) >= FIRST_WATCHABLE;
  }

  watchGraphics(first: number, last: number): boolean {
    for (let cell = first >> TRAP_SHIFT; cell <= last >> TRAP_SHIFT; cell++) this.#trap(cell, GRAPHICS_TRAP);
    return first >= FIRST_WATCHABLE;
  }

  /** The scan counter wraps within 4 KiB. */
  watchScan(scan: number, bytes: number): boolean {
    const last = (scan & 0xf000) | ((scan + bytes - 1) & 0x0fff);
    if (last >= scan) return this.watchGraphics(scan, last);
    return this.watchGraphics(scan, scan | 0x0fff) && this.watchGraphics(scan & 0xf000, last);
  }

  watchFont(chbase: number): boolean {
    const font = (chbase << 8) & -FONT_BYTES;
    if (font !== this.#font) {
      if (this.#font !== NONE) this.#markFont(this.#font, 0);
      this.#markFont(font, FONT_TRAP);
      this.#font = font;
    }
    return font >= FIRST_WATCHABLE;
  }

  #trap(cell: number, kind: number): void {
    const traps = this.#traps;
    if (!(traps[cell] & (LIST_TRAP | GRAPHICS_TRAP))) this.#set[this.#count++] = cell;
    traps[cell] |= kind;
  }

  #markFont(font: number, mark: number): void {
    const traps = this.#traps;
    for (let cell = font >> TRAP_SHIFT; cell < (font + FONT_BYTES) >> TRAP_SHIFT; cell++)
      traps[cell] = (traps[cell] & ~FONT_TRAP) | mark;
  }
}
