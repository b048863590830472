/** Lets several parts act at one address, as a ROM may have two entries in one place. */

import { IRQ_VECTOR, NMI_VECTOR } from '../../cpu/cycle-bus.js';
import { readWord } from '../../cpu/words.js';
import { OPERATIONS, type Operation } from '../../firmware/cio/handler-tables.js';
import type { Hook, Machine } from '../../machine/machine.js';

/** The handlers' tables, which lie in the same place in every operating system. */
export const EDITRV: number = 0xe400;
export const KEYBDV: number = 0xe420;
export const OS_START: number = 0xc000;

export class OsHooks {
  readonly #machine: Machine;
  readonly #hooks = new Map<number, Hook>();

  /** To be made at power-on, while the operating system's ROM is in view. */
  constructor(machine: Machine) {
    this.#machine = machine;
  }

  /** Hooks run in the order of their adding, and only while the ROM's instruction is there, or a copy of it. */
  add(address: number, hook: Hook): void {
    const { memory } = this.#machine;
    const [opcode, operand] = [memory[address], memory[(address + 1) & 0xffff]];
    const earlier = this.#hooks.get(address);
    const chained: Hook = () => {
      if (memory[address] !== opcode || memory[(address + 1) & 0xffff] !== operand) return 'run';
      const verdict = earlier?.() ?? 'run';
      return verdict === 'run' ? hook() : verdict;
    };
    this.#hooks.set(address, chained);
    this.#machine.hook(address, chained);
  }

  addToInterrupts(listener: (kind: 'irq' | 'nmi') => void): void {
    for (const kind of ['irq', 'nmi'] as const) {
      this.add(readWord(this.#machine.memory, kind === 'irq' ? IRQ_VECTOR : NMI_VECTOR), () => {
        listener(kind);
        return 'run';
      });
    }
  }

  /** Gives the routine's address. */
  addToHandler(table: number, operation: Operation, hook: Hook): number {
    const routine = (readWord(this.#machine.memory, table + 2 * OPERATIONS.indexOf(operation)) + 1) & 0xffff;
    this.add(routine, hook);
    return routine;
  }
}
