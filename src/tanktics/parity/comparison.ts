/**
 * The parity rule: from the same state, emulated and native must leave all 65,536 bytes equal, and the registers that
 * the contract names, but for the stack below the caller's and the routine's clobbers. Every write of either side is
 * logged, so only those bytes need comparing.
 */

import { STACK_PAGE } from '../../cpu/bus.js';
import { type Cpu, MEMORY_SIZE, type Observer } from '../../cpu/cpu.js';
import { messageOf, ProgramError } from '../../input/errors.js';
import { formatByte } from '../../input/numbers.js';
import { printable } from '../../input/text.js';
import { clobbersOf } from '../routines/clobbers.js';
import type { RoutineName } from '../routines/contracts/contract.js';
import { CONTRACTS } from '../routines/contracts/index.js';
import { type EntryPoint, runEmulated } from '../routines/engines.js';
import type { Rig } from '../routines/rom-set.js';
import type { Routine } from '../routines/routine-memory.js';
import { REGISTERS } from '../routines/variables.js';
import { LOCATIONS, registerLocation } from '../routines/workspace.js';
import { dropPromise } from './port.js';
import { WriteLog } from './write-log.js';

export interface Difference {
  readonly location: number;
  readonly before: number;
  readonly emulated: number;
  readonly native: number;
  /** The last instruction that wrote it, if one did. */
  readonly writer: number | undefined;
}

export interface Mismatch {
  readonly differences: readonly Difference[];
  /** Why one side has no result to compare: it threw, ran on, or broke its contract. */
  readonly fault?: string;
}

interface Exceptions {
  readonly clobbers: ReadonlySet<number>;
  readonly outputRegisters: readonly number[];
}

/** In the fault of a twin that had to be stopped by the clock. */
export const TIMED_OUT = 'did not return in time';

export class Comparison implements Observer {
  /** Of the last emulated run. */
  cycles = 0;
  readonly #rig: Rig;
  readonly #log = new WriteLog();
  readonly #nativeValues = new Uint8Array(LOCATIONS);
  readonly #writers = new Uint16Array(MEMORY_SIZE);
  readonly #exceptions = new Map<RoutineName, Exceptions>();
  readonly #noteWrite = (location: number, previous: number): void => this.#log.note(location, previous);
  #pc = 0;
  #next: Observer | undefined;

  constructor(rig: Rig) {
    this.#rig = rig;
  }

  /** Runs both sides. Memory is left as the emulated one left it, until `undo`. */
  compare(routine: RoutineName, twin: Routine, entry: EntryPoint, observer?: Observer): Mismatch | undefined {
    const { cpu } = this.#rig.atari;
    const { s, cycles } = cpu;
    this.#log.clear();
    for (const register of REGISTERS) this.#log.note(registerLocation(register), this.#rig.workspace.get(register));
    const nativeFault = this.#runNative(twin);
    const emulatedFault = this.#runEmulated(routine, entry, observer);
    this.cycles = cpu.cycles - cycles;
    const stackFault =
      cpu.s === s ? undefined : `it returned with the stack pointer at ${formatByte(cpu.s)}, not ${formatByte(s)}`;
    cpu.s = s;
    const fault = emulatedFault ?? stackFault ?? nativeFault;
    if (fault !== undefined) return { differences: [], fault };
    const differences = this.#differences(routine);
    return differences && { differences };
  }

  /** Puts memory and A, X and Y back as they were before `compare`. */
  undo(): void {
    const { locations, before, count } = this.#log;
    for (let index = 0; index < count; index++) this.#rig.workspace.poke(locations[index], before[locations[index]]);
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

  #runNative(twin: Routine): string | undefined {
    const { workspace } = this.#rig;
    let fault: string | undefined;
    workspace.onWrite = this.#noteWrite;
    try {
      if (dropPromise(twin(workspace))) {
        fault = 'the native side returned a promise, but a routine must finish before it returns';
      }
    } catch (error) {
      fault = `the native side failed: ${printable(messageOf(error))}`;
    }
    workspace.onWrite = undefined;
    for (let index = 0; index < this.#log.count; index++) {
      const location = this.#log.locations[index];
      this.#nativeValues[location] = workspace.peek(location);
      if (location < MEMORY_SIZE) this.#writers[location] = 0;
    }
    this.undo();
    return fault;
  }

  #runEmulated(routine: RoutineName, entry: EntryPoint, observer: Observer | undefined): string | undefined {
    try {
      this.#next = observer;
      runEmulated(this.#rig, routine, entry, this);
      return undefined;
    } catch (error) {
      if (error instanceof ProgramError) return error.message;
      throw error;
    }
  }

  #differences(routine: RoutineName): Difference[] | undefined {
    const { workspace, atari } = this.#rig;
    const { clobbers, outputRegisters } = this.#exceptionsFor(routine);
    let differences: Difference[] | undefined;
    for (let index = 0; index < this.#log.count; index++) {
      const location = this.#log.locations[index];
      const emulated = workspace.peek(location);
      const native = this.#nativeValues[location];
      if (emulated === native || clobbers.has(location)) continue;
      if (location >= STACK_PAGE && location <= STACK_PAGE + atari.cpu.s) continue;
      if (location >= MEMORY_SIZE && !outputRegisters.includes(location)) continue;
      differences ??= [];
      differences.push({
        location,
        before: this.#log.before[location],
        emulated,
        native,
        writer: this.#writers[location] || undefined,
      });
    }
    return differences?.sort((first, second) => first.location - second.location);
  }

  #exceptionsFor(routine: RoutineName): Exceptions {
    let exceptions = this.#exceptions.get(routine);
    if (!exceptions) {
      const storage = CONTRACTS[routine].outputs.flatMap((field) => field.storage);
      exceptions = {
        clobbers: new Set(clobbersOf(routine, this.#rig.rom.layout)),
        outputRegisters: storage.flatMap((part) => ('register' in part ? [registerLocation(part.register)] : [])),
      };
      this.#exceptions.set(routine, exceptions);
    }
    return exceptions;
  }
}
