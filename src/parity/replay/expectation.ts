/** What a port is held to in one call, besides the writes in the log. */

import type { Registers } from '../../cpu/state.js';
import type { ServiceVisit } from '../recording/call.js';
import type { CpuField, RecordedRoutine } from '../routine/recorded-routine.js';
import type { Span } from '../spans.js';

/** How the 6502's run went, as recorded or as run just now. */
export interface CallTranscript {
  readonly visits: readonly ServiceVisit[];
  /** Each as its address times 256 plus its value. Without them, only each register's last value counts. */
  readonly hardwareWrites?: readonly number[];
  /** Missing from a recording of version 1. */
  readonly exit?: Readonly<Registers>;
  /** Of USR. */
  readonly result: number;
}

/** The parts of the parity rule that depend on the routine's contract. */
export interface CallRules {
  /** If these are not known: none for USR, all for an interrupt's RTI, and otherwise those that the port sets. */
  readonly liveAtExit?: readonly CpuField[];
  readonly exempt?: readonly Span[];
  /** The names of the operating system's entries, by address. */
  readonly services?: ReadonlyMap<number, string>;
}

export function rulesOf({ contract, code }: RecordedRoutine): CallRules {
  return { liveAtExit: contract.liveAtExit, exempt: contract.exempt, services: code.services };
}
