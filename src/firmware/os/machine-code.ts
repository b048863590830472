/** Runs the 6502 and serves the entries into the operating system. ROM holds only JAM, so it stops at each of them. */

import type { Cpu, Observer, Registers } from '../../cpu/cpu.js';
import { CARRY, NEGATIVE, ZERO } from '../../cpu/flags.js';
import { ProgramError } from '../../input/errors.js';
import { formatAddress } from '../../input/numbers.js';
import { type Atari, RETURN_ADDRESS } from '../atari.js';
import { AtariError } from '../errors.js';
import { describeMissingEntry } from './missing-entries.js';

export interface Service {
  readonly name: string;
  /** Does the work, and leaves the 6502 where it goes next. */
  run(): void;
}

/** Every entry takes some time, so that a loop made only of entries still meets its limit. */
const ENTRY_CYCLES = 12;
/** Routines that call each other through the operating system without end overflow the 6502's stack before this. */
const DEEPEST_ASIDE = 128;

export class RomEntries {
  readonly #atari: Atari;
  readonly #services = new Map<number, Service>();
  #depth = 0;

  constructor(atari: Atari) {
    this.#atari = atari;
  }

  serve(address: number, name: string, work: () => void): void {
    const run = (): void => {
      work();
      this.#atari.clock.spend(ENTRY_CYCLES);
    };
    this.#services.set(address, { name, run });
  }

  /** Runs until the budget is spent, the call returns, or the 6502 reaches an entry, whose service it then gives. */
  runToEntry(budget: number, what: string, observer?: Observer): Service | undefined {
    const { cpu } = this.#atari;
    if (cpu.run(budget, RETURN_ADDRESS, observer) !== 'unknown-opcode') return undefined;
    const service = this.#services.get(cpu.pc);
    if (service) return service;
    throw new ProgramError(`${what} ${describeMissingEntry(cpu.pc) ?? this.#atari.whyStopped()}`);
  }

  /** Calls a subroutine on the operating system's own account, and gives the registers that it returns with. */
  callAside(what: string, address: number, cycleLimit: number, registers: Partial<Registers> = {}): Registers {
    return this.runAside(what, address, cycleLimit, (cpu) => {
      Object.assign(cpu, registers);
      pushWord(cpu, RETURN_ADDRESS - 1);
    });
  }

  /** Runs code unobserved, once `prepare` has stacked its way to RETURN_ADDRESS. It takes time, but the CPU is put back. */
  runAside(what: string, address: number, cycleLimit: number, prepare: (cpu: Cpu) => void): Registers {
    const { cpu, clock } = this.#atari;
    const before = processorState(cpu);
    const deadline = clock.cycles + cycleLimit;
    const title = `${what} at ${formatAddress(address)}`;
    if (this.#depth === DEEPEST_ASIDE) throw new ProgramError(`${title} calls itself without end`);
    this.#depth++;
    try {
      prepare(cpu);
      cpu.pc = address;
      while (cpu.pc !== RETURN_ADDRESS) {
        if (clock.cycles >= deadline) throw new ProgramError(`${title} did not return within ${cycleLimit} cycles`);
        this.runToEntry(deadline - clock.cycles, title)?.run();
      }
      return processorState(cpu);
    } finally {
      this.#depth--;
      clock.spend(cpu.cycles - before.cycles);
      Object.assign(cpu, before);
    }
  }
}

export interface ProcessorState extends Registers {
  readonly cycles: number;
  readonly instructions: number;
}

export function processorState({ a, x, y, s, p, pc, cycles, instructions }: ProcessorState): ProcessorState {
  return { a, x, y, s, p, pc, cycles, instructions };
}

export function pushWord(cpu: Cpu, word: number): void {
  cpu.push(word >> 8);
  cpu.push(word & 0xff);
}

export function pullWord(cpu: Cpu): number {
  return cpu.pull() | (cpu.pull() << 8);
}

export function returnFromSubroutine(cpu: Cpu): void {
  cpu.pc = (pullWord(cpu) + 1) & 0xffff;
}

/** Returns as CIO and its handlers do: the status of `work`, or the number of its error, in Y and the flags. */
export function returnWithStatus(cpu: Cpu, work: () => number): void {
  try {
    cpu.y = work();
  } catch (error) {
    if (!(error instanceof AtariError)) throw error;
    cpu.y = error.code;
  }
  cpu.p = (cpu.p & ~(NEGATIVE | ZERO)) | (cpu.y & NEGATIVE) | CARRY;
  returnFromSubroutine(cpu);
}
