/** Fire along the six rows of hexes, and the rockets' blast. */

import { directionTowards, isInRow } from '../../hex/bearings.js';
import { chanceOfAtMost } from '../../hex/dice.js';
import { distance, type Hex, neighbour, sameHex } from '../../hex/geometry.js';
import { labelOn, readHex } from '../../hex/labels.js';
import { neighboursOn } from '../../hex/routes.js';
import { percent } from '../../input/numbers.js';
import { type OrderWords, reject } from '../kit/order-words.js';
import { type LegalOrder, otherSide } from '../kit/rule-set.js';
import {
  ARMY_NAMES,
  countryAt,
  type Invader,
  type InvasionState,
  invaderAt,
  invaderName,
  type PlacedInvader,
  passengersOf,
  troopsOf,
} from './state.js';
import { firingRangeOf, isArtillery, rollToDestroy } from './tables.js';

export interface Casualty {
  readonly unit: PlacedInvader;
  readonly highestRoll: number;
}

export function whyNoShot(state: InvasionState, shooter: Invader, from: Hex, to: Hex): string | undefined {
  if (shooter.kind === 'headquarters') return 'a headquarters does not fire';
  const [{ least, most }, range] = [firingRangeOf(shooter.kind), distance(from, to)];
  if (range < least || range > most) return `${shooter.id} fires from ${least} to ${most} hexes`;
  if (!isInRow(from, to)) return 'fire goes only along a straight row of hexes';
  if (isArtillery(shooter.kind)) return undefined;
  const direction = directionTowards(from, to);
  for (let hex = neighbour(from, direction); !sameHex(hex, to); hex = neighbour(hex, direction)) {
    if (countryAt(state.map, hex) !== 'field' || (invaderAt(state, hex) ?? shooter) !== shooter)
      return `${labelOn(state.map, hex)} is in the way`;
  }
  return undefined;
}

/** Rockets also fall on the six hexes round the target, whoever is in them. */
export function casualtiesOf(state: InvasionState, { kind }: Invader, target: Hex): Casualty[] {
  return [target, ...(kind === 'rockets' ? neighboursOn(state.map, target) : [])].flatMap((hex) => {
    const unit = invaderAt(state, hex);
    return unit
      ? [{ unit, highestRoll: rollToDestroy(kind, unit.kind, countryAt(state.map, hex)) - distance(hex, target) }]
      : [];
  });
}

/** The hexes at which a shot from `from` could harm the enemy. */
export function aimingPoints(state: InvasionState, shooter: Invader, from: Hex): Hex[] {
  const enemies = troopsOf(state, otherSide(shooter.side)).map(({ hex }) => hex);
  const near = shooter.kind === 'rockets' ? enemies.flatMap((hex) => neighboursOn(state.map, hex)) : [];
  const open = [...enemies, ...near].filter((hex) => !whyNoShot(state, shooter, from, hex));
  return open.filter((hex, index) => open.findIndex((other) => sameHex(other, hex)) === index);
}

export function readyShooters(state: InvasionState): PlacedInvader[] {
  return troopsOf(state, state.toAct).filter(
    (unit) => !unit.hasFired && aimingPoints(state, unit, unit.hex).length > 0,
  );
}

function destroy(state: InvasionState, unit: Invader): void {
  const lost = [unit, ...passengersOf(state, unit)];
  state.units = state.units.filter((other) => !lost.includes(other));
  if (unit.kind !== 'headquarters') return;
  // One blast may take both.
  const winner = state.ending ? undefined : otherSide(unit.side);
  state.ending = {
    winner,
    text:
      winner === undefined
        ? 'A draw: both headquarters are destroyed.'
        : `${ARMY_NAMES[winner]} wins: the enemy's headquarters is destroyed.`,
  };
}

export function readShot(view: InvasionState, words: OrderWords): LegalOrder<InvasionState> {
  if (view.phase !== 'fire') reject('fire comes before movement');
  const shooter = words.unit(troopsOf(view, view.toAct), 'your units on the map');
  const target = readHex(words.upcoming ?? '', view.map)
    ? words.hex(view.map)
    : words.unit(troopsOf(view, otherSide(view.toAct)), "the enemy's units").hex;
  const why = shooter.hasFired ? `${shooter.id} has fired` : whyNoShot(view, shooter, shooter.hex, target);
  if (why) reject(why);
  const casualties = casualtiesOf(view, shooter, target);
  if (casualties.every(({ unit }) => unit.side === shooter.side)) reject('no enemy is there');
  const line = { kind: 'shot', hexes: [shooter.hex, target] } as const;
  const odds = casualties.map(
    ({ unit, highestRoll }) => `${invaderName(unit)} ${percent(chanceOfAtMost(highestRoll))}`,
  );
  return {
    summary: `Fire at ${odds.join(', ')}`,
    lines: [line],
    carryOut(state, umpire) {
      shooter.hasFired = true;
      for (const { unit, highestRoll } of casualties) {
        const roll = umpire.dice.die();
        const riders = passengersOf(state, unit).length > 0 ? ' with all aboard' : '';
        const fate = roll <= highestRoll ? `destroyed${riders}` : 'a miss';
        umpire.announce({
          text: `${invaderName(shooter)} at ${invaderName(unit)} needs ${highestRoll}, rolls ${roll}: ${fate}.`,
          line,
        });
        if (roll <= highestRoll) destroy(state, unit);
      }
    },
  };
}
