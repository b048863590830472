/** One call as the inspector opens it, wherever it came from. */

import type { Registers } from '../../../cpu/cpu.js';
import type { Rules } from '../../../tanktics/game/rules.js';
import type { UnitType } from '../../../tanktics/game/units.js';
import type { Call, Fields, RegisterName, TraceEvent } from '../../../trace/events.js';
import type { SymbolTable } from '../../../trace/symbol-table.js';

export type Verdict = 'match' | 'mismatch';

export interface Parity {
  readonly verdict: Verdict;
  readonly emulated: Fields;
  readonly native: Fields;
  /** Each byte that differs, or why a side has no result. */
  readonly faults: readonly string[];
}

/** What BASIC knows of the game and the routines' memory does not. */
export interface RecordedForces {
  readonly rules: Rules;
  readonly players: readonly { readonly type: UnitType; readonly facing: number }[];
  readonly enemyType: UnitType;
}

export interface CallRecord {
  /** Before the first event. */
  readonly memory: Uint8Array;
  /** The calls that are open before the first event, outermost first. */
  readonly within: readonly Call[];
  readonly events: readonly TraceEvent[];
  readonly symbols: SymbolTable;
  /** Registers that the emulator which made the trace did not record. */
  readonly unknown?: readonly RegisterName[];
  /** Of our block, where the instructions show it to be and the memory does not. */
  readonly loadAddress?: number;
  /** After the last instruction, where the events do not say. */
  readonly registers?: Registers;
  /** Only where both sides have been run. */
  readonly parity?: Parity;
  readonly forces?: RecordedForces;
  /** What is missing from it, and why. */
  readonly caveat?: string;
}

export function applyEvent(memory: Uint8Array, event: TraceEvent): void {
  if (event.type === 'poke') memory.set(event.bytes, event.address);
  else if (event.type === 'step' && event.writes) for (const [address, value] of event.writes) memory[address] = value;
}

export function undoEvent(memory: Uint8Array, event: TraceEvent): void {
  if (event.type === 'poke') memory.set(event.previous, event.address);
  else if (event.type === 'step' && event.writes) {
    for (const [address, , previous] of event.writes.toReversed()) memory[address] = previous;
  }
}
