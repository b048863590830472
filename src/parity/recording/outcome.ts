/** How one replayed call turned out, under the parity rule. */

import { FR0 } from '../../firmware/locations.js';
import { divergencesOf } from '../parity-rule.js';
import type { ByteMap, RecordedCall } from './call.js';

/** A value is missing where that side wrote nothing and the recording does not say what was there. */
export interface ByteDifference {
  readonly address: number;
  readonly before?: number;
  readonly recorded?: number;
  readonly port?: number;
}

export interface Disagreement {
  /** Why the port's run could not be finished. */
  readonly fault?: string;
  readonly result?: { readonly recorded: number; readonly port: number };
  readonly differences: readonly ByteDifference[];
}

export interface CallOutcome {
  readonly disagreement?: Disagreement;
  readonly uncheckedBecause?: string;
  readonly scratch?: Iterable<number>;
}

/** What a port did in one call. */
export interface Effects {
  readonly writes: ByteMap;
  readonly scratch: ReadonlySet<number>;
  before(address: number): number | undefined;
}

/** Surrounds each run of the user's code, to put a time limit on it. */
export type Guard = (work: () => unknown) => unknown;

export function differencesBetween(recordedWrites: ByteMap, effects: Effects): ByteDifference[] {
  const locations = [...new Set([...recordedWrites.keys(), ...effects.writes.keys()])];
  const divergences = divergencesOf({
    written: { locations, count: locations.length },
    before: (address) => effects.before(address),
    emulated: (address) => recordedWrites.get(address) ?? effects.before(address),
    native: (address) => effects.writes.get(address) ?? effects.before(address),
    isExempt: (address) => effects.scratch.has(address),
  });
  return (divergences ?? []).map(({ location, before, emulated, native }) => ({
    address: location,
    before,
    recorded: emulated,
    port: native,
  }));
}

/** `returned` is the port's result, if it gave one. */
export function judge(call: RecordedCall, effects: Effects, returned?: number): CallOutcome {
  const { writes, scratch } = effects;
  const port = returned ?? (writes.get(FR0) ?? call.address & 0xff) | ((writes.get(FR0 + 1) ?? call.address >> 8) << 8);
  const result = port === call.result || scratch.has(FR0) ? undefined : { recorded: call.result, port };
  const differences = differencesBetween(call.writes, effects).filter(
    ({ address }) => address !== FR0 && address !== FR0 + 1,
  );
  return { scratch, disagreement: result || differences.length > 0 ? { result, differences } : undefined };
}

export function failure(fault: string, differences: readonly ByteDifference[] = []): CallOutcome {
  return { disagreement: { fault, differences } };
}
