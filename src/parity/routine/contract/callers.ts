/** Reads the chain of callers off the stack of a recorded call. */

import { STACK_PAGE } from '../../../cpu/bus.js';
import type { CallState } from '../../recording/call.js';
import type { MemorySnapshot } from '../../recording/memory-snapshot.js';

const JSR = 0x20;
const STACK_TOP = 0xff;

/** Where an RTS would go with the stack pointer at `s`. */
export function returnAddressAt(memory: MemorySnapshot, s: number): number {
  const [low, high] = [s + 1, s + 2].map((slot) => memory.at(STACK_PAGE | (slot & 0xff)));
  return (low + (high << 8) + 1) & 0xffff;
}

export function isReturnAddress(memory: MemorySnapshot, address: number): boolean {
  return memory.at((address - 3) & 0xffff) === JSR;
}

/** The caller, then whatever else on the stack looks like a return address. */
export function callersOf({ memory, exit }: CallState): number[] {
  const callers = [exit.pc];
  for (let s = exit.s; s < STACK_TOP - 1; s++) {
    const address = returnAddressAt(memory, s);
    if (isReturnAddress(memory, address)) callers.push(address);
  }
  return callers;
}
