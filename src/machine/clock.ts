/**
 * Emulated time on an NTSC machine: the cycles that the 6502 has run, and those spent on its behalf.
 * RTCLOK changes only in `update`, so `usr` and `call` run machine code with the clock stopped.
 */

import { RTCLOK, RTCLOK_BYTES } from '../firmware/locations.js';

export const CYCLES_PER_SECOND: number = 1_789_773;
export const CYCLES_PER_SCAN_LINE: number = 114;
export const CYCLES_PER_FRAME: number = 262 * CYCLES_PER_SCAN_LINE;

interface CycleCounter {
  readonly cycles: number;
}

export interface ClockSnapshot {
  readonly otherCycles: number;
  readonly framesCounted: number;
}

export class Clock {
  readonly #memory: Uint8Array;
  readonly #processor: CycleCounter;
  #otherCycles = 0;
  #framesCounted = 0;

  constructor(memory: Uint8Array, processor: CycleCounter) {
    this.#memory = memory;
    this.#processor = processor;
  }

  /** Time since power-up. */
  get cycles(): number {
    return this.#processor.cycles + this.#otherCycles;
  }

  get seconds(): number {
    return this.cycles / CYCLES_PER_SECOND;
  }

  /** Lets time pass outside the 6502, as a BASIC statement or a wait for a key does, and updates RTCLOK. */
  advance(cycles: number): void {
    this.spend(cycles);
    this.update();
  }

  /** Lets time pass outside the 6502, and leaves RTCLOK for the next update. */
  spend(cycles: number): void {
    this.#otherCycles += cycles;
  }

  snapshot(): ClockSnapshot {
    return { otherCycles: this.#otherCycles, framesCounted: this.#framesCounted };
  }

  restore({ otherCycles, framesCounted }: ClockSnapshot): void {
    this.#otherCycles = otherCycles;
    this.#framesCounted = framesCounted;
  }

  /** Adds the frames since the last update to RTCLOK, so that a program which POKEs it counts on from there. */
  update(): void {
    const frames = Math.floor(this.cycles / CYCLES_PER_FRAME);
    let carry = frames - this.#framesCounted;
    this.#framesCounted = frames;
    for (let address = RTCLOK + RTCLOK_BYTES - 1; address >= RTCLOK && carry > 0; address--) {
      const sum = this.#memory[address] + carry;
      this.#memory[address] = sum;
      carry = Math.floor(sum / 256);
    }
  }
}
