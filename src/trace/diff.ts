/**
 * Finds where two traces first part. It compares what was parsed, never text, so the formats may differ; time, the beam
 * position and P's bits 4 and 5 are left out. Two traces of ours are also compared by what they read and wrote.
 */

import { BREAK, UNUSED } from '../cpu/flags.js';
import { InputError } from '../input/errors.js';
import { formatAddress, formatByte } from '../input/numbers.js';
import { printable } from '../input/text.js';
import { DiffSide, type TracePoint } from './diff-side.js';
import {
  type Fields,
  REGISTER_NAMES,
  type Read,
  type RegisterName,
  type Step,
  type TraceEvent,
  type Write,
} from './events.js';
import { hexBytes } from './formats/spelling.js';
import { TEXT_FLAGS } from './formats/text-writer.js';

export const STEP_PARTS = ['pc', 'a', 'x', 'y', 's', 'p', 'bytes', 'reads', 'writes'] as const;
export type StepPart = (typeof STEP_PARTS)[number];

export interface DiffOptions {
  /** How many points to show on each side of the divergence. */
  readonly context: number;
  readonly ignore?: readonly StepPart[];
  /** Each trace is compared from its first instruction at this address. */
  readonly from?: number;
  /** Compares outermost calls, as is done anyway when a trace holds no instructions. */
  readonly calls?: boolean;
}

export interface TraceDifference {
  readonly what: string;
  readonly first: string;
  readonly second: string;
}

export interface SideReport {
  /** The calls that were open, outermost first. */
  readonly within: readonly { name: string; number: number; line?: number }[];
  /** From the divergence on; none if the trace had ended. */
  readonly lines: readonly string[];
}

export interface TraceDiff {
  readonly result: 'same' | 'diverged' | 'first-ends' | 'second-ends';
  readonly unit: 'instruction' | 'call';
  /** How many agreed. */
  readonly matched: number;
  /** The registers that a trace does not show, and that were therefore not compared. */
  readonly unknown?: readonly RegisterName[];
  readonly differences: readonly TraceDifference[];
  readonly before: readonly string[];
  readonly first: SideReport;
  readonly second: SideReport;
}

type Accesses = readonly (Read | Write)[] | undefined;

/** A write's previous value is not compared: it is not something that the code did. */
function sameAccesses(one: Accesses, other: Accesses): boolean {
  if (!one || !other) return one === other;
  return (
    one.length === other.length &&
    one.every((access, index) => access[0] === other[index][0] && access[1] === other[index][1])
  );
}

function agrees(part: StepPart, one: Step, other: Step): boolean {
  if (part === 'p') return ((one.p ^ other.p) & ~(BREAK | UNUSED)) === 0;
  if (part === 'bytes') return one.bytes.every((byte, index) => byte === other.bytes[index]);
  if (part === 'reads' || part === 'writes') return sameAccesses(one[part], other[part]);
  return one[part] === other[part];
}

function spellPart(part: StepPart, step: Step): string {
  if (part === 'pc') return formatAddress(step.pc);
  if (part === 'p') return TEXT_FLAGS[step.p];
  if (part === 'bytes') return hexBytes(step.bytes);
  if (part !== 'reads' && part !== 'writes') return formatByte(step[part]);
  return step[part]?.map(([address, value]) => `${formatAddress(address)}=${formatByte(value)}`).join(' ') ?? 'none';
}

function fieldsOf(point: TracePoint): Fields {
  if (point.type === 'call') return { ...point.inputs, routine: point.name, line: point.line ?? 'none' };
  return point.type === 'return' ? { ...point.outputs, returned: point.unfinished ? 'no' : 'yes' } : {};
}

function differencesOf(one: TracePoint, other: TracePoint, parts: readonly StepPart[]): TraceDifference[] | undefined {
  if (one.type === 'step' && other.type === 'step') {
    if (parts.every((part) => agrees(part, one, other))) return undefined;
    return parts
      .filter((part) => !agrees(part, one, other))
      .map((part) => ({ what: part, first: spellPart(part, one), second: spellPart(part, other) }));
  }
  const [first, second] = [one, other].map((point) => new Map(Object.entries(fieldsOf(point))));
  const spell = (value: string | number = 'none'): string => printable(String(value));
  const differences = [...new Set([...first.keys(), ...second.keys()])]
    .map((name) => ({ what: printable(name), first: spell(first.get(name)), second: spell(second.get(name)) }))
    .filter((difference) => difference.first !== difference.second);
  return differences.length > 0 ? differences : undefined;
}

function reportSide(side: DiffSide, from: TracePoint | undefined, byCalls: boolean, context: number): SideReport {
  const within = side.open.map(({ name, number, line }) => ({ name, number, line }));
  const lines: string[] = [];
  for (let point = from; point; point = side.next(byCalls)) if (lines.push(side.spell(point)) > context) break;
  return { within, lines };
}

export function diffTraces(one: Iterable<TraceEvent>, other: Iterable<TraceEvent>, options: DiffOptions): TraceDiff {
  const { context, ignore = [], from } = options;
  const sides = [one, other].map((events) => new DiffSide(events, context));
  const [first, second] = sides;
  const byCalls = options.calls || sides.some((side) => side.hasOnlyCalls());
  const isImported = sides.some(({ header }) => header.imported);
  if (byCalls && (isImported || from !== undefined)) {
    throw new InputError(
      'calls are compared only between two whole traces of ours: trace on the emulated engine, and compare instructions',
    );
  }
  if (from !== undefined) {
    first.skipTo(from, 'the first trace');
    second.skipTo(from, 'the second trace');
  }
  const unknown = REGISTER_NAMES.filter((name) => sides.some(({ header }) => header.unknown?.includes(name)));
  const leftOut = [...ignore, ...unknown, ...(isImported ? ['reads', 'writes'] : [])];
  const parts = STEP_PARTS.filter((part) => !leftOut.includes(part));
  for (let matched = 0; ; ) {
    const left = first.next(byCalls);
    const right = second.next(byCalls);
    const differences = left && right ? differencesOf(left, right, parts) : [];
    if (!differences) {
      if (left?.type !== 'call') matched++;
      continue;
    }
    const result = left ? (right ? 'diverged' : 'second-ends') : right ? 'first-ends' : 'same';
    return {
      result,
      unit: byCalls ? 'call' : 'instruction',
      matched,
      ...(unknown.length > 0 && { unknown }),
      differences,
      before: result === 'same' ? [] : first.before,
      first: reportSide(first, left, byCalls, context),
      second: reportSide(second, right, byCalls, context),
    };
  }
}
