/**
 * How much of the Atari's time a port's work takes. Each access counts for a little less than the 6502 would spend on
 * it. A port that only reads the same few places is waiting, and is charged ever more, so that long waits stay cheap.
 */

import { isHardware } from '../recording/address-space.js';

const ACCESS_CYCLES = 3;
/** With less than this owed, work in RAM goes on without stopping for the clock. It is under a frame. */
const MOST_OWED = 20_000;
/** The charge doubles after each stretch of so many idle reads, up to a third of a frame. */
const READS_PER_DOUBLING = 64;
const MOST_DOUBLINGS = 11;
const PLACES_POLLED = 8;
/** A wait for one of its values must not step over it. */
const VCOUNT = 0xd40b;

export class PortTime {
  owed = 0;
  readonly #polled: number[] = [];
  #idleReads = 0;

  /** These two say whether the time must pass before the access is made. */
  read(address: number): boolean {
    if (address !== VCOUNT && this.#polled.includes(address)) this.#idleReads++;
    else {
      this.#idleReads = 0;
      if (address !== VCOUNT && this.#polled.push(address) > PLACES_POLLED) this.#polled.shift();
    }
    const doublings = Math.min(Math.floor(this.#idleReads / READS_PER_DOUBLING), MOST_DOUBLINGS);
    return this.#charge(address, ACCESS_CYCLES << doublings) || doublings > 0;
  }

  write(address: number): boolean {
    this.#idleReads = 0;
    return this.#charge(address, ACCESS_CYCLES);
  }

  #charge(address: number, cycles: number): boolean {
    this.owed += cycles;
    return isHardware(address) || this.owed >= MOST_OWED;
  }
}
