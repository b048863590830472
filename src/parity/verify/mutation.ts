/** Tests the tests: would the same cases notice if one instruction were changed? */

import { decode, formatInstruction } from '../../cpu/disassemble.js';
import { nameOf, nameOrAddress } from '../names.js';
import type { Subject } from '../subject.js';
import { namesAt } from '../subject.js';
import type { Experiment } from '../trial.js';
import type { Mutant } from './mutants.js';
import { provisosOf } from './provisos.js';
import { runCases } from './run-cases.js';
import type { CasePlan } from './verdict.js';
import { planBatches } from './verdict.js';

export interface Survivor {
  readonly at: string;
  readonly kind: Mutant['kind'];
  readonly was: string;
  readonly became: string;
  /** What a second, harder look found. `differs` means that the first cases were too few. */
  readonly secondLook: 'proved the same' | 'still the same' | 'differs';
  readonly cases: number;
}

export interface MutationReport {
  readonly instructions: number;
  readonly mutants: number;
  readonly noticed: number;
  readonly survivors: readonly Survivor[];
}

/** The second look takes this many times the cases. */
export const HARDER = 10;

interface Agreement {
  readonly cases: number;
  readonly readsNoise: boolean;
}

/** Nothing if a case did not agree. */
function agreement(experiments: Iterable<Experiment>, plan: CasePlan): Agreement | undefined {
  let readsNoise = false;
  let cases = 0;
  for (const experiment of experiments) {
    const trial = experiment.newTrial();
    for (const batch of planBatches(plan, experiment.cases.space)) {
      for (const [, , mismatch] of runCases(batch, experiment, trial)) {
        if (mismatch) return undefined;
        cases++;
      }
    }
    readsNoise ||= provisosOf(experiment.subject, trial.footprints).noise.length > 0;
  }
  return { cases, readsNoise };
}

/** Most changes are noticed in the routine itself, so its callers are not prepared until then. */
function* inTurn(own: Experiment, callers: () => readonly Experiment[]): Generator<Experiment> {
  yield own;
  yield* callers();
}

/**
 * Gives nothing if the change is noticed. `own` and `callers` are experiments on the changed block. A caller may lean
 * on a flag or register that the routine's own contract does not name.
 */
export function judgeMutant(
  mutant: Mutant,
  original: Subject,
  own: Experiment,
  callers: () => readonly Experiment[],
  plan: CasePlan,
): Survivor | undefined {
  const first = agreement(inTurn(own, callers), plan);
  if (first === undefined) return undefined;
  const second = agreement([own], { exhaustive: true, cases: HARDER * plan.cases, seed: plan.seed + 1 });

  const { offset, kind } = mutant;
  const address = original.image.block.address + offset;
  const symbols = namesAt(original);
  const [was, became] = [original, own.subject].map(({ image }) => {
    const instruction = decode(image.block.bytes, offset, address);
    return instruction ? formatInstruction(instruction, (target) => nameOf(symbols, target)) : '';
  });
  const isProved = own.cases.space !== undefined && !second?.readsNoise;
  const secondLook = second === undefined ? 'differs' : isProved ? 'proved the same' : 'still the same';
  return {
    at: nameOrAddress(symbols, address),
    kind,
    was,
    became,
    secondLook,
    cases: first.cases + (second?.cases ?? 0),
  };
}
