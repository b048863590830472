/** A port of a BASIC program's machine code: functions that stand in for its USR calls. */

import type { ServiceRegisters } from './call.js';

/** What such a function sees of the machine. */
export interface UsrCall {
  readonly line: number;
  readonly address: number;
  /** USR's arguments after the address. */
  readonly args: readonly number[];
  /** Any byte. A recording of version 1 has only those that the 6502 read or wrote in this call. */
  peek(address: number): number;
  /** Stores the low eight bits. */
  poke(address: number, value: number): void;
  /** Leaves these bytes out of the comparison. The report lists them. */
  scratch(address: number, bytes?: number): void;
  /** Replays the call's next visit to the operating system. Registers that are given are compared. */
  system(name: string, registers?: Partial<ServiceRegisters>): ServiceRegisters;
  /** Leaves this call unchecked. */
  skip(): never;
}

/** Gives USR's result. With none, the result is what $D4-$D5 hold: the routine's address, unless poked. */
export type UsrFunction = (call: UsrCall) => unknown;
