/** A run of consecutive cases. It depends only on its own description, so batches can run in any order, anywhere. */

import type { Failure, FailureReport } from '../failure-report.js';
import { describeFailure } from '../failure-report.js';
import type { Experiment } from '../trial.js';
import type { Exits } from './coverage.js';
import { type Provisos, provisosOf } from './provisos.js';
import { type Batch, runCases } from './run-cases.js';
import { isRepeatable, shrink } from './shrink.js';

export interface BatchResult<Name extends string = string> {
  cases: number;
  mismatches: number;
  leastCycles: number;
  mostCycles: number;
  totalCycles: number;
  exits: Exits;
  /** Of a walk. */
  provisos?: Provisos;
  report?: FailureReport<Name>;
}

function reportFailure<Name extends string>(
  failure: Failure,
  number: number,
  experiment: Experiment<Name>,
): FailureReport<Name> {
  if (!isRepeatable(failure, experiment)) {
    const origin = `case ${number}, but not when tried again: the port keeps state between calls, or uses chance`;
    return describeFailure(experiment, failure, origin);
  }
  const simplest = shrink(failure, experiment);
  return describeFailure(experiment, simplest, `${simplest === failure ? '' : 'shrunk from '}case ${number}`);
}

/**
 * Ends early at a fault, which may be an endless loop that every further case would wait for too.
 * The report is then of the fault, since it says more than a wrong byte does.
 */
export function runBatch<Name extends string>(batch: Batch, experiment: Experiment<Name>): BatchResult<Name> {
  const trial = experiment.newTrial();
  const result: BatchResult<Name> = {
    cases: 0,
    mismatches: 0,
    leastCycles: Number.POSITIVE_INFINITY,
    mostCycles: 0,
    totalCycles: 0,
    exits: trial.auditor.exits,
  };
  for (const [number, testCase, mismatch] of runCases(batch, experiment, trial)) {
    result.cases++;
    result.leastCycles = Math.min(result.leastCycles, trial.cycles);
    result.mostCycles = Math.max(result.mostCycles, trial.cycles);
    result.totalCycles += trial.cycles;
    if (!mismatch) continue;
    result.mismatches++;
    if (!result.report || mismatch.fault) result.report = reportFailure({ testCase, mismatch }, number, experiment);
    if (mismatch.fault) break;
  }
  if (batch.exhaustive) result.provisos = provisosOf(experiment.subject, trial.footprints);
  return result;
}
