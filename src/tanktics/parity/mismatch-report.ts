/** A mismatch as people read it: before, emulated and native by name, and the command that traces it again. */

import { MEMORY_SIZE } from '../../cpu/cpu.js';
import { ProgramError } from '../../input/errors.js';
import { formatAddress, formatByte } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { printable } from '../../input/text.js';
import { routineTitle } from '../routines/contracts/index.js';
import type { RomSet } from '../routines/rom-set.js';
import { nameOf, nameOrAddress, symbolsOf } from '../routines/symbols.js';
import { type Case, caseWords } from './case.js';
import type { Mismatch } from './comparison.js';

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
export interface MismatchReport {
  readonly routine: Case['routine'];
  /** The case, as `name=value` words. */
  readonly inputs: readonly string[];
  /** Where the case came from: "shrunk from case 12", "called from line 15000". */
  readonly origin: string;
  readonly differences: readonly NamedDifference[];
  readonly fault?: string;
}

const MOST_DIFFERENCES_SHOWN = 12;
const LONGEST_HEADLINE_CASE = 100;

export function reportMismatch(testCase: Case, mismatch: Mismatch, rom: RomSet, origin: string): MismatchReport {
  const symbols = symbolsOf(rom.layout, testCase.loadAddress);
  const differences = mismatch.differences.map(({ location, writer, ...values }) => ({
    address: location < MEMORY_SIZE ? location : undefined,
    name: nameOf(symbols, location) ?? '',
    ...values,
    writtenAt: writer === undefined ? undefined : nameOrAddress(symbols, writer),
  }));
  return { routine: testCase.routine, inputs: caseWords(testCase, rom), origin, differences, fault: mismatch.fault };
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

/** `options` are those that the command needs to load the same ROM set. */
export function formatMismatch(report: MismatchReport, options: readonly string[] = []): string {
  const { routine, inputs, origin, differences, fault } = report;
  const words = inputs.join(' ');
  const subject = words.length > LONGEST_HEADLINE_CASE ? 'the inputs below' : words || 'its usual inputs';
  const rows = differences.slice(0, MOST_DIFFERENCES_SHOWN).map(differenceRow);
  const details = fault ? [fault] : formatTable([['address', 'name', 'before', 'emulated', 'native'], ...rows]);
  if (differences.length > rows.length) details.push(`and ${differences.length - rows.length} more bytes`);
  details.push(`again: ${['tanktics trace', routine, ...inputs, ...options].join(' ')}`);
  const headline = `${routineTitle(routine)} ${fault ? 'fails' : 'differs'} for ${subject}, ${origin}`;
  return [headline, ...details.map((line) => `  ${printable(line)}`)].join('\n');
}

export class ParityError extends ProgramError {
  override readonly name: string = 'ParityError';
  readonly report: MismatchReport;

  constructor(report: MismatchReport) {
    super(formatMismatch(report));
    this.report = report;
  }
}
