/** Finds bytes in memory, and hunts for a variable by how it changes between looks. */

import type { Machine } from '../machine/machine.js';
import { WRITE_PROTECTED } from '../machine/memory-map.js';
import { isHardware } from '../parity/recording/address-space.js';

export const CHANGE_TESTS = {
  changed: (now: number, before: number): boolean => now !== before,
  unchanged: (now: number, before: number): boolean => now === before,
  increased: (now: number, before: number): boolean => now > before,
  decreased: (now: number, before: number): boolean => now < before,
};

export function findBytes(memory: Uint8Array, bytes: readonly number[]): number[] {
  return [...memory.keys()].filter((address) => bytes.every((byte, offset) => memory[address + offset] === byte));
}

export class VariableHunt {
  /** The addresses that have passed every test so far. */
  candidates: number[];
  readonly #memory: Uint8Array;
  #before: Uint8Array;

  constructor({ memory, chips }: Machine) {
    this.#memory = memory;
    this.#before = memory.slice();
    this.candidates = [...memory.keys()].filter(
      (at) => !isHardware(at) && (chips.map.guards[at >> 8] & WRITE_PROTECTED) === 0,
    );
  }

  /** If none would be left, the hunt stays as it was, so that one wrong guess does not spoil it. Says whether any is. */
  narrow(test: (now: number, before: number) => boolean): boolean {
    const left = this.candidates.filter((address) => test(this.#memory[address], this.#before[address]));
    if (left.length === 0) return false;
    this.candidates = left;
    this.#before = this.#memory.slice();
    return true;
  }
}
