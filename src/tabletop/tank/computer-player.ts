/** The computer's orders: a tank with a fair shot takes it, and any other makes for a hex where it would have one. */

import { directionTowards } from '../../hex/bearings.js';
import type { GameDice } from '../../hex/dice.js';
import { allHexes, distance, type Hex, middleHex, sameHex } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import { distanceToNearest, spread } from '../../hex/routes.js';
import { bestOf, totalOf } from '../kit/best.js';
import { COMPASS_POINTS } from '../kit/order-words.js';
import { entryHexes, whyNotSetUp } from './deployment.js';
import { enemiesAsGuessed, isMaskedByFriends, killChanceOf, type Shooter, whyNoLine } from './gunnery.js';
import { figuresAt, inPlay, isTravelOrder, onMap, type TankUnit, type TankView } from './state.js';
import { isLineClear } from './terrain.js';
import { exitEdge, movementPoints, stepCostOf } from './travel.js';

const FAIR_SHOT = 0.3;
const WORTH_OF_A_HEX = 0.025;
const FEAR_OF_FIRE = 0.6;
/** Only the nearest few are weighed, to keep the answer quick. */
const ENEMIES_WEIGHED = 4;
const SITES_TRIED = 12;

/** Dug-in troops are shot at by two tanks together. */
function chanceOn(view: TankView, shooter: Shooter, target: Shooter): number {
  return killChanceOf(view, target.arm === 'tank' ? [shooter] : [shooter, shooter], target);
}

function bestHexFor(
  view: TankView,
  unit: TankUnit,
  enemies: readonly Shooter[],
  claimed: readonly Hex[],
  dice: GameDice,
): Hex {
  const near = enemies
    .toSorted((first, second) => distance(first.hex, unit.hex) - distance(second.hex, unit.hex))
    .slice(0, ENEMIES_WEIGHED);
  const reach = [
    ...spread(unit.hex, view.map, stepCostOf(view, unit, { kind: 'move' }), movementPoints(unit, { kind: 'move' })),
  ];
  const scoreOf = (hex: Hex): number => {
    const there = { ...unit, hex, facing: directionTowards(hex, near[0].hex) };
    const gain = Math.max(...near.map((enemy) => chanceOn(view, there, enemy)));
    const risk = totalOf(near, (enemy) => killChanceOf(view, [enemy], there)) / near.length;
    return gain - FEAR_OF_FIRE * risk - WORTH_OF_A_HEX * distance(hex, near[0].hex) + dice.roll(100) / 2000;
  };
  const free = reach
    .map(({ hex }) => hex)
    .filter((hex) => sameHex(hex, unit.hex) || distanceToNearest(hex, claimed) > 0);
  return bestOf(free, scoreOf) ?? unit.hex;
}

/** Nothing where its standing order will do. */
function orderFor(view: TankView, unit: TankUnit, claimed: Hex[], dice: GameDice): string | undefined {
  const { map, scenario, side } = view;
  const enemies = enemiesAsGuessed(view);
  const inSight = enemies.filter(
    ({ hex }) => unit.place === 'map' && !whyNoLine(view, unit, hex) && !isMaskedByFriends(unit, hex, onMap(view.own)),
  );
  const shot = Math.max(0, ...inSight.map((enemy) => chanceOn(view, unit, enemy)));
  const fire = unit.order.kind === 'at will' ? undefined : `fire ${unit.id} at will`;
  const isLeaving = scenario.kind === 'rearguard' ? side === 0 : exitEdge(view, side) && view.isShaken[side];
  if (isLeaving && unit.arm === 'tank' && shot < 2 * FAIR_SHOT)
    return unit.order.kind === 'exit' ? undefined : `exit ${unit.id}`;
  if (shot >= FAIR_SHOT || unit.arm === 'infantry') return fire;
  if (unit.arm === 'gun') {
    const threat = bestOf(
      enemies.filter(({ hex }) => isLineClear(view, unit.hex, hex)),
      ({ hex }) => -distance(hex, unit.hex),
    );
    return threat && shot === 0
      ? `face ${unit.id} ${COMPASS_POINTS[directionTowards(unit.hex, threat.hex) - 1]}`
      : fire;
  }
  if (unit.place === 'waiting') return undefined;
  if (enemies.length === 0) {
    const isSearching = scenario.kind === 'assault' && !isTravelOrder(unit.order);
    return isSearching ? `move ${unit.id} ${labelOn(map, dice.pick(allHexes(map)))} halt` : undefined;
  }
  const hex = bestHexFor(view, unit, enemies, claimed, dice);
  if (sameHex(hex, unit.hex) && shot > 0) return fire;
  // A tank that can do no better nearby drives at the enemy, by whatever way round there is.
  const goal = sameHex(hex, unit.hex) ? (bestOf(enemies, (enemy) => -distance(enemy.hex, hex))?.hex ?? hex) : hex;
  claimed.push(goal);
  return `move ${unit.id} ${labelOn(map, goal)}`;
}

/** A site that sees much of the ground over which the attack must come. */
function setUpOrder(view: TankView, unit: TankUnit, dice: GameDice): string {
  const { map } = view;
  const free = allHexes(map).filter(
    (hex) => !whyNotSetUp(view, unit, hex) && figuresAt(onMap(view.own), hex).length === 0,
  );
  const approach = allHexes(map).filter(
    ({ column, row }) => column < map.columns / 3 && column % 3 === 0 && row % 3 === 0,
  );
  const front = Math.min(...free.map(({ column }) => column));
  const scoreOf = (hex: Hex): number =>
    (unit.arm === 'infantry' ? 0 : approach.filter((seen) => isLineClear(view, hex, seen)).length) -
    (hex.column - front);
  const sites = Array.from({ length: SITES_TRIED }, () => dice.pick(free));
  return `place ${unit.id} ${labelOn(map, bestOf(sites, scoreOf) ?? sites[0])}`;
}

export function decideForTanks(view: TankView, dice: GameDice): string[] {
  const { map, own, phase } = view;
  if (phase === 'entry') {
    const hexes = entryHexes(view, view.side);
    return [`enter ${labelOn(map, bestOf(hexes, (hex) => dice.roll(12) - distance(hex, middleHex(map))) ?? hexes[0])}`];
  }
  if (phase === 'set-up') {
    const unit = own.find(({ place }) => place === 'unplaced');
    return [unit ? setUpOrder(view, unit, dice) : 'done'];
  }
  const claimed = [...onMap(own), ...view.enemies].map(({ hex }) => hex);
  return [...inPlay(own).flatMap((unit) => orderFor(view, unit, claimed, dice) ?? []), 'done'];
}
