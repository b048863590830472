/** How one replayed call turned out, under the parity rule. */

import { FR0 } from '../../firmware/locations.js';
import { divergencesOf } from '../parity-rule.js';
import type { CpuField } from '../routine/recorded-routine.js';
import type { ByteMap, RecordedCall } from './call.js';

/** A value is missing where that side wrote nothing and the recording does not say what was there. */
export interface ByteDifference {
  readonly address: number;
  readonly before?: number;
  readonly recorded?: number;
  readonly port?: number;
  readonly name?: string;
  /** The 6502's last instruction that wrote it. */
  readonly writtenAt?: string;
  /** Nothing was seen to use what the 6502 leaves there. */
  readonly looksScratch?: boolean;
}

export interface RegisterDifference {
  readonly name: CpuField;
  readonly before: number;
  readonly recorded: number;
  readonly port: number;
}

export interface Disagreement {
  /** Why the port's run could not be finished. */
  readonly fault?: string;
  readonly result?: { readonly recorded: number; readonly port: number };
  readonly registers?: readonly RegisterDifference[];
  readonly differences: readonly ByteDifference[];
}

export interface CallMismatch extends Disagreement {
  /** The recorded call, or the one that the case was made from. */
  readonly call: number;
  readonly line: number;
  readonly args: readonly number[];
  readonly generated?: {
    /** Of the case that was shrunk to this one, from 1. */
    readonly number: number;
    /** What was changed besides USR's arguments, as `name=value`. */
    readonly inputs: readonly string[];
    /** All that was changed, as `trace --calls` takes it. */
    readonly words: readonly string[];
    readonly isRepeatable: boolean;
  };
  /** The command that traces it. Only the command line knows that. */
  readonly again?: string;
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
