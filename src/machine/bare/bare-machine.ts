/**
 * A 6502 with 48 KiB's memory map and just enough hardware for a routine to read: no picture, no sound and no
 * interrupts. It runs on the fast loop, so it is what single calls and the parity checks use.
 */

import { Cpu, MEMORY_SIZE } from '../../cpu/cpu.js';
import { Clock, CYCLES_PER_SCAN_LINE } from '../clock.js';
import { Controls } from '../controls.js';
import { HARDWARE_END, HARDWARE_START, NMIEN, WSYNC } from '../registers.js';
import { type KeyState, readHardware, registerAt } from './hardware.js';

const VERTICAL_BLANK_BIT = 0x40;

export class BareMachine {
  readonly memory: Uint8Array;
  readonly cpu: Cpu;
  readonly clock: Clock;
  readonly controls: Controls = new Controls(() => this.clock.cycles);
  /** As last written to NMIEN. */
  allowsVerticalBlank = true;
  readonly #ramEnd: number;
  readonly #keys: KeyState;

  /** Nothing from `ramEnd` up can be written. */
  constructor(ramEnd: number, keys: KeyState, memory: Uint8Array = new Uint8Array(MEMORY_SIZE)) {
    this.memory = memory;
    this.#ramEnd = ramEnd;
    this.#keys = keys;
    this.cpu = new Cpu(memory, {
      ramEnd,
      ioStart: HARDWARE_START,
      ioEnd: HARDWARE_END,
      read: (address) => this.peek(address),
      write: (address, value) => this.poke(address, value),
    });
    this.clock = new Clock(this.cpu);
  }

  /** Never has a side effect, so RANDOM gives the same byte until time passes. */
  peek(address: number): number {
    const isHardware = address >= HARDWARE_START && address < HARDWARE_END;
    return isHardware ? readHardware(address, this.clock.cycles, this.#keys, this.controls) : this.memory[address];
  }

  /** ROM ignores it, and so does all the hardware but WSYNC and NMIEN. */
  poke(address: number, value: number): void {
    if (address < this.#ramEnd) this.memory[address] = value;
    else this.#writeRegister(registerAt(address), value);
  }

  #writeRegister(register: number, value: number): void {
    if (register === WSYNC) this.clock.spend(CYCLES_PER_SCAN_LINE - (this.clock.cycles % CYCLES_PER_SCAN_LINE));
    else if (register === NMIEN) this.allowsVerticalBlank = (value & VERTICAL_BLANK_BIT) !== 0;
  }
}
