/** A debugger's hold on the machine. Whatever it is told, it may answer with `halt`, and it changes nothing else. */

import type { InterruptPoll, SprintBus, SprintLoop } from '../cpu/cycle-bus.js';
import type { CpuState } from '../cpu/state.js';

export interface Probe {
  /** While it is set, `boundary` hears of every instruction, and otherwise at least of those marked with `markStop`. */
  readonly isStepping: boolean;
  /** Makes the loop that runs plain instructions in place of the usual one. */
  bindSprint(cpu: CpuState, bus: SprintBus, poll: InterruptPoll): SprintLoop;
  /** Before an instruction, or before the entry to an interrupt's handler. */
  boundary(interrupt: 'irq' | 'nmi' | undefined): void;
  /** An access by the cycle loop, or one that a hook makes for the program. */
  access(address: number, value: number, isWrite: boolean): void;
  /** A hook writes memory directly, so its work shows only as a change between these two. */
  hookBegins(): void;
  hookEnds(): void;
  /** The built-in BASIC is about to start on a statement, or has just finished a piece of work. */
  statementBegins(): void;
  statementEnds(): void;
}
