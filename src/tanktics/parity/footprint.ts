/** What one side read before it had written it, over many calls: all that its results can have depended on. */

import { MEMORY_SIZE } from '../../cpu/cpu.js';
import { STATE_NAMES, STATE_READ, STATE_WRITTEN } from './register-use.js';
import type { Rights } from './rights.js';

/** Memory, then A, X and Y as the workspace has them, then the flags. */
const PLACES: number = MEMORY_SIZE + STATE_NAMES.length;

export class Footprint {
  /** Whether it read any byte of the map but the one given to `begin`. */
  hasReadRestOfMap = false;
  readonly #rights: Rights;
  readonly #readFirst: number[] = [];
  readonly #isReadFirst = new Uint8Array(PLACES);
  /** The number of the last call that wrote each location. */
  readonly #writtenIn = new Uint32Array(PLACES);
  #call = 0;
  #walkedMapByte = -1;
  #stateReadFirst = 0;
  #stateWritten = 0;

  constructor(rights: Rights) {
    this.#rights = rights;
  }

  get locations(): number[] {
    const state = [...STATE_NAMES].flatMap((_, bit) => ((this.#stateReadFirst >> bit) & 1 ? [MEMORY_SIZE + bit] : []));
    return [...this.#readFirst, ...state];
  }

  begin(walkedMapByte: number): void {
    this.#call++;
    this.#walkedMapByte = walkedMapByte;
    this.#stateWritten = 0;
  }

  execute(opcode: number): void {
    this.#stateReadFirst |= STATE_READ[opcode] & ~this.#stateWritten;
    this.#stateWritten |= STATE_WRITTEN[opcode];
  }

  read(location: number): void {
    if (this.#isReadFirst[location] || this.hasWritten(location)) return;
    const offset = this.#rights.regionOffset(location);
    if (offset >= 0) this.hasReadRestOfMap ||= offset !== this.#walkedMapByte;
    else {
      this.#isReadFirst[location] = 1;
      this.#readFirst.push(location);
    }
  }

  write(location: number): void {
    this.#writtenIn[location] = this.#call;
  }

  /** In this call. */
  hasWritten(location: number): boolean {
    return this.#writtenIn[location] === this.#call;
  }
}
