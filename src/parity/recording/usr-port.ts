/** A port of a BASIC program's machine code: functions that stand in for its USR calls. */

import type { RecordedCall, ServiceRegisters } from './call.js';

/** What such a function sees of the machine. */
export interface UsrCall {
  readonly line: number;
  readonly address: number;
  /** USR's arguments after the address. */
  readonly args: readonly number[];
  /** Only a byte that the 6502 read or wrote in this call, or that the port has written. */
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

/** By exported name: `usr1536` for an address, `line30` for the calls of a line, `usr` for all. */
export type UsrPort = Readonly<Record<string, UsrFunction>>;

export function usrPortOf(exports: Readonly<Record<string, unknown>>): UsrPort {
  const isUsrFunction = (entry: [string, unknown]): entry is [string, UsrFunction] =>
    /^(usr\d*|line\d+)$/.test(entry[0]) && typeof entry[1] === 'function';
  return Object.fromEntries(Object.entries(exports).filter(isUsrFunction));
}

/** The most particular one. */
export function functionFor(port: UsrPort, { line, address }: RecordedCall): UsrFunction | undefined {
  return port[`usr${address}`] ?? port[`line${line}`] ?? port.usr;
}
