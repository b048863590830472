/** All that a call can take from the machine, as one row of locations: memory, registers and flags, hardware reads. */

import { MEMORY_SIZE, STACK_PAGE } from '../../cpu/bus.js';
import { CARRY, DECIMAL, INTERRUPT, NEGATIVE, OVERFLOW, ZERO } from '../../cpu/flags.js';
import type { Registers } from '../../cpu/state.js';
import { HARDWARE_END, HARDWARE_START } from '../../machine/registers.js';
import type { WholeCall } from '../recording/call.js';
import { CPU_FIELDS } from '../routine/recorded-routine.js';

/** The registers and flags follow memory, in the order of `CPU_FIELDS`. A field is an index in that list. */
export const FIRST_FIELD: number = MEMORY_SIZE;
export const FIRST_HARDWARE_READ: number = FIRST_FIELD + CPU_FIELDS.length;
/** So many of a register's reads have a location each, and so can be varied. */
export const READS_PER_REGISTER = 16;
export const CALL_LOCATIONS: number = FIRST_HARDWARE_READ + (HARDWARE_END - HARDWARE_START) * READS_PER_REGISTER;

/** By field: its bit in P, or 0 for a register. */
export const FLAG_BITS: readonly number[] = [0, 0, 0, CARRY, ZERO, NEGATIVE, OVERFLOW, DECIMAL, INTERRUPT];

export function fieldOf({ a, x, y, p }: Omit<Registers, 's' | 'pc'>, field: number): number {
  if (FLAG_BITS[field] !== 0) return (p & FLAG_BITS[field]) === 0 ? 0 : 1;
  return field === 0 ? a : field === 1 ? x : y;
}

export function isFlag(location: number): boolean {
  return location >= FIRST_FIELD && location < FIRST_HARDWARE_READ && FLAG_BITS[location - FIRST_FIELD] !== 0;
}

/** `nth` counts from 0. */
export function hardwareLocation(address: number, nth: number): number {
  return FIRST_HARDWARE_READ + (address - HARDWARE_START) * READS_PER_REGISTER + nth;
}

export function hardwareReadAt(location: number): { address: number; nth: number } {
  const index = location - FIRST_HARDWARE_READ;
  return { address: HARDWARE_START + Math.floor(index / READS_PER_REGISTER), nth: index % READS_PER_REGISTER };
}

/** Of a USR argument's high byte, which the low one follows. The count of arguments lies on top of them. */
export function argumentAddress({ state }: WholeCall, index: number): number {
  return STACK_PAGE + state.entry.s + 2 + 2 * index;
}

/** The stack pointer when only the return address is left of what the caller stacked. */
export function stackAfterArguments({ state, args }: WholeCall): number {
  return state.entry.s + (state.kind === 'usr' ? 1 + 2 * args.length : 0);
}
