/** The cases of a batch: drawn at random, or walked. Both kinds take in the block's usual address. */

import { InputError } from '../../input/errors.js';
import type { Case, InputSpace } from '../cases/case.js';
import { LARGEST_NOISE } from '../cases/case.js';
import { CaseDice } from '../cases/case-dice.js';
import type { Mismatch } from '../comparison.js';
import type { Experiment, Trial } from '../trial.js';

export interface Batch {
  readonly seed: number;
  /** Walks the input space instead of sampling it. */
  readonly exhaustive: boolean;
  readonly start: number;
  readonly count: number;
}

/** A case's number from 1, the case, and how it failed. */
export type Tried = [number, Case, Mismatch | undefined];

/** The first sampled case, and one in this many after it, has the block at its usual address. */
const USUAL_PLACE_INTERVAL = 4;
/** A walk takes new values for what it does not walk, and a new second place for the block after this many inputs. */
const INPUTS_PER_PLACE = 96;
/** Of a larger space, only an even share is tried in the second place. */
const MOST_INPUTS_MOVED = 65_536;
const MOST_DRAWS = 10_000;

/** Makes each call in turn. */
export function runCases(batch: Batch, experiment: Experiment, trial: Trial): Generator<Tried> {
  const { cases } = experiment;
  const dice = new CaseDice(Math.imul(batch.seed, 0x01000193) ^ Math.imul(cases.streamAt(batch.start), 0x2c1b3c6d));
  const space = batch.exhaustive ? cases.space : undefined;
  return space ? walk(batch, space, experiment, trial, dice) : sample(batch, experiment, trial, dice);
}

function caseDrawer({ subject, cases }: Experiment, dice: CaseDice): (isAtUsualPlace: boolean) => Case {
  return (isAtUsualPlace) => {
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const drawn = cases.draw(dice);
      const placed = isAtUsualPlace ? { ...drawn, loadAddress: subject.image.block.address } : drawn;
      if (cases.fits(drawn) && cases.fits(placed)) return placed;
    }
    throw new InputError(cases.whyNoCase);
  };
}

function* sample({ start, count }: Batch, experiment: Experiment, trial: Trial, dice: CaseDice): Generator<Tried> {
  const draw = caseDrawer(experiment, dice);
  for (let index = start, unmet = 0; index < start + count; ) {
    const testCase = draw(index % USUAL_PLACE_INTERVAL === 0);
    const outcome = trial.run(testCase);
    unmet = outcome === 'unmet' ? unmet + 1 : 0;
    if (outcome !== 'unmet') yield [++index, testCase, outcome];
    else if (unmet > MOST_DRAWS) throw new InputError(experiment.cases.whyNoCase);
  }
}

/** Tries each input with the block at its usual address, and again elsewhere with other noise. The two count as one case. */
function* walk(
  { start, count }: Batch,
  space: InputSpace,
  experiment: Experiment,
  trial: Trial,
  dice: CaseDice,
): Generator<Tried> {
  const draw = caseDrawer(experiment, dice);
  const stride = Math.ceil(space.size / MOST_INPUTS_MOVED);
  const usualPlace = experiment.subject.image.block.address;
  const attempt = (index: number, sampled: Case, loadAddress: number): Tried => {
    const inputs = space.inputsAt(index, sampled.inputs);
    const testCase = { inputs, loadAddress, noise: dice.between(1, LARGEST_NOISE) };
    const outcome = trial.run(testCase, space.walkedByteAt?.(index));
    if (outcome === 'unmet') throw new InputError(experiment.cases.whyNoCase);
    return [index + 1, testCase, outcome];
  };
  for (let first = start; first < start + count; first += INPUTS_PER_PLACE) {
    const end = Math.min(first + INPUTS_PER_PLACE, start + count);
    const sampled = draw(false);
    // All in one place and then all in the other, because moving the block is slow.
    const failedElsewhere = new Map<number, Tried>();
    for (let index = first; index < end; index += stride) {
      const tried = attempt(index, sampled, sampled.loadAddress);
      if (tried[2]) failedElsewhere.set(index, tried);
      if (tried[2]?.fault) break;
    }
    for (let index = first; index < end; index++) {
      yield failedElsewhere.get(index) ?? attempt(index, sampled, usualPlace);
    }
  }
}
