/** Replays a recording against a port, and gives a verdict for each address that was called. */

import { portOf } from '../../tanktics/parity/port.js';
import { RoutineReplay } from '../../tanktics/parity/recording/routine-replay.js';
import type { RoutineName } from '../../tanktics/routines/contracts/contract.js';
import { RECONSTRUCTION } from '../../tanktics/routines/reconstruction.generated.js';
import type { RomSet } from '../../tanktics/routines/rom-set.js';
import { formatSpan, spansOf } from './address-spans.js';
import type { RecordedCall } from './call.js';
import { MOST_EVENTS } from './call-watcher.js';
import type { CallOutcome, Disagreement, Guard } from './outcome.js';
import { functionFor, usrPortOf } from './usr-port.js';
import { replayUsr } from './usr-replay.js';

export interface VerifyCallsOptions {
  /** A module's exports: `usr1536`, `line30`, `usr`, or the sixteen routines by name. */
  readonly port?: Readonly<Record<string, unknown>>;
  /** Names the variables for the sixteen routines. */
  readonly rom?: RomSet;
  readonly guard?: Guard;
}

export interface CallMismatch extends Disagreement {
  readonly call: number;
  readonly line: number;
  readonly args: readonly number[];
}

export interface AddressVerdict {
  readonly address: number;
  readonly routine?: RoutineName;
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

class Tally {
  readonly #lines = new Set<number>();
  readonly #reads = new Set<number>();
  readonly #writes = new Set<number>();
  readonly #scratch = new Set<number>();
  readonly #services = new Set<string>();
  readonly #cycles = { least: Number.POSITIVE_INFINITY, most: 0 };
  #routine: RoutineName | undefined;
  #calls = 0;
  #agreed = 0;
  #mismatch: CallMismatch | undefined;
  #uncheckedBecause: string | undefined;

  add(call: RecordedCall, routine: RoutineName | undefined, replay: () => CallOutcome): void {
    this.#calls++;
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

  verdictFor(address: number): AddressVerdict {
    const [reads, writes, scratch] = [this.#reads, this.#writes, this.#scratch].map((all) =>
      spansOf(all).map(formatSpan),
    );
    return {
      address,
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

  #status(): AddressVerdict['status'] {
    if (this.#mismatch) return 'failed';
    if (this.#agreed === 0) return 'unchecked';
    return this.#agreed === this.#calls ? 'agreed' : 'partial';
  }
}

export function verifyCalls(calls: Iterable<RecordedCall>, options: VerifyCallsOptions = {}): AddressVerdict[] {
  const { port = {}, rom = RECONSTRUCTION, guard = (work) => work() } = options;
  const [usrPort, namedPort] = [usrPortOf(port), portOf(port)];
  const routines = new RoutineReplay(rom);
  const replay = (call: RecordedCall, name: RoutineName | undefined): CallOutcome => {
    if (call.incomplete) return { uncheckedBecause: `a call had over ${MOST_EVENTS} events, too many to record` };
    const [usr, routine] = [functionFor(usrPort, call), name && namedPort[name]];
    // A routine's name is more particular than the function for all calls.
    if (name && routine && usr === usrPort.usr) return routines.replay(call, name, routine, guard);
    return usr ? replayUsr(call, usr, guard) : { uncheckedBecause: 'the port has no function' };
  };
  const tallies = new Map<number, Tally>();
  for (const call of calls) {
    const name = routines.follow(call);
    const tally = tallies.get(call.address) ?? new Tally();
    tallies.set(call.address, tally);
    tally.add(call, name, () => replay(call, name));
  }
  return [...tallies].sort(([first], [second]) => first - second).map(([address, tally]) => tally.verdictFor(address));
}
