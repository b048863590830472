/**
 * The machine's clock as the operating system keeps it in RTCLOK. That changes only in `update`, so `usr` and `call`
 * run machine code with RTCLOK stopped.
 */

import { type Clock, CYCLES_PER_FRAME, CYCLES_PER_SECOND } from '../machine/clock.js';
import { RTCLOK, RTCLOK_BYTES } from './locations.js';

export interface ClockSnapshot {
  readonly otherCycles: number;
  readonly framesCounted: number;
}

export class SystemClock {
  readonly #memory: Uint8Array;
  readonly #clock: Clock;
  #framesCounted = 0;

  constructor(memory: Uint8Array, clock: Clock) {
    this.#memory = memory;
    this.#clock = clock;
  }

  /** Time since power-up. */
  get cycles(): number {
    return this.#clock.cycles;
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
    this.#clock.spend(cycles);
  }

  snapshot(): ClockSnapshot {
    return { otherCycles: this.#clock.haltedCycles, framesCounted: this.#framesCounted };
  }

  restore({ otherCycles, framesCounted }: ClockSnapshot): void {
    this.#clock.haltedCycles = otherCycles;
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
