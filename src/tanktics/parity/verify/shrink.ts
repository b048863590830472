/** Looks for the simplest case that fails in the same way. */

import type { RomSet } from '../../routines/rom-set.js';
import type { Routine } from '../../routines/routine-memory.js';
import { type Case, roomCheck } from '../case.js';
import { CaseSetup } from '../case-setup.js';
import { type Mismatch, TIMED_OUT } from '../comparison.js';
import { simplerCases } from '../simpler-cases.js';
import { Trial } from '../trial.js';

export interface Failure {
  readonly testCase: Case;
  readonly mismatch: Mismatch;
}

/** Counted and not timed, so that a report is the same on every machine. */
const BUDGET_CYCLES = 150_000_000;
const CYCLES_TO_SET_UP = 2_000;

export function isRepeatable({ testCase, mismatch }: Failure, rom: RomSet, twin: Routine): boolean {
  return hasTimedOut(mismatch) || new Trial(new CaseSetup(rom), testCase.routine, twin).run(testCase) !== undefined;
}

export function shrink(failure: Failure, rom: RomSet, twin: Routine): Failure {
  const trial = new Trial(new CaseSetup(rom), failure.testCase.routine, twin);
  const hasRoom = roomCheck(rom);
  const isFault = failure.mismatch.fault !== undefined;
  let budget = BUDGET_CYCLES;
  const simplerFailure = ({ testCase: from }: Failure): Failure | undefined => {
    for (const testCase of simplerCases(from, rom)) {
      const mismatch = hasRoom(testCase) ? trial.run(testCase) : 'unmet';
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
