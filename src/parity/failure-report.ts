/** A mismatch as people read it: before, emulated and native, by name. */

import { MEMORY_SIZE } from '../cpu/bus.js';
import { formatAddress, formatByte } from '../input/numbers.js';
import { formatTable } from '../input/table.js';
import { printable } from '../input/text.js';
import type { Case } from './cases/case.js';
import type { Mismatch } from './comparison.js';
import { nameOf, nameOrAddress } from './names.js';
import { namesAt } from './subject.js';
import type { Experiment } from './trial.js';

export interface Failure {
  readonly testCase: Case;
  readonly mismatch: Mismatch;
}

export interface NamedDifference {
  /** Missing for a register. */
  readonly address?: number;
  readonly name: string;
  readonly before: number;
  readonly emulated: number;
  readonly native: number;
  readonly writtenAt?: string;
}

/** Plain data, so that it can cross from a worker or go into JSON. */
export interface FailureReport<Name extends string = string> {
  readonly routine: Name;
  /** The case, as `name=value` words. */
  readonly inputs: readonly string[];
  /** Where the case came from: "shrunk from case 12", "called from line 15000". */
  readonly origin: string;
  readonly differences: readonly NamedDifference[];
  readonly fault?: string;
}

const MOST_DIFFERENCES_SHOWN = 12;
const LONGEST_HEADLINE_CASE = 100;

export function describeFailure<Name extends string>(
  { subject, cases }: Pick<Experiment<Name>, 'subject' | 'cases'>,
  { testCase, mismatch }: Failure,
  origin: string,
): FailureReport<Name> {
  const symbols = namesAt(subject, testCase.loadAddress);
  const differences = mismatch.differences.map(({ location, writer, ...values }) => ({
    address: location < MEMORY_SIZE ? location : undefined,
    name: nameOf(symbols, location) ?? '',
    ...values,
    writtenAt: writer === undefined ? undefined : nameOrAddress(symbols, writer),
  }));
  return { routine: subject.name, inputs: cases.words(testCase), origin, differences, fault: mismatch.fault };
}

function differenceRow({ address, name, before, emulated, native, writtenAt }: NamedDifference): string[] {
  const values = [before, emulated, native].map(formatByte);
  if (address === undefined) return ['register', name, ...values];
  return [
    formatAddress(address),
    name,
    ...values,
    writtenAt ? `last written at ${writtenAt}` : 'not written by the 6502',
  ];
}

/** `again` is a command that repeats the case. */
export function formatFailure(report: FailureReport, title: string = report.routine, again?: string): string {
  const { inputs, origin, differences, fault } = report;
  const words = inputs.join(' ');
  const given = words.length > LONGEST_HEADLINE_CASE ? 'the inputs below' : words || 'its usual inputs';
  const rows = differences.slice(0, MOST_DIFFERENCES_SHOWN).map(differenceRow);
  const details = fault ? [fault] : formatTable([['address', 'name', 'before', 'emulated', 'native'], ...rows]);
  if (differences.length > rows.length) details.push(`and ${differences.length - rows.length} more bytes`);
  if (again) details.push(`again: ${again}`);
  else if (words.length > LONGEST_HEADLINE_CASE) details.push(words);
  const headline = `${title} ${fault ? 'fails' : 'differs'} for ${given}, ${origin}`;
  return [headline, ...details.map((line) => `  ${printable(line)}`)].join('\n');
}
