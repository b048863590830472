/** The running machine as a port's function works on it in one call: through a journal, and on the machine's clock. */

import { MEMORY_SIZE, STACK_PAGE } from '../../cpu/bus.js';
import { INTERRUPT } from '../../cpu/flags.js';
import type { Registers } from '../../cpu/state.js';
import { pushWord } from '../../cpu/subroutines.js';
import { grouped } from '../../input/numbers.js';
import { quoted } from '../../input/text.js';
import type { Runner } from '../../run/runner.js';
import { isHardware } from '../recording/address-space.js';
import type { ServiceRegisters } from '../recording/call.js';
import { serviceAddressOf } from '../recording/service-names.js';
import { MOST_STEPS, PEEK, POKE, PortJournal, SYSTEM } from './journal.js';
import { PortTime } from './port-time.js';

export type NativeRun = Pick<Runner, 'machine' | 'noteLook'>;

/** Where the 6502 stands while a port waits: a hook among the hardware's registers, where no code can be. */
export const PORT_WAITS_AT: number = 0xd7f0;

/** Why the function was thrown out of. It holds even if the port catches what is thrown. */
export type Halt = { readonly for: 'time' | 'system' | 'skip' } | { readonly for: 'fault'; readonly fault: string };

export const UNREPEATABLE: string =
  'the port did not do the same again after a wait: it must keep nothing of its own that changes in a call';

/** Made once, since its stack is never wanted. */
const HALTED = new Error('the port has been stopped');

export class NativeMachine {
  /** The port's own. */
  registers: Registers;
  halt: Halt | undefined;
  leftFor: number | undefined;
  /** Whether the machine is any different for the call so far. */
  hasActed = false;
  readonly journal: PortJournal = new PortJournal();
  readonly time: PortTime = new PortTime();
  readonly #run: NativeRun;
  readonly #entry: Readonly<Registers>;
  /** Whether the next access has been charged for, by a run of the function that then had to wait. */
  #isPaid = false;

  constructor(run: NativeRun, entry: Readonly<Registers>) {
    this.#run = run;
    this.#entry = entry;
    this.registers = { ...entry };
  }

  /** Before each run of the function. */
  rewind(): void {
    const { a, x, y, p } = this.#run.machine.cpu;
    if (this.halt?.for === 'system') this.journal.add(SYSTEM, a | (x << 8) | (y << 16) | (p << 24));
    this.journal.rewind();
    this.registers = { ...this.#entry };
    this.halt = this.leftFor = undefined;
  }

  peek(address: number): number {
    this.#check(address);
    if (this.journal.isReplaying) return this.#replay(PEEK | address);
    const { machine } = this.#run;
    this.#spend(!this.#isPaid && this.time.read(address));
    this.#run.noteLook(address);
    const value = isHardware(address) ? machine.read(address) : machine.memory[address];
    this.journal.add(PEEK | address, value);
    return value;
  }

  poke(address: number, value: number): void {
    this.#check(address);
    if (!Number.isInteger(value)) this.fail(`the port poked ${quoted(String(value))}, which is not a whole number`);
    if (this.journal.isReplaying) {
      if (this.#replay(POKE | address) !== (value & 0xff)) this.fail(UNREPEATABLE);
      return;
    }
    this.#spend(!this.#isPaid && this.time.write(address));
    this.#run.machine.poke(address, value);
    this.hasActed = true;
    this.journal.add(POKE | address, value & 0xff);
  }

  pull(): number {
    const value = this.peek(STACK_PAGE + ((this.registers.s + 1) & 0xff));
    this.registers.s = (this.registers.s + 1) & 0xff;
    return value;
  }

  push(value: number): void {
    this.poke(STACK_PAGE + this.registers.s, value);
    this.registers.s = (this.registers.s - 1) & 0xff;
  }

  system(name: string, given: Partial<ServiceRegisters>): ServiceRegisters {
    const address = this.entryNamed(name);
    if (this.journal.isReplaying) {
      const answer = this.#replay(SYSTEM);
      return { a: answer & 0xff, x: (answer >> 8) & 0xff, y: (answer >> 16) & 0xff, p: answer >>> 24 };
    }
    const { cpu } = this.#run.machine;
    Object.assign(cpu, this.registers, { pc: address });
    for (const register of ['a', 'x', 'y', 'p'] as const) cpu[register] = (given[register] ?? cpu[register]) & 0xff;
    pushWord(cpu, PORT_WAITS_AT - 1);
    this.hasActed = true;
    return this.stop({ for: 'system' });
  }

  entryNamed(name: string): number {
    if (this.halt) throw HALTED;
    const address = serviceAddressOf(this.#run.machine.memory, String(name));
    return address ?? this.fail(`the operating system has no entry ${quoted(String(name))}`);
  }

  /** Lets the time that is owed go by, and says whether an interrupt or the end of the run came first. */
  isCutShort(): boolean {
    this.time.owed = this.#run.machine.idle(this.time.owed);
    return this.time.owed > 0;
  }

  fail(fault: string): never {
    return this.stop({ for: 'fault', fault });
  }

  stop(halt: Halt): never {
    this.halt ??= halt;
    throw HALTED;
  }

  #spend(isDue: boolean): void {
    if (this.journal.steps >= MOST_STEPS) {
      this.fail(`the port made ${grouped(MOST_STEPS)} reads and writes in one call without returning`);
    }
    this.#isPaid = false;
    if (!isDue) return;
    const { cpu } = this.#run.machine;
    cpu.p = (cpu.p & ~INTERRUPT) | (this.registers.p & INTERRUPT);
    if (!this.isCutShort()) return;
    this.#isPaid = true;
    Object.assign(cpu, this.registers, { pc: PORT_WAITS_AT });
    this.stop({ for: 'time' });
  }

  #replay(step: number): number {
    return this.journal.replay(step) ?? this.fail(UNREPEATABLE);
  }

  #check(address: number): void {
    if (this.halt) throw HALTED;
    if (Number.isInteger(address) && address >= 0 && address < MEMORY_SIZE) return;
    this.fail(`the port used ${quoted(String(address))} as an address`);
  }
}
