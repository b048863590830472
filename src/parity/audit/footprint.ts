/** What one side read before it had written it, over many calls: all that its results can have depended on. */

import { MEMORY_SIZE } from '../../cpu/cpu.js';
import { STATE_NAMES, STATE_READ, STATE_WRITTEN } from './register-use.js';
import type { Region, Rights } from './rights.js';

/** Memory, then A, X and Y as `MachineState` has them, then the flags. */
const PLACES: number = MEMORY_SIZE + STATE_NAMES.length;

export class Footprint {
  /** The parameters behind a pointer of which it read any byte but the one given to `begin`. */
  readonly regionsRead: Set<string> = new Set();
  readonly #rights: Rights;
  readonly #readFirst: number[] = [];
  readonly #isReadFirst = new Uint8Array(PLACES);
  /** The number of the last call that wrote each location. */
  readonly #writtenIn = new Uint32Array(PLACES);
  #lastRegion: Region | undefined;
  #call = 0;
  #walkedByte = -1;
  #stateReadFirst = 0;
  #stateWritten = 0;

  constructor(rights: Rights) {
    this.#rights = rights;
  }

  get locations(): number[] {
    const state = [...STATE_NAMES].flatMap((_, bit) => ((this.#stateReadFirst >> bit) & 1 ? [MEMORY_SIZE + bit] : []));
    return [...this.#readFirst, ...state];
  }

  begin(walkedByte: number): void {
    this.#call++;
    this.#walkedByte = walkedByte;
    this.#stateWritten = 0;
  }

  execute(opcode: number): void {
    this.#stateReadFirst |= STATE_READ[opcode] & ~this.#stateWritten;
    this.#stateWritten |= STATE_WRITTEN[opcode];
  }

  read(location: number): void {
    if (this.#isReadFirst[location] || this.hasWritten(location)) return;
    const region = this.#rights.regionAt(location);
    if (region) {
      if (region === this.#lastRegion || location - region.address === this.#walkedByte) return;
      this.regionsRead.add(region.name);
      this.#lastRegion = region;
    } else {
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
