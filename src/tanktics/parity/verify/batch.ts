/** A run of consecutive cases. It depends only on its own description, so batches can run in any order, anywhere. */

import type { RomSet } from '../../routines/rom-set.js';
import type { Routine } from '../../routines/routine-memory.js';
import { CaseSetup } from '../case-setup.js';
import { type MismatchReport, reportMismatch } from '../mismatch-report.js';
import { Trial } from '../trial.js';
import { type Batch, runCases } from './cases.js';
import type { Exits } from './coverage.js';
import { type Provisos, provisosOf } from './provisos.js';
import { type Failure, isRepeatable, shrink } from './shrink.js';

export interface BatchResult {
  cases: number;
  mismatches: number;
  leastCycles: number;
  mostCycles: number;
  totalCycles: number;
  exits: Exits;
  /** Of a walk. */
  provisos?: Provisos;
  report?: MismatchReport;
}

function reportFailure(failure: Failure, number: number, rom: RomSet, twin: Routine): MismatchReport {
  if (!isRepeatable(failure, rom, twin)) {
    const origin = `case ${number}, but not when tried again: the port keeps state between calls, or uses chance`;
    return reportMismatch(failure.testCase, failure.mismatch, rom, origin);
  }
  const { testCase, mismatch } = shrink(failure, rom, twin);
  return reportMismatch(
    testCase,
    mismatch,
    rom,
    `${testCase === failure.testCase ? '' : 'shrunk from '}case ${number}`,
  );
}

/**
 * Ends early at a fault, which may be an endless loop that every further case would wait for too.
 * The report is then of the fault, since it says more than a wrong byte does.
 */
export function runBatch(batch: Batch, rom: RomSet, twin: Routine): BatchResult {
  const trial = new Trial(new CaseSetup(rom), batch.routine, twin);
  const result: BatchResult = {
    cases: 0,
    mismatches: 0,
    leastCycles: Number.POSITIVE_INFINITY,
    mostCycles: 0,
    totalCycles: 0,
    exits: trial.auditor.exits,
  };
  for (const [number, testCase, mismatch] of runCases(batch, trial)) {
    result.cases++;
    result.leastCycles = Math.min(result.leastCycles, trial.cycles);
    result.mostCycles = Math.max(result.mostCycles, trial.cycles);
    result.totalCycles += trial.cycles;
    if (!mismatch) continue;
    result.mismatches++;
    if (!result.report || mismatch.fault) result.report = reportFailure({ testCase, mismatch }, number, rom, twin);
    if (mismatch.fault) break;
  }
  if (batch.exhaustive) result.provisos = provisosOf(batch.routine, trial.setup.rig, trial.footprints);
  return result;
}
