/** Finds the function that stands in for a call among a port's exports. */

import type { CallKind } from '../recording/call.js';
import type { RecordedRoutine } from '../routine/recorded-routine.js';
import type { RoutineFunction } from '../routine/routine-call.js';

export type PortExports = Readonly<Record<string, unknown>>;

export interface CallSite {
  readonly address: number;
  readonly kind: CallKind;
  readonly line?: number;
}

function asFunction(value: unknown): RoutineFunction | undefined {
  return typeof value === 'function' ? (value as RoutineFunction) : undefined;
}

/** One that is meant for this address or line: `routines[1536]`, `usr1536`, `jsr1536`, `interrupt1536` or `line30`. */
export function particularFunction(port: PortExports, { address, kind, line }: CallSite): RoutineFunction | undefined {
  const table = port.routines as Record<number, unknown> | Map<number, unknown> | undefined;
  return (
    asFunction(table instanceof Map ? table.get(address) : table?.[address]) ??
    asFunction(port[`${kind}${address}`]) ??
    (kind === 'usr' ? asFunction(port[`line${line}`]) : undefined)
  );
}

/** The most particular one. `usr` takes the USR calls that no other does. */
export function functionForCall(port: PortExports, site: CallSite): RoutineFunction | undefined {
  return particularFunction(port, site) ?? (site.kind === 'usr' ? asFunction(port.usr) : undefined);
}

/** For all of a routine's calls. If its lines have functions of their own, this one passes each call on. */
export function functionFor(port: PortExports, routine: RecordedRoutine): RoutineFunction | undefined {
  const { address, kind, lines } = routine;
  const byLine = new Map(
    (lines.length > 0 ? lines : [-1]).map((line) => [line, functionForCall(port, { address, kind, line })]),
  );
  const functions = [...new Set(byLine.values())];
  return functions.length === 1 ? functions[0] : (call) => (byLine.get(call.line) ?? call.skip)(call);
}
