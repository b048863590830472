/** The 64 KiB at one moment. Snapshots share the pages that did not change between them, so many can be kept. */

import { MEMORY_SIZE } from '../../cpu/bus.js';

const PAGE_BYTES = 0x100;
const BLANK_PAGES: readonly Uint8Array[] = new Array(MEMORY_SIZE / PAGE_BYTES).fill(new Uint8Array(PAGE_BYTES));

export class MemorySnapshot {
  static readonly blank: MemorySnapshot = new MemorySnapshot(BLANK_PAGES);
  readonly #pages: readonly Uint8Array[];

  private constructor(pages: readonly Uint8Array[]) {
    this.#pages = pages;
  }

  at(address: number): number {
    return this.#pages[address >> 8][address & 0xff];
  }

  with(changes: Iterable<readonly [address: number, value: number]>): MemorySnapshot {
    const pages = [...this.#pages];
    for (const [address, value] of changes) {
      const page = address >> 8;
      if (pages[page] === this.#pages[page]) pages[page] = pages[page].slice();
      pages[page][address & 0xff] = value;
    }
    return new MemorySnapshot(pages);
  }

  /** The addresses at which the two hold different values. */
  differencesFrom(other: MemorySnapshot): number[] {
    const addresses: number[] = [];
    for (let index = 0; index < this.#pages.length; index++) {
      const [own, theirs] = [this.#pages[index], other.#pages[index]];
      if (own === theirs) continue;
      for (let at = 0; at < PAGE_BYTES; at++) if (own[at] !== theirs[at]) addresses.push(index * PAGE_BYTES + at);
    }
    return addresses;
  }

  /** If `memory` is known to hold another snapshot, name it as `held`, and only the pages that differ are copied. */
  copyTo(memory: Uint8Array, held?: MemorySnapshot): Uint8Array {
    for (const [index, page] of this.#pages.entries()) {
      if (!held || held.#pages[index] !== page) memory.set(page, index * PAGE_BYTES);
    }
    return memory;
  }
}
