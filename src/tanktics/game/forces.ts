/** The answers to the set-up questions, for front ends that get them all at once. */

import { InputError } from '../../input/errors.js';
import { computerHasGuns, playerTypeCount, scenarioOf } from './scenarios.js';
import { SOVIET_GUN_TYPE } from './units.js';
import type { PlayerView } from './view.js';

export interface Forces {
  readonly scenario: number;
  /** The player's types. */
  readonly tanks: readonly number[];
  readonly enemy: number;
}

/** Refuses types that the scenario does not allow. */
export function checkForces({ scenario, tanks = [], enemy }: Partial<Forces>): void {
  if (scenario === undefined) return;
  const most = playerTypeCount(scenarioOf(scenario));
  if (tanks.some((type) => type > most)) {
    throw new InputError(`guns cannot move, so scenario ${scenario} takes only tanks: use types 1 to ${most}`);
  }
  if (enemy === undefined || (enemy === SOVIET_GUN_TYPE) === computerHasGuns(scenarioOf(scenario))) return;
  throw new InputError(
    enemy === SOVIET_GUN_TYPE
      ? `the enemy attacks in scenario ${scenario}, so it needs tanks: use an enemy type from 1 to 6`
      : `in scenario ${scenario} the enemy always has guns, type ${SOVIET_GUN_TYPE}: leave the enemy type out`,
  );
}

/** The key that answers the present prompt, if the forces say. */
export function setUpKey({ prompt }: PlayerView, { scenario, tanks, enemy }: Partial<Forces>): string | undefined {
  if (prompt.kind === 'scenario') return scenario?.toString();
  if (prompt.kind === 'count') return tanks?.length.toString();
  if (prompt.kind === 'type') return tanks?.[prompt.unit]?.toString();
  return prompt.kind === 'enemy' ? enemy?.toString() : undefined;
}

/** For each scenario, forces that make an even fight. */
export const EVEN_FORCES: readonly Forces[] = [
  { scenario: 1, tanks: [4, 5, 5], enemy: 1 },
  { scenario: 2, tanks: [3, 3, 4], enemy: 1 },
  { scenario: 3, tanks: [3, 3, 4], enemy: SOVIET_GUN_TYPE },
  { scenario: 4, tanks: [3, 3, 4], enemy: 1 },
  { scenario: 5, tanks: [3, 3, 4], enemy: SOVIET_GUN_TYPE },
];

/** Fills in what is missing, for a game that nobody is there to be asked about. */
export function completeForces(given: Partial<Forces>): Forces {
  const hasGuns = given.tanks?.some((type) => type > playerTypeCount(scenarioOf(1)));
  const scenario = given.scenario ?? (given.enemy === SOVIET_GUN_TYPE ? 3 : hasGuns ? 2 : 1);
  const even = EVEN_FORCES[scenario - 1];
  const forces = { scenario, tanks: given.tanks ?? even.tanks, enemy: given.enemy ?? even.enemy };
  checkForces(forces);
  return forces;
}
