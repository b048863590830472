/** Marks the pages that ANTIC has yet to read on this scan line, so that a write to one first lets it catch up. */

import { READ_BY_ANTIC } from '../memory-map.js';

/** No line reads more than this. */
const MOST_BYTES = 114;
const FONT_PAGES = 4;
const STACK = 1;
const NONE = -1;

export class MemoryWatch {
  readonly #guards: Uint8Array;
  #scanPage = NONE;
  #endPage = NONE;
  #fontPage = NONE;

  constructor(guards: Uint8Array) {
    this.#guards = guards;
  }

  /** This and `watchFont` say whether zero page or the stack is among them. Marks stay until others are needed. */
  watchScan(scan: number): boolean {
    const endPage = ((scan & 0xf000) | ((scan + MOST_BYTES) & 0x0fff)) >> 8;
    if (scan >> 8 !== this.#scanPage || endPage !== this.#endPage) this.#mark(scan >> 8, endPage, this.#fontPage);
    return this.#scanPage <= STACK || endPage <= STACK;
  }

  watchFont(chbase: number): boolean {
    const page = chbase & -FONT_PAGES;
    if (page !== this.#fontPage) this.#mark(this.#scanPage, this.#endPage, page);
    return page <= STACK;
  }

  #mark(scanPage: number, endPage: number, fontPage: number): void {
    this.#set(0);
    this.#scanPage = scanPage;
    this.#endPage = endPage;
    this.#fontPage = fontPage;
    this.#set(READ_BY_ANTIC);
  }

  #set(mark: number): void {
    const guards = this.#guards;
    if (this.#scanPage !== NONE) {
      guards[this.#scanPage] = (guards[this.#scanPage] & ~READ_BY_ANTIC) | mark;
      guards[this.#endPage] = (guards[this.#endPage] & ~READ_BY_ANTIC) | mark;
    }
    if (this.#fontPage === NONE) return;
    for (let page = this.#fontPage; page < this.#fontPage + FONT_PAGES; page++) {
      guards[page] = (guards[page] & ~READ_BY_ANTIC) | mark;
    }
  }
}
