/** Whether a shot can be taken and what it needs, from what the shooter's side can see. */

import { cosineOff } from '../../hex/bearings.js';
import { chanceOfAtMost } from '../../hex/dice.js';
import { distance, type Hex, sameHex } from '../../hex/geometry.js';
import { bestOf, totalOf } from '../kit/best.js';
import { otherSide, type SideIndex } from '../kit/rule-set.js';
import { isTankType } from './scenarios.js';
import { type Figure, onMap, type TankField, type TankUnit, type TankView } from './state.js';
import { INFANTRY_FIRE, rollToKill, TANK_TYPES, TERRAIN_EFFECTS } from './tables.js';
import { coverRows, isLineClear, isMasked, terrainRow } from './terrain.js';

/** The cosines of 60 and 150 degrees. */
const [FRONT_ARC, REAR_ARC] = [0.5, -0.866];
/** Enough to make a first tank fire at dug-in troops that only two together can harm. */
const WORTH_OF_JOINING_IN = 0.01;

export type Shooter = Figure & { readonly side: SideIndex };

export function whyNoLine(field: TankField, { arm, type, hex, facing }: Figure, to: Hex): string | undefined {
  const range = arm === 'infantry' ? INFANTRY_FIRE.rows.length : TANK_TYPES.number(type, 'Range');
  if (sameHex(hex, to) || distance(hex, to) > range) return 'out of range';
  if (
    arm !== 'infantry' &&
    facing &&
    TANK_TYPES.cell(type, 'Turret') === 'no' &&
    cosineOff(hex, facing, to) < FRONT_ARC
  )
    return 'outside its arc';
  return isLineClear(field, hex, to) ? undefined : 'no line of fire';
}

export function isMaskedByFriends(shooter: Figure, to: Hex, friends: readonly Pick<Figure, 'arm' | 'hex'>[]): boolean {
  const inTheWay = friends.filter(({ arm }) => arm !== 'infantry' || shooter.arm !== 'gun');
  return isMasked(
    shooter.hex,
    to,
    inTheWay.map(({ hex }) => hex),
  );
}

/** A face-down tank is taken to show its front. */
export function armourFacing({ hex, facing }: Figure, from: Hex): 'Front' | 'Side' | 'Rear' {
  const cosine = facing ? cosineOff(hex, facing, from) : 1;
  return cosine >= FRONT_ARC ? 'Front' : cosine <= REAR_ARC ? 'Rear' : 'Side';
}

/** Of several lines of fire, only cover that is in all of them counts. */
export function defenceAgainst(field: TankField, target: Figure, origins: readonly Hex[]): number {
  if (target.isDugIn) return TERRAIN_EFFECTS.number('dug in', 'Infantry');
  const cover = origins
    .map((from) => coverRows(field, from, target.hex))
    .reduce((common, rows) => common.filter((row) => rows.includes(row)));
  const terrain = totalOf([terrainRow(field, target.hex), ...cover], (row) =>
    TERRAIN_EFFECTS.number(row, target.arm === 'tank' ? 'Tank' : 'Infantry'),
  );
  return terrain + (target.arm === 'tank' ? TANK_TYPES.number(target.type, armourFacing(target, origins[0])) : 0);
}

/** Several shooters add their firepower, and take the range and the table of the furthest. */
export function rollNeeded(field: TankField, shooters: readonly Shooter[], target: Figure, moved: number): number {
  const furthest = bestOf(shooters, ({ hex }) => distance(hex, target.hex)) ?? shooters[0];
  const range = distance(furthest.hex, target.hex);
  if (furthest.arm === 'infantry')
    return INFANTRY_FIRE.highestRoll(INFANTRY_FIRE.rowCovering(range), moved > 0 ? 'moving' : 'still');
  const divisor = field.isShaken[furthest.side] ? 2 : 1;
  return rollToKill({
    firepower: totalOf(shooters, ({ type }) =>
      Math.ceil(TANK_TYPES.number(type, target.arm === 'tank' ? 'AP' : 'HE') / divisor),
    ),
    defence: defenceAgainst(
      field,
      target,
      shooters.map(({ hex }) => hex),
    ),
    range,
    control: TANK_TYPES.cell(furthest.type, 'Control'),
    panic: field.scenario.forces[furthest.side].panic,
    moved,
  });
}

/** A face-down tank is taken to be of the first type that the scenario gives its side. */
export function enemiesAsGuessed({ enemies, scenario, side }: TankView): Shooter[] {
  const usual = scenario.forces[otherSide(side)].types.find(isTankType) ?? '';
  return enemies.map((enemy) => ({ ...enemy, type: enemy.type || usual, side: otherSide(side) }));
}

/** If the target stays where it is. Tanks are shot at one by one, and anything else by all at once. */
export function killChanceOf(field: TankField, shooters: readonly Shooter[], target: Figure): number {
  const able = shooters.filter((shooter) => !whyNoLine(field, shooter, target.hex));
  const volleys = target.arm === 'tank' ? able.map((shooter) => [shooter]) : [able].filter(({ length }) => length > 0);
  return 1 - volleys.reduce((miss, volley) => miss * (1 - chanceOfAtMost(rollNeeded(field, volley, target, 0))), 1);
}

/** Each in turn takes the target whose chance of being destroyed it raises most. */
export function targetsAtWill(
  view: TankView,
  shooters: readonly TankUnit[],
  passing: readonly Pick<Figure, 'arm' | 'hex'>[],
): Map<TankUnit, Hex> {
  const friends = [...onMap(view.own), ...passing];
  const volleys = enemiesAsGuessed(view).map((target) => ({ target, firing: [] as TankUnit[] }));
  const chosen = new Map<TankUnit, Hex>();
  for (const shooter of shooters) {
    const open = volleys.filter(
      ({ target }) => !whyNoLine(view, shooter, target.hex) && !isMaskedByFriends(shooter, target.hex, friends),
    );
    const gainOf = ({ target, firing }: (typeof volleys)[number]): number => {
      const [before, after] = [firing, [...firing, shooter]].map((units) => killChanceOf(view, units, target));
      // Infantry does better to lie low until a tank is next to it.
      if (shooter.arm === 'infantry' && distance(shooter.hex, target.hex) > 1) return 0;
      return (
        after - before + (after === 0 ? (target.arm === 'tank' ? 0 : WORTH_OF_JOINING_IN) : WORTH_OF_JOINING_IN / 2)
      );
    };
    const best = bestOf(open, gainOf, 0);
    best?.firing.push(shooter);
    if (best) chosen.set(shooter, best.target.hex);
  }
  return chosen;
}
