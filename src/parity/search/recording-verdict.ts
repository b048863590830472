/** One address's verdict: how its recorded calls went, and what was found of the routines that lay there. */

import type { ReplayVerdict } from '../recording/check-recording.js';
import type { MutationReport } from '../verify/mutation.js';
import type { CaseFindings, RecordedRoutineVerdict } from './check-routine.js';

/** The findings are missing for a recording of version 1. */
export interface RecordingVerdict<Name extends string = string>
  extends Omit<ReplayVerdict<Name>, 'status'>,
    Partial<CaseFindings> {
  /** `sampled` and `proved` are `agreed`, and more. */
  readonly status: ReplayVerdict['status'] | 'sampled' | 'proved';
  /** The user's, or one that is made up. */
  readonly name?: string;
  readonly noCoverageBecause?: string;
  /** Cases were asked for, and the recorded calls agreed, but none could be made. */
  readonly noCasesBecause?: string;
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

export function totalSetAside({ setAside = {} }: Partial<CaseFindings>): number {
  return sum(Object.values(setAside));
}

export function mergeMutations(reports: readonly MutationReport[]): MutationReport | undefined {
  if (reports.length === 0) return undefined;
  const total = (key: 'instructions' | 'mutants' | 'noticed'): number => sum(reports.map((report) => report[key]));
  const survivors = reports.flatMap((report) => report.survivors);
  return { instructions: total('instructions'), mutants: total('mutants'), noticed: total('noticed'), survivors };
}

/** No more is claimed than holds for every routine. */
function statusOf({ status }: ReplayVerdict, findings: readonly RecordedRoutineVerdict[]): RecordingVerdict['status'] {
  const statuses = findings.map((each) => each.status);
  if (statuses.includes('failed')) return 'failed';
  if (status !== 'agreed' || statuses.some((each) => each !== 'sampled' && each !== 'proved')) return status;
  return statuses.includes('sampled') ? 'sampled' : 'proved';
}

/** Of several routines, the coverage is that of the least covered. */
export function withFindings<Name extends string>(
  replayed: ReplayVerdict<Name> & { readonly name: string },
  findings: readonly RecordedRoutineVerdict[],
): RecordingVerdict<Name> {
  const setAside: Record<string, number> = {};
  for (const [reason, count] of findings.flatMap((each) => Object.entries(each.setAside))) {
    setAside[reason] = (setAside[reason] ?? 0) + count;
  }
  return {
    ...replayed,
    status: statusOf(replayed, findings),
    cases: sum(findings.map(({ cases }) => cases)),
    setAside,
    littleWasChecked: findings.some((each) => each.littleWasChecked) || undefined,
    tooLargeToWalk: findings.some((each) => each.tooLargeToWalk) || undefined,
    fixed: [...new Set(findings.flatMap(({ fixed }) => fixed))],
    instructionCoverage: Math.min(...findings.map((each) => each.instructionCoverage)),
    branchCoverage: Math.min(...findings.map((each) => each.branchCoverage)),
    uncovered: findings.flatMap(({ uncovered }) => uncovered),
    mismatch: replayed.mismatch ?? findings.find(({ mismatch }) => mismatch)?.mismatch,
    mutation: mergeMutations(findings.flatMap(({ mutation }) => mutation ?? [])),
    noCasesBecause: findings.find(({ uncheckedBecause }) => uncheckedBecause)?.uncheckedBecause,
  };
}
