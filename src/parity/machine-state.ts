/** Memory and the registers as one row of locations. Every write goes through `poke`, so a listener sees them all. */

import { MEMORY_SIZE } from '../cpu/bus.js';
import type { Cpu } from '../cpu/cpu.js';
import { readWord } from '../cpu/words.js';

export const REGISTERS = ['A', 'X', 'Y'] as const;
export type Register = (typeof REGISTERS)[number];

/** A, X and Y follow memory as three more locations, so that one comparison serves for both. */
export const LOCATIONS: number = MEMORY_SIZE + REGISTERS.length;

export function registerLocation(register: Register): number {
  return MEMORY_SIZE + REGISTERS.indexOf(register);
}

const CPU_FIELDS = ['a', 'x', 'y'] as const;

export type WriteListener = (location: number, previous: number) => void;

export class MachineState {
  onWrite: WriteListener | undefined = undefined;
  readonly #cpu: Cpu;
  readonly #memory: Uint8Array;

  constructor(cpu: Cpu) {
    this.#cpu = cpu;
    this.#memory = cpu.memory;
  }

  peek(location: number): number {
    return location < MEMORY_SIZE ? this.#memory[location] : this.#cpu[CPU_FIELDS[location - MEMORY_SIZE]];
  }

  poke(location: number, value: number): void {
    if (location >>> 0 !== location || location >= LOCATIONS) throw new RangeError(`${location} is not an address`);
    this.onWrite?.(location, this.peek(location));
    if (location < MEMORY_SIZE) this.#memory[location] = value;
    else this.#cpu[CPU_FIELDS[location - MEMORY_SIZE]] = value & 0xff;
  }

  word(address: number): number {
    return readWord(this.#memory, address);
  }
}
