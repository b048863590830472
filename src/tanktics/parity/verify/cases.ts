/** The cases of a batch: drawn at random, or walked. Both kinds take in the load address that the game uses. */

import { InputError } from '../../../input/errors.js';
import { ROUTINE_NAMES, type RoutineName } from '../../routines/contracts/contract.js';
import { type RomSet, usualLoadAddress } from '../../routines/rom-set.js';
import { type Case, LARGEST_NOISE, roomCheck } from '../case.js';
import { CaseDice } from '../case-dice.js';
import type { Mismatch } from '../comparison.js';
import { randomCase } from '../random-case.js';
import type { Trial } from '../trial.js';
import { INPUT_SPACES, type InputSpace } from './input-spaces.js';

export interface Batch {
  readonly routine: RoutineName;
  readonly seed: number;
  /** Walks the input space instead of sampling it. */
  readonly exhaustive: boolean;
  readonly start: number;
  readonly count: number;
}

/** A case's number from 1, the case, and how it failed. */
export type Tried = [number, Case, Mismatch | undefined];

/** The first sampled case, and one in this many after it, has the block where the game has it. */
const GAME_PLACE_INTERVAL = 4;
/** A walk takes a new map and a new second place for the block after this many inputs. */
const INPUTS_PER_PLACE = 96;
/** Of a larger space, only an even share is tried in the second place. */
const MOST_INPUTS_MOVED = 65_536;
const MOST_DRAWS = 10_000;

/** Makes each call in turn. */
export function runCases(batch: Batch, trial: Trial): Generator<Tried> {
  const { routine, seed, start } = batch;
  const dice = new CaseDice(
    Math.imul(seed, 0x01000193) ^ Math.imul(start * ROUTINE_NAMES.length + ROUTINE_NAMES.indexOf(routine), 0x2c1b3c6d),
  );
  const space = batch.exhaustive ? INPUT_SPACES[routine] : undefined;
  return space ? walk(batch, space, trial, dice) : sample(batch, trial, dice);
}

function noCase(routine: RoutineName): InputError {
  return new InputError(`layout.json leaves no room for a case of ${routine}: check the sizes and addresses in it`);
}

function caseDrawer(routine: RoutineName, rom: RomSet, dice: CaseDice): (isAtGamePlace: boolean) => Case {
  const hasRoom = roomCheck(rom);
  return (isAtGamePlace) => {
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const drawn = randomCase(routine, dice);
      const placed = isAtGamePlace ? { ...drawn, loadAddress: usualLoadAddress(rom) } : drawn;
      if (hasRoom(drawn) && hasRoom(placed)) return placed;
    }
    throw noCase(routine);
  };
}

function* sample({ routine, start, count }: Batch, trial: Trial, dice: CaseDice): Generator<Tried> {
  const draw = caseDrawer(routine, trial.setup.rig.rom, dice);
  for (let index = start, unmet = 0; index < start + count; ) {
    const testCase = draw(index % GAME_PLACE_INTERVAL === 0);
    const outcome = trial.run(testCase);
    unmet = outcome === 'unmet' ? unmet + 1 : 0;
    if (outcome !== 'unmet') yield [++index, testCase, outcome];
    else if (unmet > MOST_DRAWS) throw noCase(routine);
  }
}

/** Tries each input where the game has the block, and again elsewhere with other noise. The two count as one case. */
function* walk({ routine, start, count }: Batch, space: InputSpace, trial: Trial, dice: CaseDice): Generator<Tried> {
  const { rom } = trial.setup.rig;
  const draw = caseDrawer(routine, rom, dice);
  const stride = Math.ceil(space.size / MOST_INPUTS_MOVED);
  const gamePlace = usualLoadAddress(rom);
  const attempt = (index: number, sampled: Case, loadAddress: number): Tried => {
    const inputs = space.inputsAt(index, sampled.inputs);
    const testCase = { routine, inputs, loadAddress, noise: dice.between(1, LARGEST_NOISE) };
    const outcome = trial.run(testCase, space.mapByteAt?.(index));
    if (outcome === 'unmet') throw noCase(routine);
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
      yield failedElsewhere.get(index) ?? attempt(index, sampled, gamePlace);
    }
  }
}
