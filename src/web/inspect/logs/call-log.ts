/** A list of calls that is filled a little at a time, and any of which can be opened. */

import { UNIT_SLOTS } from '../../../tanktics/routines/variables.js';
import type { Fields } from '../../../trace/events.js';
import { spellFields } from '../../../trace/formats/text-writer.js';
import type { CallRecord, Verdict } from '../call/record.js';
import { slotName } from '../call/slots.js';

export interface CallRow {
  /** From 1. */
  readonly number: number;
  readonly name: string;
  readonly turn?: number;
  /** The BASIC program that the line is in. */
  readonly program?: string;
  readonly line?: number;
  readonly inputs: string;
  outputs: string;
  cycles: number;
  /** Only once both sides have been run. */
  verdict?: Verdict;
}

export interface CallLog {
  readonly title: string;
  readonly rows: readonly CallRow[];
  /** What the reader should know about the list as a whole. */
  readonly notice: string | undefined;
  /** From 0 to 1. */
  readonly progress: number;
  /** Does a little of what is left, and says whether there was any. */
  work(): boolean | Promise<boolean>;
  open(row: CallRow): CallRecord | Promise<CallRecord>;
}

export const MOST_ROWS = 200_000;
const SLICE_MILLISECONDS = 25;
const LONGEST_FIELDS = 600;

export function rowFields(fields: Fields | undefined): string {
  return spellFields(fields).slice(0, LONGEST_FIELDS);
}

/** Works until the log is full or the signal says stop, yielding to the page between slices. */
export async function fill(log: Pick<CallLog, 'work'>, signal: AbortSignal, onSlice: () => void): Promise<void> {
  let hasMore = true;
  while (hasMore && !signal.aborted) {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    while (hasMore && !signal.aborted && performance.now() < deadline) hasMore = await log.work();
    onSlice();
    if (hasMore) await new Promise((resolve) => setTimeout(resolve));
  }
}

export function verdictWord({ verdict }: CallRow): string {
  return verdict === undefined ? 'unchecked' : verdict === 'match' ? 'agree' : 'differ';
}

/** The units whose slots are among its inputs, such as `Your A` and `Enemy C`. */
export function unitsOf({ inputs }: CallRow): string[] {
  const slots = [...inputs.matchAll(/(?:^| )(?:current|observer|target)=(\d+)/g)].map(([, slot]) => Number(slot));
  return slots.filter((slot) => slot < UNIT_SLOTS).map(slotName);
}
