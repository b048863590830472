/** Replays a recording against a port, and gives a verdict for each address that was called. */

import { rulesOf } from '../replay/expectation.js';
import { judgeCall, TOO_MANY_EVENTS } from '../replay/judge-call.js';
import { nameDifferences } from '../replay/named-differences.js';
import { functionForCall, type PortExports, particularFunction } from '../replay/port-lookup.js';
import { routineOfCall } from '../routine/infer.js';
import type { RecordedProgram } from '../routine/recorded-routine.js';
import { formatSpan, spansOf } from '../spans.js';
import type { CallKind, RecordedCall } from './call.js';
import type { CallMismatch, CallOutcome, Guard } from './outcome.js';

/** A client's knowledge of which recorded calls go to routines that it has subjects for. */
export interface KnownRoutines<Name extends string> {
  /** Is told of every call, in order. Gives the routine that it went to, if it knows it. */
  follow(call: RecordedCall): Name | undefined;
  /** Of the call last followed. Nothing if the port has no function of that name. */
  replay(call: RecordedCall, name: Name, guard: Guard): CallOutcome | undefined;
}

export interface ReplayOptions<Name extends string = string> {
  /** Inferred from the same calls. It gives the names, and says which registers count. */
  readonly program?: RecordedProgram;
  readonly known?: KnownRoutines<Name>;
  readonly guard?: Guard;
}

export interface ReplayVerdict<Name extends string = string> {
  readonly address: number;
  /** Of the first call. */
  readonly kind: CallKind;
  readonly routine?: Name;
  /** `partial`: some calls agreed, and the rest are unchecked. */
  readonly status: 'agreed' | 'partial' | 'failed' | 'unchecked';
  readonly calls: number;
  readonly agreed: number;
  readonly lines: readonly number[];
  /** Addresses as `$0600` or `$0600-$0603`, over all the calls. */
  readonly reads: readonly string[];
  readonly writes: readonly string[];
  readonly scratch: readonly string[];
  readonly services: readonly string[];
  readonly cycles: { readonly least: number; readonly most: number };
  /** The first. Later calls to the address are not tried. */
  readonly mismatch?: CallMismatch;
  readonly uncheckedBecause?: string;
}

function addAll<Item>(set: Set<Item>, items: Iterable<Item>): void {
  for (const item of items) set.add(item);
}

class Tally<Name extends string> {
  readonly #lines = new Set<number>();
  readonly #reads = new Set<number>();
  readonly #writes = new Set<number>();
  readonly #scratch = new Set<number>();
  readonly #services = new Set<string>();
  readonly #cycles = { least: Number.POSITIVE_INFINITY, most: 0 };
  #routine: Name | undefined;
  #kind: CallKind | undefined;
  #calls = 0;
  #agreed = 0;
  #mismatch: CallMismatch | undefined;
  #uncheckedBecause: string | undefined;

  add(call: RecordedCall, routine: Name | undefined, replay: () => CallOutcome): void {
    this.#calls++;
    this.#kind ??= call.state?.kind;
    this.#routine ??= routine;
    this.#lines.add(call.line);
    addAll(this.#reads, call.reads.keys());
    addAll(this.#writes, call.writes.keys());
    for (const [address] of call.hardware) this.#reads.add(address);
    for (const { name } of call.services) this.#services.add(name);
    this.#cycles.least = Math.min(this.#cycles.least, call.cycles);
    this.#cycles.most = Math.max(this.#cycles.most, call.cycles);
    if (this.#mismatch) return;
    const { disagreement, uncheckedBecause, scratch = [] } = replay();
    addAll(this.#scratch, scratch);
    if (disagreement) this.#mismatch = { call: call.number, line: call.line, args: call.args, ...disagreement };
    else if (uncheckedBecause) this.#uncheckedBecause ??= uncheckedBecause;
    else this.#agreed++;
  }

  verdictFor(address: number): ReplayVerdict<Name> {
    const [reads, writes, scratch] = [this.#reads, this.#writes, this.#scratch].map((all) =>
      spansOf(all).map(formatSpan),
    );
    return {
      address,
      kind: this.#kind ?? 'usr',
      routine: this.#routine,
      status: this.#status(),
      calls: this.#calls,
      agreed: this.#agreed,
      lines: [...this.#lines].sort((first, second) => first - second),
      reads,
      writes,
      scratch,
      services: [...this.#services],
      cycles: this.#cycles,
      mismatch: this.#mismatch,
      uncheckedBecause: this.#uncheckedBecause,
    };
  }

  #status(): ReplayVerdict['status'] {
    if (this.#mismatch) return 'failed';
    if (this.#agreed === 0) return 'unchecked';
    return this.#agreed === this.#calls ? 'agreed' : 'partial';
  }
}

/** `port` is a module's exports: `usr1536` for an address, `line30` for the calls of a line, `usr` for all. */
export function replayRecording<Name extends string = string>(
  calls: Iterable<RecordedCall>,
  port: PortExports,
  options: ReplayOptions<Name> = {},
): ReplayVerdict<Name>[] {
  const { program, known, guard = (work) => work() } = options;
  const replay = (call: RecordedCall, name: Name | undefined): CallOutcome => {
    if (call.incomplete) return { uncheckedBecause: TOO_MANY_EVENTS };
    const site = { ...call, kind: call.state?.kind ?? 'usr' };
    // A routine's name is more particular than the function for all calls.
    const outcome = name && !particularFunction(port, site) && known?.replay(call, name, guard);
    if (outcome) return outcome;
    const own = functionForCall(port, site);
    if (!own) return { uncheckedBecause: 'the port has no function' };
    const routine = program && routineOfCall(program, call);
    const judged = judgeCall(call, own, { guard, rules: routine && rulesOf(routine) });
    if (!routine || !judged.disagreement) return judged;
    return { ...judged, disagreement: nameDifferences(judged.disagreement, routine, program.names) };
  };
  const tallies = new Map<number, Tally<Name>>();
  for (const call of calls) {
    const name = known?.follow(call);
    const tally = tallies.get(call.address) ?? new Tally<Name>();
    tallies.set(call.address, tally);
    tally.add(call, name, () => replay(call, name));
  }
  return [...tallies].sort(([first], [second]) => first - second).map(([address, tally]) => tally.verdictFor(address));
}
