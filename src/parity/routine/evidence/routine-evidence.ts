/** All that is kept of the calls of one routine. It grows with the code and the data, and not with the number of calls. */

import { decode, type Instruction } from '../../../cpu/disassemble.js';
import type { CallState, WholeCall } from '../../recording/call.js';
import type { MemorySnapshot } from '../../recording/memory-snapshot.js';
import { callersOf } from '../contract/callers.js';
import type { AddressPair, CallTrace } from './call-trace.js';
import { SeenValues } from './seen-values.js';

/** Past this many chains of callers, everything is taken to be live. */
const MOST_CALLERS = 256;

/** Gives whether any was new. */
function addPairs(sets: Map<number, Set<number>>, pairs: Iterable<AddressPair>): boolean {
  let isNew = false;
  for (const pair of pairs) {
    const set = sets.get(pair >>> 16) ?? new Set();
    if (set.size === 0) sets.set(pair >>> 16, set);
    isNew = set.size < set.add(pair & 0xffff).size || isNew;
  }
  return isNew;
}

export class RoutineEvidence {
  readonly ran: Map<number, Instruction[]> = new Map();
  readonly jumps: Map<number, Set<number>> = new Map();
  readonly resumes: Map<number, Set<number>> = new Map();
  readonly accesses: Map<number, Set<number>> = new Map();
  readonly serviceNames: Map<number, string> = new Map();
  readonly before: SeenValues = new SeenValues();
  readonly after: SeenValues = new SeenValues();
  /** Bytes that were not the same at the start of every call. */
  readonly differing: Set<number> = new Set();
  readonly lines: Set<number> = new Set();
  readonly argumentCounts: Set<number> = new Set();
  readonly samples: WholeCall[] = [];
  readonly first: WholeCall;
  callCount = 0;
  readonly #exits = new Map<string, CallState>();
  #latest: MemorySnapshot;

  constructor(first: WholeCall) {
    this.first = first;
    this.#latest = first.state.memory;
  }

  /** A call for each chain of callers. Nothing if there were too many to keep. */
  get exits(): readonly CallState[] | undefined {
    return this.#exits.size > MOST_CALLERS ? undefined : [...this.#exits.values()];
  }

  /** Whether a call is of this code. Other operands do not make other code, nor do opcodes that the routine changes. */
  fits(call: WholeCall, trace: CallTrace): boolean {
    const [own, other] = [this.first.state.memory, call.state.memory];
    const isSame = (address: number): boolean =>
      own.at(address) === other.at(address) || (address !== call.address && this.#isPatched(call, address));
    for (const pair of trace.ran.keys()) if (!isSame(pair >>> 16)) return false;
    for (const address of this.ran.keys()) if (!isSame(address)) return false;
    return true;
  }

  add(call: WholeCall, trace: CallTrace): void {
    const { memory, entry, exit } = call.state;
    const news = [
      this.#addInstructions(trace),
      addPairs(this.jumps, trace.jumps),
      addPairs(this.resumes, trace.resumes),
      this.argumentCounts.size < this.argumentCounts.add(call.args.length).size,
    ];
    addPairs(this.accesses, trace.accesses);
    // The first call, the second, the fourth and so on give a spread of data, however many there are.
    const isDue = (this.callCount & ++this.callCount) === 0;
    if (isDue || news.includes(true)) this.samples.push(call);

    for (const [index, address] of trace.visited.entries()) {
      if (index < call.services.length) this.serviceNames.set(address, call.services[index].name);
    }
    this.before.add(call.reads, memory, entry, call.args);
    this.after.add(call.writes, memory, exit);
    for (const address of memory.differencesFrom(this.#latest)) this.differing.add(address);
    this.#latest = memory;
    if (call.line >= 0) this.lines.add(call.line);
    if (call.state.kind === 'jsr' && this.#exits.size <= MOST_CALLERS) {
      this.#exits.set(callersOf(call.state).join(), call.state);
    }
  }

  #isPatched(call: WholeCall, address: number): boolean {
    return call.writes.has(address) || this.after.has(address);
  }

  #addInstructions({ ran }: CallTrace): boolean {
    let isNew = false;
    for (const [pair, bytes] of ran) {
      const address = pair >>> 16;
      const known = this.ran.get(address);
      if (known?.some(({ opcode }) => opcode.code === (bytes & 0xff))) continue;
      const instruction = decode([bytes & 0xff, (bytes >> 8) & 0xff, bytes >> 16], 0, address);
      if (instruction) this.ran.set(address, [...(known ?? []), instruction]);
      isNew ||= instruction !== undefined;
    }
    return isNew;
  }
}
