/**
 * On the whole machine, the operating system and interrupts are 6502 code like any other. This shows a `CallWatcher`
 * only the call's own: a stay in the OS ROM becomes one visit, and what an interrupt writes is an outside change.
 */

import type { Cpu } from '../../cpu/cpu.js';
import { OPCODES } from '../../cpu/opcodes.js';
import { readWord } from '../../cpu/words.js';
import { RAM_END } from '../../firmware/locations.js';
import type { Machine, MachineObserver } from '../../machine/machine.js';
import { WRITE_PROTECTED } from '../../machine/memory-map.js';
import type { CallWatcher } from './call-watcher.js';
import { serviceNameAt } from './service-names.js';

const RETURN_ADDRESS_BYTES = 2;

export class OwnCode implements MachineObserver {
  readonly #machine: Machine;
  readonly #watcher: CallWatcher;
  /** Each is over when the stack is back up to here. */
  #interruptEndsAt: number | undefined;
  #visitEndsAt: number | undefined;

  constructor(machine: Machine, watcher: CallWatcher) {
    this.#machine = machine;
    this.#watcher = watcher;
    // An interrupt may come before the first instruction.
    watcher.instruction(machine.cpu);
  }

  instruction(cpu: Cpu): void {
    this.#follow(cpu);
    if (!this.#isOwn) return;
    // A visit begins at the jump, since a fast disk's entry is served with no instruction of its own.
    const opcode = OPCODES[cpu.memory[cpu.pc]];
    const isJump = opcode?.mode === 'absolute' && (opcode.mnemonic === 'JSR' || opcode.mnemonic === 'JMP');
    if (!isJump) return;
    const target = readWord(cpu.memory, (cpu.pc + 1) & 0xffff);
    if (this.#isInOs(target))
      this.#beginVisit(target, opcode.mnemonic === 'JSR' ? cpu.s : cpu.s + RETURN_ADDRESS_BYTES);
  }

  interrupt(cpu: Cpu): void {
    this.#follow(cpu);
    this.#interruptEndsAt ??= cpu.s;
  }

  read(address: number, value: number): void {
    if (this.#isOwn) this.#watcher.read(address, value);
  }

  write(address: number, value: number, previous: number): void {
    if (this.#isOwn) this.#watcher.write(address, value, previous);
    else if (this.#interruptEndsAt !== undefined) this.#watcher.excuse(address, value);
  }

  get #isOwn(): boolean {
    return this.#interruptEndsAt === undefined && this.#visitEndsAt === undefined;
  }

  #follow({ s, pc }: Cpu): void {
    if (this.#interruptEndsAt !== undefined && s < this.#interruptEndsAt) return;
    this.#interruptEndsAt = undefined;
    if (this.#visitEndsAt === undefined) {
      if (this.#isInOs(pc)) this.#beginVisit(pc, s + RETURN_ADDRESS_BYTES);
    } else if (s >= this.#visitEndsAt && !this.#isInOs(pc)) {
      this.#visitEndsAt = undefined;
      this.#watcher.endVisit();
    }
  }

  #beginVisit(address: number, endsAt: number): void {
    this.#visitEndsAt = endsAt;
    this.#watcher.beginVisit(serviceNameAt(this.#machine.memory, address));
  }

  #isInOs(address: number): boolean {
    return address >= RAM_END && (this.#machine.chips.map.guards[address >> 8] & WRITE_PROTECTED) !== 0;
  }
}
