/**
 * Runs the 6502 and a port from the same state, and holds them to the parity rule. Exempt are the stack below the
 * caller's, the subject's scratch, and the registers that are not its outputs.
 */

import { STACK_PAGE } from '../cpu/bus.js';
import { type Cpu, MEMORY_SIZE, type Observer } from '../cpu/cpu.js';
import type { Atari } from '../firmware/atari.js';
import { ProgramError } from '../input/errors.js';
import { formatByte } from '../input/numbers.js';
import { LOCATIONS, type MachineState, REGISTERS, registerLocation } from './machine-state.js';
import type { Divergence, Outcomes } from './parity-rule.js';
import { divergencesOf } from './parity-rule.js';
import { runPort } from './port-run.js';
import type { Subject } from './subject.js';
import { scratchOf } from './subject.js';
import { WriteLog } from './write-log.js';

export interface Difference extends Divergence<number> {
  /** The last instruction that wrote it, if one did. */
  readonly writer: number | undefined;
}

export interface Mismatch {
  readonly differences: readonly Difference[];
  /** Why one side has no result to compare: it threw, ran on, or broke its contract. */
  readonly fault?: string;
}

/** An Atari, and its memory and registers as a port sees them. */
export interface TestMachine {
  readonly atari: Atari;
  readonly state: MachineState;
}

const NO_ARGUMENTS: readonly number[] = [];

export class Comparison implements Observer {
  /** Of the last emulated run. */
  cycles = 0;
  readonly #atari: Atari;
  readonly #state: MachineState;
  readonly #log = new WriteLog();
  readonly #nativeValues = new Uint8Array(LOCATIONS);
  readonly #writers = new Uint16Array(MEMORY_SIZE);
  readonly #outcomes = new Map<Subject, Outcomes<number>>();
  readonly #noteWrite = (location: number, previous: number): void => this.#log.note(location, previous);
  #pc = 0;
  #next: Observer | undefined;

  constructor({ atari, state }: TestMachine) {
    this.#atari = atari;
    this.#state = state;
  }

  /** Runs both sides. Memory is left as the emulated one left it, until `undo`. */
  compare(
    subject: Subject,
    port: () => unknown,
    observer?: Observer,
    args: readonly number[] = NO_ARGUMENTS,
  ): Mismatch | undefined {
    const { cpu } = this.#atari;
    const { s, cycles } = cpu;
    this.#log.clear();
    for (const register of REGISTERS)
      this.#log.note(registerLocation(register), this.#state.peek(registerLocation(register)));
    const nativeFault = this.#runNative(port);
    const emulatedFault = this.#runEmulated(subject, args, observer);
    this.cycles = cpu.cycles - cycles;
    const stackFault =
      cpu.s === s ? undefined : `it returned with the stack pointer at ${formatByte(cpu.s)}, not ${formatByte(s)}`;
    cpu.s = s;
    const fault = emulatedFault ?? stackFault ?? nativeFault;
    if (fault !== undefined) return { differences: [], fault };
    const differences = divergencesOf(this.#outcomesOf(subject))?.map((divergence) => ({
      ...divergence,
      writer: this.#writers[divergence.location] || undefined,
    }));
    return differences && { differences };
  }

  /** Puts memory and A, X and Y back as they were before `compare`. */
  undo(): void {
    this.#log.undo(this.#state);
  }

  instruction(cpu: Cpu): void {
    this.#pc = cpu.pc;
    this.#next?.instruction(cpu);
  }

  read(address: number, value: number): void {
    this.#next?.read(address, value);
  }

  write(address: number, value: number, previous: number): void {
    this.#next?.write(address, value, previous);
    if (!this.#log.has(address)) {
      this.#log.note(address, previous);
      this.#nativeValues[address] = previous;
    }
    this.#writers[address] = this.#pc;
  }

  #runNative(port: () => unknown): string | undefined {
    const state = this.#state;
    state.onWrite = this.#noteWrite;
    const { fault } = runPort('the native side', port);
    state.onWrite = undefined;
    for (let index = 0; index < this.#log.count; index++) {
      const location = this.#log.locations[index];
      this.#nativeValues[location] = state.peek(location);
      if (location < MEMORY_SIZE) this.#writers[location] = 0;
    }
    this.undo();
    return fault;
  }

  #runEmulated(subject: Subject, args: readonly number[], observer: Observer | undefined): string | undefined {
    const { entry, convention, cycleLimit } = subject;
    try {
      this.#next = observer;
      if (convention === 'usr') this.#atari.usr(entry, args, cycleLimit, this);
      else this.#atari.call(entry, cycleLimit, this);
      return undefined;
    } catch (error) {
      if (error instanceof ProgramError) return `${subject.title ?? subject.name} failed: ${error.message}`;
      throw error;
    }
  }

  #outcomesOf(subject: Subject): Outcomes<number> {
    const known = this.#outcomes.get(subject);
    if (known) return known;
    const places = subject.outputs.flatMap(({ places }) => places);
    const ignored = REGISTERS.filter((name) => !places.some((place) => 'register' in place && place.register === name));
    const exempt = new Set([...scratchOf(subject), ...ignored.map(registerLocation)]);
    const outcomes: Outcomes<number> = {
      written: this.#log,
      before: (location) => this.#log.before[location],
      emulated: (location) => this.#state.peek(location),
      native: (location) => this.#nativeValues[location],
      isExempt: (location) =>
        exempt.has(location) || (location >= STACK_PAGE && location <= STACK_PAGE + this.#atari.cpu.s),
    };
    this.#outcomes.set(subject, outcomes);
    return outcomes;
  }
}
