/** Plans a subject's batches, and adds their results up into a verdict. */

import type { CaseSource, InputSpace } from '../cases/case.js';
import type { FailureReport } from '../failure-report.js';
import type { Subject } from '../subject.js';
import type { BatchResult } from './batch.js';
import type { Coverage } from './coverage.js';
import { coverageOf } from './coverage.js';
import { mergeProvisos } from './provisos.js';
import type { Batch } from './run-cases.js';

export interface CasePlan {
  readonly cases: number;
  readonly seed: number;
  /** Walks every input of a subject that has few enough, in place of sampling. */
  readonly exhaustive: boolean;
}

export interface SubjectVerdict<Name extends string = string> extends Coverage {
  readonly name: Name;
  /** `proved` if every input was walked, and neither side read noise. `unchecked` is not a pass. */
  readonly status: 'proved' | 'sampled' | 'failed' | 'unchecked';
  readonly cases: number;
  readonly mismatches: number;
  readonly cycles?: { readonly least: number; readonly mean: number; readonly most: number };
  /** After a walk that agreed: what it did not walk. */
  readonly sampled?: readonly string[];
  readonly fixed?: readonly string[];
  readonly mismatch?: FailureReport<Name>;
}

export const USUAL_CASES = 2000;
export const USUAL_SEED = 1981;
/** Large, so that as a rule only one thread has to compile each port. */
const SAMPLED_BATCH = 2000;
const WALKED_BATCH = 98_304;

export function settlePlan({
  cases = USUAL_CASES,
  seed = USUAL_SEED,
  exhaustive = false,
}: Partial<CasePlan>): CasePlan {
  if (!Number.isInteger(cases) || cases < 1) throw new RangeError(`cases must be 1 or more, not ${cases}`);
  return { cases, seed, exhaustive };
}

export function* planBatches(
  { cases, seed, exhaustive }: CasePlan,
  inputSpace: InputSpace | undefined,
): Generator<Batch> {
  const space = exhaustive ? inputSpace : undefined;
  const [total, size] = space ? [space.size, WALKED_BATCH] : [cases, SAMPLED_BATCH];
  for (let start = 0; start < total; start += size) {
    yield { seed, exhaustive: space !== undefined, start, count: Math.min(size, total - start) };
  }
}

/** Takes a routine's batches in order. Those after the first with a mismatch do not count, and need not run. */
export class Ledger<Name extends string = string> {
  readonly #subject: Subject<Name>;
  /** What every walk samples. Its verdict says so. */
  readonly #alwaysSampled: readonly string[];
  #total: BatchResult<Name> | undefined;

  constructor(subject: Subject<Name>, { movesBlock }: CaseSource) {
    this.#subject = subject;
    this.#alwaysSampled = [...(movesBlock ? ['load address'] : []), 'stack pointer'];
  }

  get hasFailed(): boolean {
    return this.#total?.report !== undefined;
  }

  add(next: BatchResult<Name>): void {
    const total = this.#total;
    if (this.hasFailed) return;
    this.#total = !total
      ? next
      : {
          ...next,
          cases: total.cases + next.cases,
          leastCycles: Math.min(total.leastCycles, next.leastCycles),
          mostCycles: Math.max(total.mostCycles, next.mostCycles),
          totalCycles: total.totalCycles + next.totalCycles,
          exits: total.exits.map((exit, offset) => exit | next.exits[offset]),
          provisos: total.provisos && next.provisos && mergeProvisos(total.provisos, next.provisos),
        };
  }

  get verdict(): SubjectVerdict<Name> {
    const { name } = this.#subject;
    if (!this.#total) {
      const nothing = { cases: 0, mismatches: 0, instructionCoverage: 0, branchCoverage: 0, uncovered: [] };
      return { name, status: 'unchecked', ...nothing };
    }
    const { cases, mismatches, leastCycles, mostCycles, totalCycles, exits, report } = this.#total;
    const provisos = report ? undefined : this.#total.provisos;
    return {
      name,
      status: report ? 'failed' : provisos?.noise.length === 0 ? 'proved' : 'sampled',
      cases,
      mismatches,
      ...coverageOf(this.#subject, exits),
      cycles: { least: leastCycles, mean: Math.round(totalCycles / cases), most: mostCycles },
      ...(provisos && { sampled: [...this.#alwaysSampled, ...provisos.noise], fixed: provisos.fixed }),
      mismatch: report,
    };
  }
}
