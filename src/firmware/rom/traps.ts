/**
 * A trap is a JAM in the ROM at which TypeScript does a subroutine's work in an instant. The time that it should have
 * taken is then owed, as a count on the 6502's stack, so an interrupt may use the same trap or the run be saved meanwhile.
 */

import { STACK_PAGE } from '../../cpu/bus.js';
import type { Hook, Machine } from '../../machine/machine.js';
import { OS_SYMBOLS } from './os.generated.js';

export type AddHook = (address: number, hook: Hook) => void;

const COUNT_BYTES = 3;

export class Traps {
  readonly #machine: Machine;
  readonly #addHook: AddHook;

  constructor(machine: Machine, addHook: AddHook) {
    this.#machine = machine;
    this.#addHook = addHook;
    addHook(OS_SYMBOLS.trapTakeTime, () => this.#takeTime());
  }

  /** `work` gives the 6502's cycles that it stands for. */
  add(address: number, work: () => number): void {
    const { cpu } = this.#machine;
    this.#addHook(address, () => {
      const cycles = work();
      cpu.s = (cpu.s - COUNT_BYTES) & 0xff;
      this.#owed = cycles;
      cpu.pc = OS_SYMBOLS.trapTakeTime;
      return 'moved';
    });
  }

  #takeTime(): ReturnType<Hook> {
    const { cpu } = this.#machine;
    const left = this.#machine.idle(this.#owed);
    this.#owed = left;
    if (left > 0) return 'idle';
    cpu.s = (cpu.s + COUNT_BYTES) & 0xff;
    cpu.pc = ((cpu.pull() | (cpu.pull() << 8)) + 1) & 0xffff;
    return 'moved';
  }

  get #owed(): number {
    let cycles = 0;
    for (let index = 0; index < COUNT_BYTES; index++)
      cycles |= this.#machine.memory[this.#stacked(index)] << (8 * index);
    return cycles;
  }

  set #owed(cycles: number) {
    for (let index = 0; index < COUNT_BYTES; index++)
      this.#machine.memory[this.#stacked(index)] = cycles >> (8 * index);
  }

  #stacked(index: number): number {
    return STACK_PAGE + ((this.#machine.cpu.s + 1 + index) & 0xff);
  }
}
