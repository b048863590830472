/** Where a trace's time went: a tree of calls, a row for each routine, and how long an Atari would take. */

import { CYCLES_PER_SECOND } from '../machine/clock.js';
import { type TraceEvent, televisionOf } from './events.js';

export interface CallTally {
  readonly name: string;
  calls: number;
  /** The routine's own, without those of the routines that it called. */
  instructions: number;
  ownCycles: number;
  /** With all that it called. */
  cycles: number;
}

export interface CallNode extends CallTally {
  readonly callees: CallNode[];
}

export interface Summary {
  readonly instructions: number;
  readonly cycles: number;
  readonly seconds: number;
  readonly calls: number;
  /** The busiest first. */
  readonly routines: CallTally[];
  readonly tree: CallNode[];
  /** Calls made after the tree reached its size limit. Their work is counted with their caller's. */
  readonly callsLeftOut: number;
}

const MOST_NODES = 10_000;

function blankTally(name: string): CallTally {
  return { name, calls: 0, instructions: 0, ownCycles: 0, cycles: 0 };
}

export class Summariser {
  readonly #root: CallNode = { ...blankTally('(no call)'), callees: [] };
  readonly #callees = new Map<CallNode, Map<string, CallNode>>();
  readonly #callers: CallNode[] = [];
  #running = this.#root;
  #cyclesPerSecond = CYCLES_PER_SECOND;
  #nodes = 0;
  #calls = 0;
  #callsLeftOut = 0;

  take(event: TraceEvent): void {
    if (event.type === 'step') {
      this.#running.instructions++;
      this.#running.ownCycles += event.cycles;
    } else if (event.type === 'call') {
      this.#calls++;
      this.#callers.push(this.#running);
      this.#enter(event.name);
    } else if (event.type === 'return') this.#running = this.#callers.pop() ?? this.#root;
    else if (event.type === 'header') this.#cyclesPerSecond = televisionOf(event).cyclesPerSecond;
  }

  get summary(): Summary {
    const tallies = new Map<string, CallTally>();
    const addUp = (node: CallNode, above: readonly string[]): void => {
      const path = [...above, node.name];
      for (const callee of node.callees) addUp(callee, path);
      node.cycles = node.callees.reduce((sum, { cycles }) => sum + cycles, node.ownCycles);
      const tally = tallies.get(node.name) ?? blankTally(node.name);
      tallies.set(node.name, tally);
      for (const key of ['calls', 'instructions', 'ownCycles'] as const) tally[key] += node[key];
      // A recursive call's cycles are already in those of the outermost one.
      if (!above.includes(node.name)) tally.cycles += node.cycles;
    };
    addUp(this.#root, []);
    const routines = [...tallies.values()]
      .filter(({ calls, instructions }) => calls + instructions > 0)
      .sort((first, second) => second.ownCycles - first.ownCycles || second.calls - first.calls);
    const { cycles, callees: tree } = this.#root;
    const instructions = routines.reduce((sum, tally) => sum + tally.instructions, 0);
    const seconds = cycles / this.#cyclesPerSecond;
    return { instructions, cycles, seconds, calls: this.#calls, routines, tree, callsLeftOut: this.#callsLeftOut };
  }

  #enter(name: string): void {
    const known = this.#callees.get(this.#running) ?? new Map<string, CallNode>();
    this.#callees.set(this.#running, known);
    let node = known.get(name);
    if (!node && this.#nodes < MOST_NODES) {
      node = { ...blankTally(name), callees: [] };
      known.set(name, node);
      this.#running.callees.push(node);
      this.#nodes++;
    }
    if (node) node.calls++;
    else this.#callsLeftOut++;
    this.#running = node ?? this.#running;
  }
}
