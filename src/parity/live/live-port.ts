/** A port as a running program meets it, and the count of what became of each call. */

import type { NamedSpan } from '../names.js';
import type { KnownRoutines } from '../recording/check-recording.js';
import type { Guard } from '../recording/outcome.js';
import type { CallSite, PortExports } from '../replay/port-lookup.js';
import type { RoutineFunction } from '../routine/routine-call.js';
import type { Span } from '../spans.js';

/** A client's routines that a port may have by name. */
export interface NamedRoutines extends KnownRoutines<string> {
  /** The names that the port has, by the address at which a JSR enters each. */
  readonly entries: ReadonlyMap<number, string>;
  /** What would take the call's place on the running machine, or the reason why the port's function cannot. */
  standIn(site: CallSite): { name: string; run: RoutineFunction | string } | undefined;
}

export interface LivePort {
  readonly exports: PortExports;
  readonly named?: NamedRoutines;
  readonly guard?: Guard;
  /** For reports. */
  readonly symbols?: readonly NamedSpan[];
  /** Left out of comparisons. */
  readonly exempt?: readonly Span[];
}

export interface LiveTally extends Pick<CallSite, 'address' | 'kind'> {
  name?: string;
  calls: number;
  /** Those that agreed, or that ran on the port. */
  ported: number;
  /** Why the first of the others did not. */
  otherwise?: string;
}

export const NO_FUNCTION = 'the port has no function';

/** The addresses for which the port has a function that a subroutine or handler could use. */
export function routineAddresses(exports: PortExports): number[] {
  const table = exports.routines;
  const keys = table instanceof Map ? [...table.keys()] : Object.keys(typeof table === 'object' ? (table ?? {}) : {});
  const byName = Object.keys(exports).flatMap((name) => /^(?:jsr|interrupt)(\d+)$/.exec(name)?.[1] ?? []);
  return [...new Set([...keys, ...byName].map(Number))].filter((address) => (address & 0xffff) === address);
}

export class LiveTallies {
  readonly #tallies = new Map<string, LiveTally>();

  get all(): LiveTally[] {
    return [...this.#tallies.values()].sort((first, second) => first.address - second.address);
  }

  /** `otherwise` is given for a call that the port had no part in. */
  count({ address, kind }: CallSite, name: string | undefined, otherwise?: string): void {
    const key = `${address} ${kind}`;
    const tally = this.#tallies.get(key) ?? { address, kind, calls: 0, ported: 0 };
    this.#tallies.set(key, tally);
    tally.name ??= name;
    tally.calls++;
    if (otherwise === undefined) tally.ported++;
    else tally.otherwise ??= otherwise;
  }
}
