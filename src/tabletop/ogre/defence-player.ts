/** The computer as the defence: it waits until it can attack in strength, and takes the Ogre's guns and treads. */

import type { GameDice } from '../../hex/dice.js';
import { allHexes, distance, type Hex, sameHex } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import { costsFrom } from '../../hex/routes.js';
import { bestOf } from '../kit/best.js';
import { idsOf } from '../kit/order-words.js';
import { chanceOnOgre, type OgrePart, partsOpenTo, readyDefenders } from './combat.js';
import { canAfford, usualSquads, whyNotDeploy } from './deployment.js';
import { defenderMovesLeft, defenderReach, defenderStepCost } from './movement.js';
import { attackOf, commandPost, type Defender, defenderAt, type OgreState, ogreSpeed, strengthsOf } from './state.js';
import type { DefenderKind } from './tables.js';

const PURCHASES: readonly DefenderKind[] = ['heavy', 'missile', 'heavy', 'missile', 'heavy', 'gev'];
/** The row for each kind, as a share of the rough ground. */
const DEPTHS: Readonly<Record<DefenderKind, number>> = {
  post: 0,
  howitzer: 0.25,
  infantry: 0.8,
  missile: 0.5,
  heavy: 0.4,
  gev: 0.5,
};
/** In treads. */
const WORTH: Readonly<Record<OgrePart, number>> = { treads: 1, main: 12, secondary: 5, missile: 3, rack: 10, ap: 0.3 };
const LARGEST_VOLLEY = 4;
/** Beyond the Ogre's move, the distance at which its secondaries fall short. */
const OUT_OF_REACH = 3;
/** With the Ogre this near the post, nobody waits. */
const LAST_DITCH = 8;
const LEAST_MASS = 0.4;

function purchaseOrder(state: OgreState, dice: GameDice): string {
  const { map, scenario, defenders } = state;
  const wishes: DefenderKind[] = [
    'post',
    PURCHASES[(defenders.length + PURCHASES.length - 1) % PURCHASES.length],
    'heavy',
    'infantry',
  ];
  const kind = wishes.find((wish) => canAfford(state, wish));
  if (!kind) return 'done';
  const column = commandPost(state)?.hex.column ?? map.columns / 2;
  const free = allHexes(map).filter((hex) => !whyNotDeploy(state, kind, usualSquads(state, kind), hex));
  const hex = bestOf(
    free,
    (each) =>
      dice.roll(4) - 2 * Math.abs(each.row - DEPTHS[kind] * scenario.rough) - Math.abs(each.column - column) / 2,
  );
  return `place ${kind} ${labelOn(map, hex ?? free[0])}`;
}

/** Whether enough of the force can fire this turn for an attack not to be eaten piecemeal. */
function isMassed(state: OgreState, ogreHex: Hex): boolean {
  const reaches = (unit: Defender): boolean =>
    distance(unit.hex, ogreHex) <= strengthsOf(unit).range + defenderMovesLeft(state, unit);
  return (
    ogreSpeed(state.ogre) < state.ogre.fullSpeed ||
    attackOf(state.defenders.filter(reaches)) >= LEAST_MASS * attackOf(state.defenders)
  );
}

function bestHexFor(state: OgreState, unit: Defender, ogreHex: Hex): Hex {
  const { map, ogre } = state;
  const goal = commandPost(state)?.hex ?? { column: ogreHex.column, row: map.rows - 1 };
  const { range } = strengthsOf(unit);
  const stepsToOgre = costsFrom(ogreHex, map, defenderStepCost(state, unit));
  const isWaiting = unit.kind !== 'infantry' && distance(ogreHex, goal) > LAST_DITCH && !isMassed(state, ogreHex);
  const scoreOf = (hex: Hex): number => {
    const gap = distance(hex, ogreHex);
    // Staying between the Ogre and its goal keeps a slower unit in the fight.
    const lag = ogre.treads > 0 ? distance(hex, goal) / 4 : 0;
    if (state.phase === 'second move') return Math.min(gap, ogreSpeed(ogre) + OUT_OF_REACH + 1) - lag;
    if (isWaiting) return -Math.abs(gap - ogreSpeed(ogre) - OUT_OF_REACH) - lag;
    if (gap <= range) return 100 + gap - lag;
    return -Math.min(stepsToOgre(hex), 2 * gap) - lag;
  };
  const free = defenderReach(state, unit).filter(({ hex }) => !sameHex(hex, ogreHex) && !defenderAt(state, hex));
  return bestOf([unit.hex, ...free.map(({ hex }) => hex)], scoreOf) ?? unit.hex;
}

function moveOrder(state: OgreState, ogreHex: Hex): string {
  const waiting = state.defenders.filter((unit) => unit.spent === 0 && defenderMovesLeft(state, unit) > 0);
  for (const unit of waiting.toSorted(
    (first, second) => distance(first.hex, ogreHex) - distance(second.hex, ogreHex),
  )) {
    const hex = bestHexFor(state, unit, ogreHex);
    if (!sameHex(hex, unit.hex)) return `move ${unit.id} ${labelOn(state.map, hex)}`;
  }
  return 'done';
}

function fireOrder(state: OgreState): string {
  const ready = readyDefenders(state);
  const volleys = ready.flatMap((_, first) =>
    Array.from({ length: LARGEST_VOLLEY }, (__, more) => ready.slice(first, first + more + 1)),
  );
  const attacks = volleys.flatMap((units) => partsOpenTo(state, units).map((part) => ({ units, part })));
  const gainForStrength = ({ units, part }: (typeof attacks)[number]): number => {
    const attack = attackOf(units);
    return (chanceOnOgre(state, attack, part) * WORTH[part]) / (part === 'treads' ? 1 : attack);
  };
  const best = bestOf(attacks, gainForStrength, 0);
  return best ? `fire ${idsOf(best.units)} ${best.part}` : 'done';
}

export function decideForDefence(state: OgreState, dice: GameDice): string {
  if (state.phase === 'set-up') return purchaseOrder(state, dice);
  if (state.phase === 'fire') return fireOrder(state);
  return state.ogre.hex ? moveOrder(state, state.ogre.hex) : 'done';
}
