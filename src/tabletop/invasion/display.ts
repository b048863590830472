/** What a player of Invasion is shown and offered. */

import { chanceOfAtMost } from '../../hex/dice.js';
import type { Hex } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import type { CounterSpec, CounterStyle, Mark, Silhouette } from '../../hex/scene.js';
import { percent } from '../../input/numbers.js';
import { BOTH_SIDES, colourOf, type Offer, type TableSituation } from '../kit/rule-set.js';
import { freeSectors, sectorHexes, startingHexes } from './deployment.js';
import { aimingPoints, casualtiesOf, readyShooters } from './fire.js';
import { invaderReach, readyMovers, unloadingHexes } from './movement.js';
import { unplacedOf } from './sequence.js';
import { ARMY_NAMES, type Invader, type InvasionState, invaderName, passengersOf, troopsOf } from './state.js';
import type { InvaderKind } from './tables.js';

const SILHOUETTES: Readonly<Record<InvaderKind, Silhouette>> = {
  soldier: 'infantry',
  apc: 'carrier',
  gun: 'gun',
  tank: 'tank',
  rockets: 'rockets',
  headquarters: 'post',
};

const ADVICE: Readonly<Record<InvasionState['phase'], string>> = {
  sector: 'Choose the sector in which your army starts.',
  'set-up': 'Choose a unit, then a hex for it.',
  fire: 'Choose a unit, then its target. Guns and rockets that fire cannot move.',
  movement: 'Choose a unit, then where it goes. A soldier may enter an APC.',
};

export function invaderFace(unit: Invader): CounterStyle {
  return {
    side: colourOf(unit.side),
    letter: unit.id,
    name: `${invaderName(unit)}, ${unit.kind}`,
    silhouette: SILHOUETTES[unit.kind],
    status: 'ready',
  };
}

function actorsOf(state: InvasionState): Invader[] {
  if (state.ending || state.phase === 'sector') return [];
  if (state.phase === 'set-up') return [...unplacedOf(state), ...troopsOf(state, state.toAct)];
  return (state.phase === 'fire' ? readyShooters : readyMovers)(state);
}

export function invasionSituation(state: InvasionState): TableSituation {
  const { map, phase, units } = state;
  const counters = BOTH_SIDES.flatMap((side) => troopsOf(state, side)).map((unit): CounterSpec => {
    const riders = passengersOf(state, unit).length;
    const isDone = phase === 'fire' ? unit.hasFired : unit.hasMoved;
    return {
      ...invaderFace(unit),
      hex: unit.hex,
      badge: riders > 0 ? String(riders) : undefined,
      status: isDone ? 'done' : 'ready',
    };
  });
  const strengths = BOTH_SIDES.map(
    (side) => `${ARMY_NAMES[side]} ${units.filter((unit) => unit.side === side).length}`,
  );
  return {
    advice: ADVICE[phase],
    facts: [`Units: ${strengths.join(', ')}. The game is drawn after turn ${state.lastTurn}.`],
    pieces: actorsOf(state).map(({ id, kind, hex }) => ({
      id,
      hex,
      text: `${kind} ${hex ? `in ${labelOn(map, hex)}` : 'to place'}`,
    })),
    takesGroups: false,
    counters,
  };
}

function unitOffers(state: InvasionState, unit: Invader): Offer[] {
  const offer = (verb: string, hex: Hex, kind: Mark['kind'], text?: string): Offer => ({
    order: `${verb} ${unit.id} ${labelOn(state.map, hex)}`,
    mark: { hex, kind, text },
  });
  if (state.phase === 'set-up') return startingHexes(state, unit).map((hex) => offer('place', hex, 'zone'));
  const placed = troopsOf(state, unit.side).filter((other) => other === unit);
  if (state.phase === 'fire') {
    const chanceAt = (hex: Hex): number =>
      Math.max(
        ...casualtiesOf(state, unit, hex)
          .filter((hit) => hit.unit.side !== unit.side)
          .map((hit) => chanceOfAtMost(hit.highestRoll)),
      );
    return placed
      .flatMap((shooter) => aimingPoints(state, shooter, shooter.hex))
      .map((hex) => offer('fire', hex, 'target', percent(chanceAt(hex))));
  }
  return placed.flatMap((mover) => [
    ...invaderReach(state, mover).map(({ hex }) => offer('move', hex, 'reach')),
    ...unloadingHexes(state, mover).map((hex) => offer('unload', hex, 'zone')),
  ]);
}

export function invasionOffers(state: InvasionState, selected: readonly string[]): Offer[] {
  if (state.phase === 'sector') {
    return freeSectors(state).flatMap((sector) => {
      const [order, hexes] = [`sector ${sector}`, sectorHexes(state.map, sector)];
      return [
        { order },
        ...hexes.map(
          (hex, index): Offer => ({ order, mark: { hex, kind: 'zone', text: index % 5 === 2 ? sector : undefined } }),
        ),
      ];
    });
  }
  const unit = actorsOf(state).find(({ id }) => id === selected[0]);
  return unit ? unitOffers(state, unit) : unplacedOf(state).length > 0 ? [] : [{ order: 'done' }];
}
