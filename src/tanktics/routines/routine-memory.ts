/** What a routine written in TypeScript sees of the machine. Ours and a user's port have this same interface. */

import type { Hex } from '../../hex/geometry.js';
import type { Register } from '../../parity/machine-state.js';
import type { HexVariable, Variable } from './variables.js';

export interface RoutineMemory {
  /** One byte of a variable, or a register. `index` picks an element of an array, or a pointer's high byte. */
  get(name: Variable | Register, index?: number): number;
  /** Stores the low eight bits, so -1 is 255. */
  set(name: Variable | Register, value: number, index?: number): void;
  getHex(name: HexVariable, index?: number): Hex;
  setHex(name: HexVariable, hex: Hex, index?: number): void;
  /** The address that a two-byte variable holds. */
  pointer(name: 'mapPointer' | 'screenPointer'): number;
  peek(address: number): number;
  poke(address: number, value: number): void;
}

export type Routine = (memory: RoutineMemory) => void;
