/** What a port's function sees of the machine, for any kind of call. A `UsrCall` is the part that USR needs. */

import type { UsrCall } from '../recording/usr-port.js';

export interface RoutineCall extends UsrCall {
  /** The registers and flags: as they were on entry, until the port sets them to what the routine leaves. */
  a: number;
  x: number;
  y: number;
  carry: boolean;
  zero: boolean;
  negative: boolean;
  overflow: boolean;
  decimal: boolean;
  irqMask: boolean;
  /** The stack pointer, which `pull` and `push` move. */
  readonly s: number;
  /**
   * The caller's part of the stack, for a routine that reads bytes after its JSR, drops its return address or restores
   * what the system saved. USR's arguments are off it already. When the function returns, so does the 6502, from here.
   */
  pull(): number;
  push(value: number): void;
  /** Ends the routine with a jump that does not come back, such as to `XITVBV`. Call it last. */
  leave(name: string): void;
}

export type RoutineFunction = (call: RoutineCall) => unknown;
