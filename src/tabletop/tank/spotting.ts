/** Turning counters face up. Once spotted, a unit stays so. */

import { distance, sameHex } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import { otherSide } from '../kit/rule-set.js';
import { type Figure, FORCE_NAMES, onMap, type TankField, type TankUnit } from './state.js';
import { SPOTTING } from './tables.js';
import { isForest, isLineClear, obstaclesInFront, terrainRow } from './terrain.js';
import type { TurnUnderWay } from './turn-plan.js';

/** Troops that fire from their foxholes are seen on a roll up to this. */
const GIVES_ITSELF_AWAY = 3;
const CERTAIN = 6;

export function rollToSpot(field: TankField, observer: Figure, target: Figure, isMoving: boolean): number {
  const isBehind = obstaclesInFront(field, observer.hex, target.hex).length > 0;
  const isCovered =
    target.arm === 'tank'
      ? !isMoving && field.scenario.reading !== 'open' && (isBehind || isForest(field, target.hex))
      : isBehind ||
        terrainRow(field, target.hex) !== 'plain' ||
        field.wrecks.some((wreck) => sameHex(wreck, target.hex));
  const column = `${isCovered ? 'covered' : 'exposed'} ${target.arm === 'tank' ? 'tank' : 'other'}`;
  return SPOTTING.highestRoll(SPOTTING.rowCovering(distance(observer.hex, target.hex)), column);
}

function reveal({ state, umpire }: TurnUnderWay, unit: TankUnit): void {
  unit.isSpotted = true;
  umpire.announce({
    text: `${FORCE_NAMES[unit.side]} ${unit.id}, ${unit.type}, is spotted in ${labelOn(state.map, unit.hex)}.`,
  });
}

function sees(turn: TurnUnderWay, observer: TankUnit, target: TankUnit): boolean {
  const { state, umpire, plans, looks } = turn;
  if (target.arm !== 'tank' && distance(observer.hex, target.hex) === 1) return true;
  const pair = `${observer.side}${observer.id}${target.id}`;
  if (target.isDugIn || looks.has(pair) || !isLineClear(state, observer.hex, target.hex)) return false;
  looks.add(pair);
  const roll = rollToSpot(
    state,
    observer,
    target,
    plans.some(({ unit, steps }) => unit === target && steps.length > 0),
  );
  return roll >= CERTAIN || (roll > 0 && umpire.dice.die() <= roll);
}

/** Everyone looks for everyone who is not yet spotted. Gives those who found someone. */
export function lookAround(turn: TurnUnderWay): TankUnit[] {
  const { units } = turn.state;
  return onMap(units)
    .filter(({ isSpotted }) => !isSpotted)
    .flatMap((target) => {
      const finder = onMap(units, otherSide(target.side)).find((observer) => sees(turn, observer, target));
      if (finder) reveal(turn, target);
      return finder ?? [];
    });
}

export function lookForMuzzleFlash(turn: TurnUnderWay, shooter: TankUnit): void {
  if (shooter.isDugIn && !shooter.isSpotted && turn.umpire.dice.die() <= GIVES_ITSELF_AWAY) reveal(turn, shooter);
}
