/** A call from its first instruction until it is kept or let go. */

import type { Registers } from '../../cpu/state.js';
import type { CallKind } from './call.js';
import { CallWatcher } from './call-watcher.js';
import type { EventLog } from './event-log.js';
import type { CallImage } from './memory-image.js';

export interface CallOpening {
  readonly kind: CallKind;
  readonly line: number;
  readonly args: readonly number[];
  readonly entry: Readonly<Registers>;
  /** The stack pointer that its return will leave, if it returns in the usual way. */
  readonly stackTop: number;
  readonly startCycles: number;
  readonly image: CallImage;
}

export class PendingCall {
  readonly opening: CallOpening;
  /** The accesses and jumps that have been taken from the log. */
  events = 0;
  readonly #log: EventLog;
  #start: number;
  #watcher: CallWatcher | undefined;
  #edges: Set<number> | undefined;

  constructor(opening: CallOpening, log: EventLog) {
    this.opening = opening;
    this.#log = log;
    this.#start = log.end;
  }

  get address(): number {
    return this.opening.entry.pc;
  }

  /** Adds each branch and jump that it has taken, as the log gives them. */
  addEdges(edges: Set<number>): Set<number> {
    for (const edge of this.#edges ?? []) edges.add(edge);
    this.#log.addEdges(this.#start, edges);
    return edges;
  }

  /** Reads the log to its end. */
  catchUp(): CallWatcher {
    const { image, stackTop, kind } = this.opening;
    this.#watcher ??= new CallWatcher(image, stackTop, kind !== 'usr');
    this.#edges ??= new Set();
    this.#log.replay(this.#start, this.#watcher);
    this.#log.addEdges(this.#start, this.#edges);
    this.events += (this.#log.end - this.#start) / 2;
    this.#start = this.#log.end;
    return this.#watcher;
  }

  /** For a log that is about to start again. */
  turnPage(): void {
    this.catchUp();
    this.#start = 0;
  }
}
