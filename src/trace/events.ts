/**
 * A trace is a stream of these events, whatever its format: a header, then steps between calls and their returns,
 * then an end. All but the header are written to JSONL just as they stand here.
 */

import type { Registers } from '../cpu/cpu.js';
import { OPCODES } from '../cpu/opcodes.js';
import { TELEVISIONS, type Television } from '../machine/models.js';
import type { SymbolTable } from './symbol-table.js';

export const TRACE_VERSION = 2;

export type Read = readonly [address: number, value: number];
export type Write = readonly [address: number, value: number, previous: number];
export type Fields = Readonly<Record<string, string | number>>;

export const ARRIVALS = ['usr', 'jsr', 'jmp', 'fall', 'interrupt'] as const;
export type Arrival = (typeof ARRIVALS)[number];

export const REGISTER_NAMES = ['a', 'x', 'y', 's', 'p'] as const;
export type RegisterName = (typeof REGISTER_NAMES)[number];

export const STANDARDS = ['ntsc', 'pal'] as const;
export type Standard = (typeof STANDARDS)[number];

export interface Header {
  readonly type: 'header';
  /** From another emulator: there are no reads or writes, and cycles are worked out from the instructions. */
  readonly imported: boolean;
  /** The registers that the other emulator did not show. Steps give them as 0. */
  readonly unknown?: readonly RegisterName[];
  /** From the whole machine: cycles count from power-on, with those that ANTIC takes, and so give the beam's place. */
  readonly television?: Standard;
  readonly symbols: SymbolTable;
}

/** One instruction, with the registers as they were before it. */
export interface Step extends Registers {
  readonly type: 'step';
  readonly cycle: number;
  /** How many it took. */
  cycles: number;
  readonly bytes: readonly number[];
  reads?: Read[];
  writes?: Write[];
}

export interface Call {
  readonly type: 'call';
  readonly cycle: number;
  /** From 1, nested calls included. */
  readonly number: number;
  readonly name: string;
  readonly address: number;
  readonly via: Arrival;
  /** The line of BASIC that made the call. */
  readonly line?: number;
  readonly inputs?: Fields;
}

/** Closes the innermost open call. */
export interface Return {
  readonly type: 'return';
  readonly cycle: number;
  readonly outputs?: Fields;
  /** The trace stopped before the call did. */
  readonly unfinished?: true;
  /** After the last instruction of a call from outside. */
  readonly registers?: Registers;
}

/** Memory that changed other than by an instruction: through the loader, BASIC or a native routine. */
export interface Poke {
  readonly type: 'poke';
  readonly address: number;
  readonly bytes: readonly number[];
  readonly previous: readonly number[];
}

export interface End {
  readonly type: 'end';
  /** How many steps the trace holds, so that a missing line is noticed. */
  readonly instructions: number;
  readonly registers?: Registers;
}

export type TraceEvent = Header | Step | Call | Return | Poke | End;
export type Sink = (event: TraceEvent) => void;

/** Version 2 lets a step last hundreds of cycles, as it may on the whole machine. Any other trace stays at 1. */
export function versionFor({ television }: Header): number {
  return television ? TRACE_VERSION : 1;
}

export function televisionOf({ television = 'ntsc' }: Header): Television {
  return TELEVISIONS[television];
}

export function registersOf({ pc, a, x, y, s, p }: Registers): Registers {
  return { pc, a, x, y, s, p };
}

/** An opcode that jams or is unstable may have any length up to three. */
export function isWholeInstruction(bytes: readonly number[]): boolean {
  return bytes.length > 0 && bytes.length === (OPCODES[bytes[0]]?.length ?? Math.min(bytes.length, 3));
}
