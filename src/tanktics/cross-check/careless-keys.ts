/** The automatic player with a careless hand: between its answers come stray keys, bad orders and aimless ones. */

import type { CaseDice } from '../../parity/cases/case-dice.js';
import { Autoplayer } from '../game/auto/autoplay.js';
import type { Forces } from '../game/forces.js';
import { computerHasGuns, playerTypeCount, scenarioOf } from '../game/scenarios.js';
import { SOVIET_GUN_TYPE, SOVIET_TANK_TYPES, unitLetter } from '../game/units.js';
import type { PlayerView } from '../game/view.js';

const UNIT_COUNTS: readonly number[] = [1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8];
/** No set-up question takes any of these. */
const NEVER_ANSWERS: readonly string[] = [...'XZ09?, \n\b'];
const ANY_KEY: readonly string[] = [...NEVER_ANSWERS, ...'12345678ABCDHFLP"|\t\x1b'];
const SLIPS_IN_A_HUNDRED = 20;

export function randomForces(scenario: number, dice: CaseDice): Forces {
  const plan = scenarioOf(scenario);
  const tanks = Array.from({ length: dice.pick(UNIT_COUNTS) }, () => dice.between(1, playerTypeCount(plan)));
  return { scenario, tanks, enemy: computerHasGuns(plan) ? SOVIET_GUN_TYPE : dice.between(1, SOVIET_TANK_TYPES) };
}

function slip({ prompt, objective }: PlayerView, dice: CaseDice): string {
  const several = (most: number, key: () => string): string =>
    Array.from({ length: dice.between(1, most) }, key).join('');
  if (!objective) return dice.pick(NEVER_ANSWERS);
  if (prompt.kind === 'place')
    return `${dice.pick([...'GHHJLLM', 'HH', ''])}${dice.pick(['', '', '0'])}${dice.roll(27)}\n`;
  if (prompt.kind !== 'order') return dice.pick(ANY_KEY);
  const heading = String(dice.between(1, 6));
  const orders = [
    several(8, () => String(dice.between(1, 8))),
    several(8, () => heading),
    `F${unitLetter(dice.roll(18))}`,
    dice.pick(['', '0', 'L', 'X', 'F', 'FAB', '19']),
    several(dice.pick([3, 40]), () => dice.pick(ANY_KEY)),
  ];
  return `${dice.roll(150) === 0 ? 'Q' : dice.pick(orders)}\n`;
}

export function carelessKeys(forces: Forces, dice: CaseDice): (view: PlayerView) => string {
  const player = new Autoplayer(forces);
  return (view) => (dice.roll(100) < SLIPS_IN_A_HUNDRED ? slip(view, dice) : player.keysFor(view));
}
