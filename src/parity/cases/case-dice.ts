/** A small seeded generator for test cases. */

export class CaseDice {
  #state: number;

  constructor(seed: number) {
    this.#state = seed | 0;
  }

  /** From 0 up to, but not including, `sides`. A Weyl sequence, mixed by two rounds of multiply and shift. */
  roll(sides: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 1) % sides;
  }

  between(least: number, most: number): number {
    return least + this.roll(most - least + 1);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.roll(items.length)];
  }
}
