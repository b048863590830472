/** A mismatch in one of the sixteen routines, with the command that traces it again. */

import { ProgramError } from '../../input/errors.js';
import type { Mismatch } from '../../parity/comparison.js';
import type { FailureReport } from '../../parity/failure-report.js';
import { describeFailure, formatFailure } from '../../parity/failure-report.js';
import type { RoutineName } from '../routines/contracts/contract.js';
import { routineTitle } from '../routines/contracts/index.js';
import type { RomSet } from '../routines/rom-set.js';
import type { RoutineCase } from './case.js';
import { routineCases } from './routine-cases.js';
import { subjectOf } from './subjects.js';

export type MismatchReport = FailureReport<RoutineName>;

export function reportMismatch(testCase: RoutineCase, mismatch: Mismatch, rom: RomSet, origin: string): MismatchReport {
  const { routine } = testCase;
  return describeFailure(
    { subject: subjectOf(routine, rom), cases: routineCases(routine, rom) },
    { testCase, mismatch },
    origin,
  );
}

/** `options` are those that the command needs to load the same ROM set. */
export function formatMismatch(report: MismatchReport, options: readonly string[] = []): string {
  const { routine, inputs } = report;
  return formatFailure(report, routineTitle(routine), ['tanktics trace', routine, ...inputs, ...options].join(' '));
}

export class ParityError extends ProgramError {
  override readonly name: string = 'ParityError';
  readonly report: MismatchReport;

  constructor(report: MismatchReport) {
    super(formatMismatch(report));
    this.report = report;
  }
}
