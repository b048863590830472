/** How each kind of scenario ends. */

import { BOTH_SIDES, type GameEnding, otherSide } from '../kit/rule-set.js';
import type { BattleKind } from './scenarios.js';
import { countByPlace, FORCE_NAMES, inPlay, type TankState } from './state.js';

export const BATTLE_AIMS: Readonly<Record<BattleKind, readonly [string, string]>> = {
  skirmish: ['have more tanks at the end', 'have more tanks at the end'],
  meeting: ['lose the smaller share of your force', 'lose the smaller share of your force'],
  assault: ['shake the defence before you are shaken', 'shake the attack, or hold out'],
  rearguard: ['take half your tanks off the south edge', 'shake the column, or delay it'],
};

/** Blue wins if `lead` is over 0. */
function verdict(lead: number, why: string): GameEnding {
  if (lead === 0) return { text: `A draw: ${why}.` };
  const winner = lead > 0 ? 0 : 1;
  return { winner, text: `${FORCE_NAMES[winner]} wins: ${why}.` };
}

export function tankEnding(state: TankState): GameEnding | undefined {
  const { scenario, isShaken, turn, units } = state;
  const sizes = scenario.forces.map(({ types }) => types.length);
  const left = countByPlace(state, 'destroyed').map((lost, side) => sizes[side] - lost);
  const isGone = BOTH_SIDES.map((side) => !inPlay(units).some((unit) => unit.side === side));
  const isLate = turn >= scenario.turns;
  const isBeaten = BOTH_SIDES.map((side) => isShaken[side] || left[side] === 0);
  if (scenario.kind === 'rearguard') {
    const [out] = countByPlace(state, 'gone');
    if (out >= Math.max(1, sizes[0] >> 1)) return verdict(1, `${out} of its ${sizes[0]} tanks got through`);
    return isBeaten[0] || isGone[0] || isLate
      ? verdict(-1, isBeaten[0] ? 'the column is shaken' : `only ${out} tanks got through`)
      : undefined;
  }
  if (scenario.kind === 'assault') {
    const steady = BOTH_SIDES.filter((side) => !isBeaten[side]);
    if (steady.length === 2) return isLate ? verdict(-1, 'the defence has held') : undefined;
    return steady.length === 0
      ? verdict(0, 'both sides are shaken')
      : verdict(0.5 - steady[0], `${FORCE_NAMES[otherSide(steady[0])]} is shaken`);
  }
  if (!isLate && !isGone.includes(true)) return undefined;
  const lead = scenario.kind === 'meeting' ? left[0] * sizes[1] - left[1] * sizes[0] : left[0] - left[1];
  return verdict(lead, `Blue has ${left[0]} of ${sizes[0]} left, and Red ${left[1]} of ${sizes[1]}`);
}
