/** The additive generator behind every die in the game. */

import type { RoutineMemory } from '../routine-memory.js';
import { GENERATOR_BYTES } from '../variables.js';

const SHORT_LAG = 5;
const LONG_LAG: number = GENERATOR_BYTES;
const EIGHT_SIDED_MASK = 0b111;

/** A copy of the generator. Memory changes only on `save`, so an inspector can see what is about to be rolled. */
export class Dice {
  /** A ring, newest first from `#newest`, so that a draw moves nothing. */
  readonly #ring: number[] = [];
  #newest = 0;

  constructor(memory: RoutineMemory) {
    for (let index = 0; index < GENERATOR_BYTES; index++) this.#ring.push(memory.get('generator', index));
  }

  nextByte(): number {
    const byte = (this.#given(SHORT_LAG) + this.#given(LONG_LAG)) & 0xff;
    this.#newest = (this.#newest + GENERATOR_BYTES - 1) % GENERATOR_BYTES;
    this.#ring[this.#newest] = byte;
    return byte;
  }

  /** 0 to 7. */
  nextOfEight(): number {
    return this.nextByte() & EIGHT_SIDED_MASK;
  }

  save(memory: RoutineMemory): void {
    for (let index = 0; index < GENERATOR_BYTES; index++) memory.set('generator', this.#given(index + 1), index);
  }

  #given(callsAgo: number): number {
    return this.#ring[(this.#newest + callsAgo - 1) % GENERATOR_BYTES];
  }
}

/** Link 1031. */
export function random(memory: RoutineMemory): void {
  const dice = new Dice(memory);
  memory.set('roll', dice.nextByte());
  dice.save(memory);
}
