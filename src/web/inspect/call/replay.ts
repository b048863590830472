/** A spare Atari on which a call to our routines is made again, both ways, from the state that it first had. */

import type { Registers } from '../../../cpu/cpu.js';
import { formatByte } from '../../../input/numbers.js';
import type { Mismatch } from '../../../parity/comparison.js';
import { nameOrAddress } from '../../../parity/names.js';
import { RoutineComparison } from '../../../tanktics/parity/routine-checks.js';
import { linkAddress, type RoutineName } from '../../../tanktics/routines/contracts/contract.js';
import type { EntryPoint } from '../../../tanktics/routines/engines.js';
import { NATIVE_ROUTINES } from '../../../tanktics/routines/native/index.js';
import { unmetNeed } from '../../../tanktics/routines/precondition.js';
import { RECONSTRUCTION } from '../../../tanktics/routines/reconstruction.generated.js';
import { createRig } from '../../../tanktics/routines/rom-set.js';
import { symbolsOf } from '../../../tanktics/routines/symbols.js';
import { contractFields } from '../../../tanktics/routines/traced-engine.js';
import type { Fields, TraceEvent } from '../../../trace/events.js';
import { Recorder } from '../../../trace/recorder.js';
import { SymbolTable } from '../../../trace/symbol-table.js';
import { ownLoadAddress } from './own-code.js';
import type { CallRecord, Verdict } from './record.js';

export interface Entrance {
  readonly routine: RoutineName;
  readonly entry: EntryPoint;
  /** At the first instruction. */
  readonly registers: Registers;
}

/** The return address, and from BASIC the count of arguments. */
export const STACKED_BYTES: Readonly<Record<EntryPoint, number>> = { basic: 3, code: 2 };

function verdictOf(mismatch: Mismatch | undefined): Verdict {
  return mismatch ? 'mismatch' : 'match';
}

export class Replay {
  readonly #rig = createRig(RECONSTRUCTION);
  readonly #comparison = new RoutineComparison(this.#rig);
  readonly #readFields = contractFields(this.#rig.workspace);

  /** Outside its precondition a routine promises nothing, so there is nothing to compare. */
  accepts(memory: Uint8Array, entrance: Entrance): boolean {
    this.#set(memory, entrance);
    return unmetNeed(entrance.routine, this.#rig.workspace) === undefined;
  }

  verdict(memory: Uint8Array, entrance: Entrance): Verdict {
    this.#set(memory, entrance);
    return verdictOf(this.#comparison.compare(entrance.routine, NATIVE_ROUTINES[entrance.routine], entrance.entry));
  }

  record(memory: Uint8Array, entrance: Entrance): CallRecord {
    const { routine, entry } = entrance;
    const { cpu } = this.#rig.atari;
    const symbols = symbolsOf(RECONSTRUCTION.layout, ownLoadAddress(memory) ?? 0);
    const events: TraceEvent[] = [];
    const recorder = new Recorder(symbols, (event) => events.push(event));
    recorder.readFields = this.#readFields;
    this.#set(memory, entrance);
    recorder.beginCall({ address: linkAddress(routine), name: routine }, cpu);
    // What came before the call only loads the memory that the record has already.
    events.splice(0, events.length - 1);
    const mismatch = this.#comparison.compare(routine, NATIVE_ROUTINES[routine], entry, recorder);
    recorder.endCall({}, cpu);
    const emulated = this.#outputs(routine);
    const faults = (mismatch?.differences ?? []).map(
      ({ location, emulated, native }) =>
        `${nameOrAddress(symbols, location)}: emulated ${formatByte(emulated)}, native ${formatByte(native)}`,
    );
    if (mismatch?.fault) faults.push(mismatch.fault);
    const native = mismatch?.fault ? {} : this.#nativeOutputs(memory, entrance);
    const parity = { verdict: verdictOf(mismatch), emulated, native, faults };
    return { memory, within: [], events, symbols: new SymbolTable(symbols), parity };
  }

  #nativeOutputs(memory: Uint8Array, entrance: Entrance): Fields {
    this.#set(memory, entrance);
    NATIVE_ROUTINES[entrance.routine](this.#rig.workspace);
    return this.#outputs(entrance.routine);
  }

  #outputs(routine: RoutineName): Fields {
    return this.#readFields(routine, 'outputs') ?? {};
  }

  #set(memory: Uint8Array, { entry, registers }: Entrance): void {
    const { atari } = this.#rig;
    atari.memory.set(memory);
    Object.assign(atari.cpu, registers, { s: (registers.s + STACKED_BYTES[entry]) & 0xff });
  }
}
