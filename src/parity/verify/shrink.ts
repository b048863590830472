/** Looks for the simplest case that fails in the same way. */

import type { Mismatch } from '../comparison.js';
import type { Failure } from '../failure-report.js';
import { TIMED_OUT } from '../port-run.js';
import type { Experiment } from '../trial.js';

/** Counted and not timed, so that a report is the same on every machine. */
const BUDGET_CYCLES = 150_000_000;
const CYCLES_TO_SET_UP = 2_000;

export function isRepeatable({ testCase, mismatch }: Failure, experiment: Experiment): boolean {
  return hasTimedOut(mismatch) || experiment.newTrial().run(testCase) !== undefined;
}

export function shrink(failure: Failure, experiment: Experiment): Failure {
  const trial = experiment.newTrial();
  const { cases } = experiment;
  const isFault = failure.mismatch.fault !== undefined;
  let budget = BUDGET_CYCLES;
  const simplerFailure = ({ testCase: from }: Failure): Failure | undefined => {
    for (const testCase of cases.simpler(from)) {
      const mismatch = cases.fits(testCase) ? trial.run(testCase) : 'unmet';
      budget -= trial.cycles + CYCLES_TO_SET_UP;
      if (typeof mismatch === 'object' && (mismatch.fault !== undefined) === isFault) return { testCase, mismatch };
      if (budget < 0 || (typeof mismatch === 'object' && hasTimedOut(mismatch))) break;
    }
    return undefined;
  };
  for (let simplest = failure; ; ) {
    const simpler = hasTimedOut(simplest.mismatch) ? undefined : simplerFailure(simplest);
    if (!simpler) return simplest;
    simplest = simpler;
  }
}

/** Each further attempt would wait as long again. */
function hasTimedOut({ fault }: Mismatch): boolean {
  return fault?.includes(TIMED_OUT) ?? false;
}
