/** One call as a recording keeps it: enough to run a port from the same state and judge what it leaves. */

import type { Registers } from '../../cpu/state.js';
import type { Span } from '../spans.js';
import type { MemorySnapshot } from './memory-snapshot.js';

/** How a routine is entered: from BASIC, as a subroutine, or through one of the system's interrupt vectors. */
export type CallKind = 'usr' | 'jsr' | 'interrupt';

/** Values by address. */
export type ByteMap = ReadonlyMap<number, number>;

/** Reads of one hardware register that came one after another and gave the same value. */
export type HardwareRead = readonly [address: number, value: number, times: number];

export type HardwareWrite = readonly [address: number, value: number];

/** A byte of RAM that the clock, the keyboard or an interrupt had changed when the code read it for the nth time. */
export type OutsideChange = readonly [address: number, nthRead: number, value: number];

export interface ServiceRegisters {
  readonly a: number;
  readonly x: number;
  readonly y: number;
  readonly p: number;
}

/** A visit to the operating system from inside the call. */
export interface ServiceVisit {
  readonly name: string;
  /** What the code wrote since the call began, or since the previous visit. */
  readonly prepared: ByteMap;
  readonly entry: ServiceRegisters;
  readonly changed: ByteMap;
  readonly exit: ServiceRegisters;
}

/** The machine around a call. With it the call can be run again, on the 6502 and with other inputs. */
export interface CallState {
  readonly kind: CallKind;
  /** Before the routine's first instruction. */
  readonly entry: Readonly<Registers>;
  /** After its RTS or RTI, so `pc` is the caller's; or after its last jump, if that left for the operating system. */
  readonly exit: Readonly<Registers>;
  /** As the 6502 saw it at `entry`: code, data, stack and ROM. Hardware registers and the system's ROM may be blank. */
  readonly memory: MemorySnapshot;
  /** Where the operating system's ROM lay. A stay there is a visit, and no part of the routine. */
  readonly system: readonly Span[];
  /** Where a write had no effect: all ROM, and addresses with no memory. */
  readonly readOnly: readonly Span[];
  /** In order. Not kept for USR, of which only the last value of each register counts. */
  readonly hardwareWrites: readonly HardwareWrite[];
}

export interface RecordedCall {
  /** From 1. */
  readonly number: number;
  /** -1 where no BASIC program was running. */
  readonly line: number;
  readonly address: number;
  readonly args: readonly number[];
  /** RAM and ROM that the code read before writing it. */
  readonly reads: ByteMap;
  readonly hardware: readonly HardwareRead[];
  readonly changes: readonly OutsideChange[];
  readonly services: readonly ServiceVisit[];
  /** The last value of each byte written, by the code or by a service. */
  readonly writes: ByteMap;
  /** What those bytes held before. */
  readonly overwritten: ByteMap;
  /** Only in version 1, for a call that has a contract: all that has changed in RAM since the previous such call began. */
  readonly memory?: ByteMap;
  /** The hardware reads, changes or services were too many to keep. */
  readonly incomplete?: boolean;
  /** Missing from a recording of version 1. */
  readonly state?: CallState;
  /** What USR gave, and 0 for another kind of call. */
  readonly result: number;
  readonly cycles: number;
}

export interface WholeCall extends RecordedCall {
  readonly state: CallState;
}
