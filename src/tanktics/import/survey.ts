/** Watches a program's calls through the link block, and notes what each instruction touches and where values go. */

import type { UsrWatcher } from '../../basic/interpreter/index.js';
import { STACK_PAGE } from '../../cpu/bus.js';
import { type Cpu, MEMORY_SIZE, type Observer } from '../../cpu/cpu.js';
import { readWord } from '../../cpu/words.js';
import { RAM_END, SAVMSC } from '../../firmware/locations.js';
import type { MachineObserver } from '../../machine/machine.js';
import { changesInRam } from '../../parity/recording/memory-changes.js';
import type { MachineRunner } from '../../run/machine/machine-runner.js';
import { linkAddress, ROUTINE_NAMES, type RoutineName } from '../routines/contracts/contract.js';
import { hasLinkBlock, jumpTarget } from './link-entries.js';

/** One instruction that was seen to run. */
export interface RoutineActivity {
  runs: number;
  readonly reads: Set<number>;
  readonly writes: Set<number>;
  /** Writes that BASIC went on to read. */
  readonly peeked: Set<number>;
  /** For each address read, the instructions whose writes in the same call it read. */
  readonly suppliers: Map<number, Set<number>>;
}

const STACK_BYTES = 256;

function newActivity(): RoutineActivity {
  return { runs: 0, reads: new Set(), writes: new Set(), peeked: new Set(), suppliers: new Map() };
}

export class Survey implements UsrWatcher, MachineObserver {
  /** Memory at the first call through the link block. */
  memory: Uint8Array | undefined;
  /** By the instruction's address. */
  readonly activities = new Map<number, RoutineActivity>();
  /** Read by a call that had not written them. */
  readonly inputs = new Set<number>();
  /** Read by BASIC. */
  readonly peeked = new Set<number>();
  /** Written by a routine, or changed between calls. */
  readonly changed = new Set<number>();
  /** Each place that the screen began. */
  readonly screens = new Set<number>();
  calls = 0;
  #live: Uint8Array = new Uint8Array(MEMORY_SIZE);
  /** In the present call, and in any. */
  readonly #writers = new Map<number, number>();
  readonly #lastWriters = new Map<number, RoutineActivity>();
  #activity = newActivity();
  #pc = 0;
  /** False in an interrupt, which is over when the stack is back up to its place, and in ROM. */
  #isOwnCode = true;
  #interruptEndsAt = 0;

  /** It must also be among the run's watchers of USR. Several runs of one program may add to a survey. */
  watch(run: MachineRunner): void {
    const { memory, basic } = run;
    this.#live = memory;
    if (!basic) return;
    const { onLook } = basic;
    basic.onLook = (address) => {
      this.peeked.add(address);
      this.#lastWriters.get(address)?.peeked.add(address);
      onLook?.(address);
    };
  }

  timesRun(name: RoutineName): number {
    const entry = this.memory && jumpTarget(this.memory, name);
    const runsAt = (address: number): number => this.activities.get(address)?.runs ?? 0;
    // A routine may be fallen into, and a loop may go back to its first instruction.
    return entry === undefined ? 0 : runsAt(linkAddress(name) + 1) || runsAt(entry);
  }

  begin({ address }: { address: number }): Observer | undefined {
    const live = this.#live;
    if (!ROUTINE_NAMES.some((name) => linkAddress(name) === address) || !hasLinkBlock(live)) return undefined;
    this.memory ??= live.slice();
    for (const changed of changesInRam(this.memory, live).keys()) this.changed.add(changed);
    this.screens.add(readWord(live, SAVMSC));
    this.#writers.clear();
    this.#interruptEndsAt = 0;
    this.calls++;
    return this;
  }

  end(): void {}

  interrupt({ s }: Cpu): void {
    this.#interruptEndsAt = Math.max(this.#interruptEndsAt, s);
    this.#isOwnCode = false;
  }

  instruction({ pc, s }: Cpu): void {
    if (s >= this.#interruptEndsAt) this.#interruptEndsAt = 0;
    this.#isOwnCode = this.#interruptEndsAt === 0 && pc < RAM_END;
    if (!this.#isOwnCode) return;
    this.#pc = pc;
    this.#activity = this.activities.get(pc) ?? newActivity();
    this.activities.set(pc, this.#activity);
    this.#activity.runs++;
  }

  read(address: number): void {
    if (!this.#isOwnCode || isStack(address)) return;
    const { reads, suppliers } = this.#activity;
    const writer = this.#writers.get(address);
    reads.add(address);
    if (writer === undefined) this.inputs.add(address);
    else suppliers.set(address, (suppliers.get(address) ?? new Set<number>()).add(writer));
  }

  write(address: number): void {
    if (!this.#isOwnCode || isStack(address)) return;
    this.#activity.writes.add(address);
    if (address >= RAM_END) return;
    this.changed.add(address);
    this.#writers.set(address, this.#pc);
    this.#lastWriters.set(address, this.#activity);
  }
}

function isStack(address: number): boolean {
  return address >= STACK_PAGE && address < STACK_PAGE + STACK_BYTES;
}
