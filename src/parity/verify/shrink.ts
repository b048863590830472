/** Looks for the simplest case that fails in the same way. */

import { TIMED_OUT } from '../port-run.js';

interface Faulty {
  readonly fault?: string;
}

interface Found<Case, Mismatch> {
  readonly testCase: Case;
  readonly mismatch: Mismatch;
}

/** A way to run cases and to simplify them. */
export interface Shrinkable<Case, Mismatch> {
  newTrial(): { readonly cycles: number; run(testCase: Case): Mismatch | 'unmet' | undefined };
  readonly cases: { simpler(testCase: Case): Iterable<Case>; fits(testCase: Case): boolean };
}

/** Counted and not timed, so that a report is the same on every machine. */
const BUDGET_CYCLES = 150_000_000;
const CYCLES_TO_SET_UP = 2_000;

export function isRepeatable<Case, Mismatch extends Faulty>(
  { testCase, mismatch }: Found<Case, Mismatch>,
  experiment: Shrinkable<Case, Mismatch>,
): boolean {
  return hasTimedOut(mismatch) || experiment.newTrial().run(testCase) !== undefined;
}

export function shrink<Case, Mismatch extends Faulty>(
  failure: Found<Case, Mismatch>,
  experiment: Shrinkable<Case, Mismatch>,
): Found<Case, Mismatch> {
  type Failure = typeof failure;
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
function hasTimedOut({ fault }: Faulty): boolean {
  return fault?.includes(TIMED_OUT) ?? false;
}
