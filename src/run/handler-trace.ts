/**
 * Traces a BASIC program's own interrupt handlers, which run between its USR calls. Each is a call, from its first
 * instruction to the RTI. An interrupt that stays in ROM is left out, so a program with no handlers costs nothing.
 */

import type { UsrWatcher } from '../basic/interpreter/index.js';
import { Cpu } from '../cpu/cpu.js';
import { readWord } from '../cpu/words.js';
import type { Machine, MachineObserver } from '../machine/machine.js';
import type { Recorder } from '../trace/recorder.js';
import { watchMachine } from './machine-observers.js';

/** VDSLST to VIMIRQ, and VVBLKI to CDTMA2. The timers' counts lie between. */
const VECTORS = [
  0x200, 0x202, 0x204, 0x206, 0x208, 0x20a, 0x20c, 0x20e, 0x210, 0x212, 0x214, 0x216, 0x222, 0x224, 0x226, 0x228,
];
const BASIC_START = 0xa000;
const RTI = { opcode: 0x40, cycles: 6 };

/** The 6502 as it is about to be. It may go back to a BASIC that runs no instruction, so nobody would be told. */
function afterRti({ memory, a, x, y, s, cycles }: Cpu): Cpu {
  const cpu = Object.assign(new Cpu(memory), { a, x, y, s, cycles: cycles + RTI.cycles });
  cpu.p = (cpu.pull() | 0x20) & ~0x10;
  cpu.pc = cpu.pull() | (cpu.pull() << 8);
  return cpu;
}

export class HandlerTrace implements MachineObserver {
  readonly #machine: Machine;
  readonly #recorder: Recorder;
  #isInUsrCall = false;
  #watched: { readonly kind: string; readonly stack: number; readonly stop: () => void } | undefined;
  #isInHandler = false;

  constructor(machine: Machine, recorder: Recorder) {
    this.#machine = machine;
    this.#recorder = recorder;
  }

  /** The trace of a USR call has the interrupts in it already. */
  readonly usr: UsrWatcher = {
    begin: () => {
      this.#isInUsrCall = true;
      return undefined;
    },
    end: () => this.#leaveUsrCall(),
    abandon: () => this.#leaveUsrCall(),
  };

  /** To be called as the operating system starts on an interrupt. */
  noteInterrupt(kind: 'irq' | 'nmi'): void {
    if (this.#isInUsrCall || this.#watched) return;
    const { memory, cpu } = this.#machine;
    const handlers = VECTORS.map((vector) => readWord(memory, vector));
    if (!handlers.some((handler) => handler !== 0 && handler < BASIC_START)) return;
    this.#watched = { kind, stack: cpu.s, stop: watchMachine(this.#machine, this) };
  }

  instruction(cpu: Cpu): void {
    if (!this.#watched) return;
    const { kind, stack } = this.#watched;
    if (cpu.s > stack) {
      if (this.#isInHandler) this.#recorder.abandonCall(cpu);
      this.#stopWatching();
      return;
    }
    if (!this.#isInHandler && cpu.pc < BASIC_START) {
      this.#isInHandler = true;
      this.#recorder.beginCall({ address: cpu.pc, via: 'interrupt', inputs: { kind } }, cpu);
    }
    if (this.#isInHandler) this.#recorder.instruction(cpu);
    if (cpu.s !== stack || cpu.memory[cpu.pc] !== RTI.opcode) return;
    if (this.#isInHandler) this.#recorder.endCall({}, afterRti(cpu));
    this.#stopWatching();
  }

  interrupt(cpu: Cpu, kind: 'irq' | 'nmi'): void {
    if (this.#isInHandler) this.#recorder.interrupt(cpu, kind);
  }

  read(address: number, value: number): void {
    if (this.#isInHandler) this.#recorder.read(address, value);
  }

  write(address: number, value: number, previous: number): void {
    if (this.#isInHandler) this.#recorder.write(address, value, previous);
  }

  #leaveUsrCall(): void {
    this.#isInUsrCall = false;
  }

  #stopWatching(): void {
    this.#watched?.stop();
    this.#watched = undefined;
    this.#isInHandler = false;
  }
}
