/**
 * Writes a recording of a running program: every USR call, and the calls of the routines that are asked for. Those can
 * be millions, so after the first few hundred of each it keeps only the ones that go a new way.
 */

import type { ByteMap, WholeCall } from './call.js';
import { CallCapture, type WatchedRun } from './call-capture.js';
import { CallWriter, endLine, headerLine } from './call-lines.js';
import type { PendingCall } from './open-call.js';

/** Of each subroutine or handler. */
export const CALLS_KEPT_FREELY: number = 200;
export const MOST_CALLS_KEPT: number = 1000;
/** Once a routine's calls, or all of them, fill this many bytes, no more are kept freely. */
const FREE_BYTES = { each: 1 << 20, all: 64 << 20 } as const;

/** What became of the calls to one address. */
export interface RoutineTally {
  readonly address: number;
  kept: number;
  leftOut: number;
  unreturned: number;
  long: number;
}

interface Routine {
  readonly tally: RoutineTally;
  readonly edges: Set<number>;
  bytes: number;
}

export class CallRecorder {
  /** For the run's `usr` observer. */
  readonly usr: CallCapture;
  readonly #write: (line: string) => void;
  readonly #writer = new CallWriter();
  readonly #routines = new Map<number, Routine>();
  readonly #choice = { named: new Set<number>(), takesAll: false, accepts: (): boolean => true };
  #stopFollowing: (() => void) | undefined;
  #calls = 0;
  #bytes = 0;

  /** `write` gets each line with its newline. */
  constructor(run: WatchedRun, write: (line: string) => void) {
    this.#write = write;
    this.usr = new CallCapture(run, {
      wants: (call) => this.#wants(call),
      take: (call, changed) => this.#take(call, changed),
      lost: ({ address }, why) => this.#routineAt(address).tally[why]++,
    });
    write(headerLine());
  }

  /** By address. One that was named but never ran is there, with no calls. */
  get tallies(): RoutineTally[] {
    return [...this.#routines.values()]
      .map(({ tally }) => tally)
      .sort((first, second) => first.address - second.address);
  }

  /** May be called at any time between two advances of the run, as may `stop`. */
  start(routine: number | 'all'): void {
    if (routine === 'all') this.#choice.takesAll = true;
    else this.#choice.named.add(this.#routineAt(routine).tally.address);
    this.#stopFollowing ??= this.usr.follow(this.#choice);
  }

  stop(routine: number | 'all'): void {
    if (routine === 'all') this.#choice.takesAll = false;
    else this.#choice.named.delete(routine);
    if (this.#choice.takesAll || this.#choice.named.size > 0) return;
    this.#stopFollowing?.();
    this.#stopFollowing = undefined;
  }

  /** Ends the recording. A call that has not returned is left out. */
  finish(): void {
    this.#choice.named.clear();
    this.stop('all');
    this.usr.abandon();
    this.#write(endLine(this.#calls));
  }

  #routineAt(address: number): Routine {
    const known = this.#routines.get(address);
    if (known) return known;
    const tally = { address, kept: 0, leftOut: 0, unreturned: 0, long: 0 };
    const routine = { tally, edges: new Set<number>(), bytes: 0 };
    this.#routines.set(address, routine);
    return routine;
  }

  #wants(call: PendingCall): boolean {
    if (call.opening.kind === 'usr') return true;
    const { tally, edges, bytes } = this.#routineAt(call.address);
    const knownEdges = edges.size;
    const isNew = tally.kept < MOST_CALLS_KEPT && call.addEdges(edges).size > knownEdges;
    const isFree = tally.kept < CALLS_KEPT_FREELY && bytes < FREE_BYTES.each && this.#bytes < FREE_BYTES.all;
    if (isNew || isFree || tally.kept === 0) return true;
    tally.leftOut++;
    return false;
  }

  #take(call: WholeCall, changed: ByteMap): void {
    const routine = this.#routineAt(call.address);
    const line = this.#writer.line(call, changed);
    routine.tally.kept++;
    routine.bytes += line.length;
    this.#bytes += line.length;
    this.#calls++;
    this.#write(line);
  }
}
