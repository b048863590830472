/** Sorts the calls of a recording into routines as they go by, and keeps what they show of the whole program. */

import { MEMORY_SIZE } from '../../../cpu/bus.js';
import { InputError } from '../../../input/errors.js';
import { formatAddress } from '../../../input/numbers.js';
import type { WholeCall } from '../../recording/call.js';
import type { MemorySnapshot } from '../../recording/memory-snapshot.js';
import { fixedStoreOf } from '../code.js';
import type { CodeView } from '../flow/code-view.js';
import { type CallTrace, traceCall } from './call-trace.js';
import { RoutineEvidence } from './routine-evidence.js';

const MOST_ROUTINES_AT_AN_ADDRESS = 256;

export class ProgramEvidence {
  /** Where USR calls came back to. BASIC uses no register there. */
  readonly usrReturns: Set<number> = new Set();
  readonly #routines = new Map<string, RoutineEvidence[]>();
  /** The number of the last call in or before which each byte changed. */
  readonly #changedBy = new Float64Array(MEMORY_SIZE);
  #latest: MemorySnapshot | undefined;

  /** By address, and then in the order in which they were first called. */
  get routines(): RoutineEvidence[] {
    const all = [...this.#routines.values()].flat();
    return all.sort(({ first: a }, { first: b }) => a.address - b.address || a.number - b.number);
  }

  add(call: WholeCall): void {
    const { kind, memory, exit } = call.state;
    const trace = traceCall(call);
    this.#routineOf(call, trace).add(call, trace);
    if (kind === 'usr') this.usrReturns.add(exit.pc);
    for (const address of memory.differencesFrom(this.#latest ?? memory)) this.#changedBy[address] = call.number;
    for (const address of call.writes.keys()) this.#changedBy[address] = call.number;
    this.#latest = memory;
  }

  /** Whether a byte has stayed as it was since before a routine's first call. */
  isConstantFor(routine: RoutineEvidence, address: number): boolean {
    const hasChanged = this.#changedBy[address] > routine.first.number;
    return !hasChanged && !routine.differing.has(address) && !routine.after.has(address);
  }

  /** For each routine, in order. An operand that any of them stores into is modified for all. */
  views(): CodeView[] {
    const { routines } = this;
    const stores = new Set<number | undefined>();
    for (const routine of routines) {
      for (const [instruction] of routine.ran.values()) stores.add(fixedStoreOf(instruction));
    }
    return routines.map((routine) => {
      const { ran, jumps, resumes, serviceNames, before, after, differing } = routine;
      const { memory, system } = routine.first.state;
      const changes = (address: number): boolean =>
        differing.has(address) || after.has(address) || (stores.has(address) && !ran.has(address));
      return { ran, jumps, resumes, serviceNames, memory, system, changes, wasRead: (at) => before.has(at) };
    });
  }

  #routineOf(call: WholeCall, trace: CallTrace): RoutineEvidence {
    const key = `${call.state.kind} ${call.address}`;
    const known = this.#routines.get(key) ?? [];
    const fitting = known.findLast((routine) => routine.fits(call, trace));
    if (fitting) return fitting;
    if (known.length === MOST_ROUTINES_AT_AN_ADDRESS) {
      throw new InputError(
        `over ${known.length} different routines lay at ${formatAddress(call.address)}: record again without that one`,
      );
    }
    const routine = new RoutineEvidence(call);
    this.#routines.set(key, [...known, routine]);
    return routine;
  }
}
