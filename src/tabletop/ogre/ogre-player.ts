/** The computer as the Ogre: it makes for the post by the way that costs the defence most, and then for the river. */

import type { GameDice } from '../../hex/dice.js';
import { allHexes, distance, type Hex } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import { costsFrom, type Waypoint } from '../../hex/routes.js';
import { groundAt } from '../../hex/scene.js';
import { bestOf, totalOf } from '../kit/best.js';
import { idsOf } from '../kit/order-words.js';
import { canBear, oddsOnDefender, readyWeapons } from './combat.js';
import { canLeave, ogreMovesLeft, ogreReach, ramKillChance } from './movement.js';
import { commandPost, type Defender, defenderAt, type OgreState, type OgreWeapon, strengthsOf } from './state.js';
import { DEFENDERS, type DefenderKind, WEAPON_KINDS } from './tables.js';

/** Infantry is by the squad. */
const WORTH: Readonly<Record<DefenderKind, number>> = {
  post: 200,
  heavy: 6,
  missile: 6,
  howitzer: 12,
  gev: 6,
  infantry: 1.6,
};
const WORTH_OF_A_HEX = 3;
const WORTH_OF_A_TREAD = 0.8;
const FEAR_OF_FIRE = 0.15;
/** A missile is kept for a better target than this. */
const LEAST_FOR_A_MISSILE = 3.5;

const worthOf = ({ kind, squads }: Defender): number => WORTH[kind] * squads;

function gainOf(weapons: readonly OgreWeapon[], target: Defender): number {
  const { destroyed, disabled } = oddsOnDefender(weapons, target);
  const isQuiet = target.disabledIn !== undefined;
  return (
    destroyed * worthOf(target) * (isQuiet ? 0.7 : 1) +
    disabled * WORTH[target.kind] * (target.kind === 'infantry' ? 1 : 0.5)
  );
}

function bestAttack(state: OgreState, from: Hex | undefined): { weapons: OgreWeapon[]; target: Defender } | undefined {
  const ready = readyWeapons(state);
  const attacks = state.defenders.flatMap((target) =>
    WEAPON_KINDS.flatMap((kind) => {
      const able = ready.filter((weapon) => weapon.kind === kind && canBear(weapon, from, target));
      // Antipersonnel guns get one attack on a unit, so they go together.
      const weapons = able.slice(0, kind === 'ap' ? 3 * target.squads : 1);
      const gain = weapons.length > 0 ? gainOf(weapons, target) : 0;
      const isMissile = kind === 'missile' || kind === 'rack';
      return [{ weapons, target, rank: isMissile ? gain - LEAST_FOR_A_MISSILE : kind === 'ap' ? 10 * gain : gain }];
    }),
  );
  return bestOf(attacks, ({ rank }) => rank, 0);
}

function prospectsAt(state: OgreState, hex: Hex): number {
  const shots = readyWeapons(state).map((weapon) => ({
    weapon,
    targets: state.defenders.filter((unit) => canBear(weapon, hex, unit)),
  }));
  const gain = totalOf(
    shots,
    ({ weapon, targets }) =>
      Math.max(0, ...targets.map((unit) => gainOf([weapon], unit))) * (weapon.kind === 'ap' ? 0.3 : 0.6),
  );
  const threats = state.defenders.filter(
    (unit) =>
      unit.disabledIn === undefined &&
      distance(unit.hex, hex) <= strengthsOf(unit).range + DEFENDERS.number(unit.kind, 'Move'),
  );
  return gain - FEAR_OF_FIRE * totalOf(threats, (unit) => strengthsOf(unit).attack);
}

function gainOfEntering(state: OgreState, hex: Hex): number {
  const unit = defenderAt(state, hex);
  if (!unit || unit.kind === 'infantry') return unit ? WORTH.infantry : 0;
  return (
    worthOf(unit) * (0.5 + ramKillChance(unit) / 2) - WORTH_OF_A_TREAD * DEFENDERS.number(unit.kind, 'Treads to ram')
  );
}

function advanceOrder(state: OgreState, dice: GameDice): string {
  const { map, ogre } = state;
  const post = commandPost(state);
  if (!post && canLeave(state)) return 'leave';
  const shore = allHexes(map).filter((hex) => hex.row === map.rows - 1 && groundAt(map, hex) !== 'crater');
  const goal = post?.hex ?? bestOf(shore, (hex) => -distance(hex, ogre.hex ?? hex)) ?? shore[0];
  const stepsFrom = costsFrom(goal, map, (_from, _direction, to) => (groundAt(map, to) === 'crater' ? Infinity : 1));
  const remaining = (hex: Hex): number => Math.min(stepsFrom(hex), map.rows * map.columns);
  const scoreOf = ({ hex, cost }: Waypoint): number => {
    // After a ram it goes on with the moves that are left.
    const onward = cost > 0 && defenderAt(state, hex) ? ogreMovesLeft(state) - cost : 0;
    const entering = cost > 0 ? gainOfEntering(state, hex) : 0;
    return prospectsAt(state, hex) + entering - WORTH_OF_A_HEX * (remaining(hex) - onward) + dice.roll(100) / 200;
  };
  const way = bestOf([...(ogre.hex ? [{ hex: ogre.hex, cost: 0 }] : []), ...ogreReach(state)], scoreOf);
  return way && way.cost > 0 ? `move ${labelOn(map, way.hex)}` : 'done';
}

export function decideForOgre(state: OgreState, dice: GameDice): string {
  if (state.phase === 'advance') return advanceOrder(state, dice);
  const attack = bestAttack(state, state.ogre.hex);
  return attack ? `fire ${idsOf(attack.weapons)} ${attack.target.id}` : 'done';
}
