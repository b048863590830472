/** Emulated time. Whatever takes time, on the 6502 or on its behalf, spends it here. */

export const CYCLES_PER_SECOND: number = 1_789_773;
export const CYCLES_PER_SCAN_LINE: number = 114;
export const CYCLES_PER_FRAME: number = 262 * CYCLES_PER_SCAN_LINE;

interface CycleCounter {
  readonly cycles: number;
}

export class Clock {
  /** The part of `cycles` in which the 6502 ran no instruction. */
  haltedCycles = 0;
  readonly #processor: CycleCounter;

  constructor(processor: CycleCounter) {
    this.#processor = processor;
  }

  /** Time since power-up. */
  get cycles(): number {
    return this.#processor.cycles + this.haltedCycles;
  }

  spend(cycles: number): void {
    this.haltedCycles += cycles;
  }
}
