/** What is known of a routine from a recording: its code, its contract, and some of its calls. It is plain data. */

import type { Instruction } from '../../cpu/disassemble.js';
import type { NamedSpan } from '../names.js';
import type { CallKind, WholeCall } from '../recording/call.js';
import type { Span } from '../spans.js';

export const CPU_FIELDS = ['a', 'x', 'y', 'carry', 'zero', 'negative', 'overflow', 'decimal', 'irqMask'] as const;
/** A register or a flag. */
export type CpuField = (typeof CPU_FIELDS)[number];

/** All that can run from the entry, taken or not, callees included. A 6502 that runs anything else has left the code. */
export interface RoutineCode {
  readonly instructions: ReadonlyMap<number, Instruction>;
  /** Where the routine changes an opcode: every instruction that was seen to run there. */
  readonly alternatives: ReadonlyMap<number, readonly Instruction[]>;
  /** Where each indirect jump, RTS used as a jump, or JMP, JSR or branch with a modified operand is known to go. */
  readonly computedTargets: ReadonlyMap<number, readonly number[]>;
  /** Where a JSR comes back to, for each one whose callee steps over bytes that follow it or never returns. */
  readonly resumesAt: ReadonlyMap<number, readonly number[]>;
  /** The entries of the subroutines that it reaches by JSR. */
  readonly callees: readonly number[];
  /** The operating system's entries that it reaches, by address, with the names that visits have. */
  readonly services: ReadonlyMap<number, string>;
  /** Bytes of those instructions that the code writes, or that differ between calls. */
  readonly modified: ReadonlySet<number>;
  /** Branches that can be shown to go one way only, and whether that is to be taken. */
  readonly oneWayBranches: ReadonlyMap<number, boolean>;
  /** The values that the index register can have at each indexed instruction, in rising order. */
  readonly indexes: ReadonlyMap<number, readonly number[]>;
  /** Addresses that it can reach but that cannot be followed, each with the reason. */
  readonly deadEnds: ReadonlyMap<number, string>;
}

export interface ValueRange {
  readonly least: number;
  readonly most: number;
}

export type ValuePlace = Span | { readonly field: CpuField } | { readonly argument: number };

export interface ContractValue {
  /** The user's, the system's, or one that is made up. An identifier; for memory, the same in every routine. */
  readonly name: string;
  readonly place: ValuePlace;
  /** A word is low byte first, and a pointer is a word that is used as an address. Ranges of `bytes` are for each. */
  readonly shape: 'byte' | 'word' | 'pointer' | 'bytes';
  /** In the recorded calls. */
  readonly seen?: ValueRange;
  /** The values that generated cases may give it, if the user has narrowed them. */
  readonly domain?: ValueRange;
}

/** Bytes that are reached through a pointer, and so move with it. */
export interface PointedData {
  /** The name of an input, an argument or a scratch pointer. */
  readonly pointer: string;
  readonly reads: readonly Span[];
  readonly writes: readonly Span[];
}

export interface InferredContract {
  /** Read before they are written, on any path. */
  readonly inputs: readonly ContractValue[];
  /** Memory that it writes, scratch aside, and the registers and flags that it changes and a caller may go on to use. */
  readonly outputs: readonly ContractValue[];
  /** Always written before it is read, and not seen to carry a value out. */
  readonly scratch: readonly ContractValue[];
  /** Read by index or from ROM, and never seen to change. */
  readonly tables: readonly ContractValue[];
  readonly pointed: readonly PointedData[];
  readonly hardware: { readonly reads: readonly number[]; readonly writes: readonly number[] };
  /** Registers and flags that a caller may go on to use, changed or not. A port must leave these as the 6502 does. */
  readonly liveAtExit: readonly CpuField[];
  /** Bytes that the user has declared scratch. Unlike those that only look it, they are left out of comparisons. */
  readonly exempt: readonly Span[];
}

export interface RecordedRoutine {
  readonly address: number;
  readonly kind: CallKind;
  /** An identifier, unique among the routines. */
  readonly name: string;
  /** The BASIC lines that called it. */
  readonly lines: readonly number[];
  readonly callCount: number;
  /** A few of the calls, chosen so that between them they take every path that any took. Never empty. */
  readonly samples: readonly WholeCall[];
  readonly code: RoutineCode;
  readonly contract: InferredContract;
}

export interface RecordedProgram {
  /** By address. An address has several if other code came to lie there, or it was entered in another way. */
  readonly routines: readonly RecordedRoutine[];
  /** For code and data, the most particular first: the user's, then the system's, then those made up. */
  readonly names: readonly NamedSpan[];
}
