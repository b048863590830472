/** The computer's army: it takes the best shot on offer, and advances into lines of fire that favour it. */

import { chanceOfAtMost, type GameDice } from '../../hex/dice.js';
import { distance, type Hex, middleHex, sameHex } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import { costsFrom, distanceToNearest } from '../../hex/routes.js';
import { bestOf, totalOf } from '../kit/best.js';
import { otherSide } from '../kit/rule-set.js';
import { freeSectors, sectorHexes, startingHexes } from './deployment.js';
import { aimingPoints, casualtiesOf, readyShooters, whyNoShot } from './fire.js';
import { allowanceIn, canMove, hexesCounted, invaderReach, unloadingHexes } from './movement.js';
import { unplacedOf } from './sequence.js';
import {
  countryAt,
  type Invader,
  type InvasionState,
  invaderAt,
  type PlacedInvader,
  passengersOf,
  troopsOf,
} from './state.js';
import { type InvaderKind, rollToDestroy } from './tables.js';

const WORTH: Readonly<Record<InvaderKind, number>> = {
  soldier: 2,
  apc: 3,
  gun: 7,
  tank: 6,
  rockets: 8,
  headquarters: 60,
};
/** A turn of travel, in parts that every allowance divides. */
const WHOLE_TURN = 24;
const WORTH_OF_A_TURN = 1.5;
/** A target other than the headquarters may have moved or fired first. */
const HOPE = 0.4;
/** Soldiers ride while the enemy is further off than this. */
const RIDING_RANGE = 7;

/** A unit that has the enemy's headquarters in its sights is worth much of that headquarters. */
function worthOf(state: InvasionState, unit: PlacedInvader): number {
  const prize = troopsOf(state, otherSide(unit.side)).find(({ kind }) => kind === 'headquarters');
  const menace = prize && !whyNoShot(state, unit, unit.hex, prize.hex) ? WORTH.headquarters / 2 : 0;
  return WORTH[unit.kind] + WORTH.soldier * passengersOf(state, unit).length + menace;
}

function gainOfShot(state: InvasionState, shooter: Invader, target: Hex, hope: number = 1): number {
  return totalOf(casualtiesOf(state, shooter, target), ({ unit, highestRoll }) => {
    const weight = unit.side === shooter.side ? -1 : unit.kind === 'headquarters' ? 1 : hope;
    return weight * chanceOfAtMost(highestRoll) * worthOf(state, unit);
  });
}

function bestHexFor(state: InvasionState, unit: PlacedInvader, dice: GameDice): Hex {
  const { map } = state;
  const enemies = troopsOf(state, otherSide(unit.side));
  const goal = enemies.find(({ kind }) => kind === 'headquarters')?.hex ?? middleHex(map);
  const reach = invaderReach(state, unit).map(({ hex }) => hex);
  const ride = reach.find((hex) => invaderAt(state, hex)?.hasMoved === false);
  if (
    ride &&
    distanceToNearest(
      ride,
      enemies.map(({ hex }) => hex),
    ) >
      RIDING_RANGE + 2
  )
    return ride;
  const timeFrom = costsFrom(
    goal,
    map,
    (from, direction, to) => (hexesCounted(map, from, direction, to) * WHOLE_TURN) / allowanceIn(map, unit.kind, from),
  );
  const scoreOf = (hex: Hex): number => {
    const gain = Math.max(0, ...aimingPoints(state, unit, hex).map((target) => gainOfShot(state, unit, target, HOPE)));
    const threats = enemies.filter((enemy) => !whyNoShot(state, enemy, enemy.hex, hex));
    const risk = Math.min(
      1,
      totalOf(threats, ({ kind }) => chanceOfAtMost(rollToDestroy(kind, unit.kind, countryAt(map, hex)))),
    );
    return gain - risk * worthOf(state, unit) - (WORTH_OF_A_TURN * timeFrom(hex)) / WHOLE_TURN + dice.roll(100) / 400;
  };
  return bestOf([unit.hex, ...reach.filter((hex) => !invaderAt(state, hex))], scoreOf) ?? unit.hex;
}

function moveOrder(state: InvasionState, dice: GameDice): string {
  const troops = troopsOf(state, state.toAct);
  const enemies = troopsOf(state, otherSide(state.toAct)).map(({ hex }) => hex);
  for (const apc of troops.filter(({ hex }) => distanceToNearest(hex, enemies) <= RIDING_RANGE)) {
    const hex = bestOf(
      unloadingHexes(state, apc),
      (free) => Number(countryAt(state.map, free) !== 'field') - distanceToNearest(free, enemies),
    );
    if (hex) return `unload ${apc.id} ${labelOn(state.map, hex)}`;
  }
  for (const unit of troops.filter(canMove)) {
    const hex = bestHexFor(state, unit, dice);
    if (!sameHex(hex, unit.hex)) return `move ${unit.id} ${labelOn(state.map, hex)}`;
  }
  return 'done';
}

export function decideForInvader(state: InvasionState, dice: GameDice): string {
  const { map, phase } = state;
  const enemies = troopsOf(state, otherSide(state.toAct)).map(({ hex }) => hex);
  if (phase === 'movement') return moveOrder(state, dice);
  if (phase === 'fire') {
    const shots = readyShooters(state).flatMap((unit) =>
      aimingPoints(state, unit, unit.hex).map((hex) => ({ unit, hex })),
    );
    const shot = bestOf(shots, ({ unit, hex }) => gainOfShot(state, unit, hex), 0);
    return shot ? `fire ${shot.unit.id} ${labelOn(map, shot.hex)}` : 'done';
  }
  if (phase === 'sector') {
    // The side that chooses second is fired on first, so it keeps its distance.
    const room = (hexes: readonly Hex[]): number =>
      Math.min(10, ...hexes.map((hex) => distanceToNearest(hex, enemies)));
    return `sector ${bestOf(freeSectors(state), (sector) => room(sectorHexes(map, sector)) + dice.roll(100) / 100)}`;
  }
  const [unit] = unplacedOf(state);
  if (!unit) return 'done';
  const forward = unit.kind === 'headquarters' ? -1 : 1;
  const free = startingHexes(state, unit);
  const hex = bestOf(free, (each) => dice.roll(3) - forward * distance(each, middleHex(map)));
  return `place ${unit.id} ${labelOn(map, hex ?? free[0])}`;
}
