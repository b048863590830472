/** Gives a call that is run again what came to it from outside: the hardware's values, and changes made by interrupts. */

import type { Observer } from '../../cpu/cpu.js';
import type { RecordedCall } from './call.js';

/** What a register gives that the call never read. */
const UNRECORDED = 0xff;

interface Changing {
  reads: number;
  /** By the number of the read that is to find it. */
  readonly values: Map<number, number>;
}

export class RecordedInputs implements Observer {
  /** The registers that were read although the recording has no value for them. */
  readonly unrecorded: Set<number> = new Set();
  readonly #memory: Uint8Array;
  /** For each register, the values still to be read, last first. The last of all is then given for ever. */
  readonly #hardware = new Map<number, { value: number; times: number }[]>();
  readonly #changing = new Map<number, Changing>();
  /** Bytes whose next read may be due to find a change. */
  #touched: number[];

  constructor({ hardware, changes }: RecordedCall, memory: Uint8Array) {
    this.#memory = memory;
    for (const [address, value, times] of hardware.toReversed()) {
      const values = this.#hardware.get(address) ?? [];
      values.push({ value, times });
      this.#hardware.set(address, values);
    }
    for (const [address, nthRead, value] of changes) {
      const changing = this.#changing.get(address) ?? { reads: 0, values: new Map() };
      changing.values.set(nthRead, value);
      this.#changing.set(address, changing);
    }
    this.#touched = [...this.#changing.keys()];
  }

  readHardware(address: number): number {
    const values = this.#hardware.get(address) ?? [];
    const next = values.at(-1);
    if (!next) this.unrecorded.add(address);
    else if (--next.times <= 0 && values.length > 1) values.pop();
    return next?.value ?? UNRECORDED;
  }

  /** To be called before each instruction. */
  prepare(): void {
    if (this.#touched.length === 0) return;
    for (const address of this.#touched) {
      const changing = this.#changing.get(address);
      this.#memory[address] = changing?.values.get(changing.reads + 1) ?? this.#memory[address];
    }
    this.#touched = [];
  }

  /** A write that the 6502 did not make. */
  store(address: number, value: number): void {
    this.#memory[address] = value;
    this.write(address);
  }

  instruction(): void {}

  read(address: number): void {
    const changing = this.#changing.get(address);
    if (!changing) return;
    changing.reads++;
    this.#touched.push(address);
  }

  write(address: number): void {
    if (this.#changing.has(address)) this.#touched.push(address);
  }
}
