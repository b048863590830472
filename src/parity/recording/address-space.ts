/** Which parts of a run's 64 KiB are now ROM, and which of those are the operating system's or BASIC's. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import { RAM_END } from '../../firmware/locations.js';
import type { Machine } from '../../machine/machine.js';
import { WRITE_PROTECTED } from '../../machine/memory-map.js';
import { HARDWARE_END, HARDWARE_START } from '../../machine/registers.js';
import { OS_START } from '../../run/machine/hooks.js';
import type { Span } from '../spans.js';

export const BASIC_ROM: Span = { address: RAM_END, bytes: OS_START - RAM_END };

const PAGE_BYTES = 0x100;

export function isHardware(address: number): boolean {
  return address >= HARDWARE_START && address < HARDWARE_END;
}

export class AddressSpace {
  readonly #machine: Machine;
  readonly #guards: Uint8Array;

  constructor(machine: Machine) {
    this.#machine = machine;
    this.#guards = machine.chips.map.guards;
  }

  get isBasicShown(): boolean {
    return this.#machine.chips.map.isBasicShown;
  }

  isSystem(address: number): boolean {
    return address >= OS_START && (this.#guards[address >> 8] & WRITE_PROTECTED) !== 0;
  }

  /** The system's ROM, or BASIC's: no part of the program. */
  isFirmware(address: number): boolean {
    return address >= OS_START ? this.isSystem(address) : address >= RAM_END && this.isBasicShown;
  }

  /** Keeps the layout of this moment, for `readOnlyIn`. */
  copyTo(guards: Uint8Array): void {
    guards.set(this.#guards);
  }
}

/** The hardware's registers aside. */
export function readOnlyIn(guards: Uint8Array, from: number = 0): Span[] {
  const spans: { address: number; bytes: number }[] = [];
  for (let address = from; address < MEMORY_SIZE; address += PAGE_BYTES) {
    if (!(guards[address >> 8] & WRITE_PROTECTED) || isHardware(address)) continue;
    const last = spans.at(-1);
    if (last && last.address + last.bytes === address) last.bytes += PAGE_BYTES;
    else spans.push({ address, bytes: PAGE_BYTES });
  }
  return spans;
}
