/** Fire, by the Ogre and at it. */

import { distance, type Hex } from '../../hex/geometry.js';
import { readHex } from '../../hex/labels.js';
import { counted, percent } from '../../input/numbers.js';
import { totalOf } from '../kit/best.js';
import { idsOf, type OrderWords, reject } from '../kit/order-words.js';
import type { AttackOdds, LegalOrder } from '../kit/rule-set.js';
import {
  attackOf,
  type Defender,
  damageDefender,
  defenderAt,
  type OgreState,
  type OgreWeapon,
  removeDefender,
  strengthsOf,
  weaponStrengths,
} from './state.js';
import { combatOdds, combatResult, WEAPON_KINDS, type WeaponKind } from './tables.js';

export type OgrePart = WeaponKind | 'treads';

export function readyWeapons({ ogre }: OgreState): OgreWeapon[] {
  const unfired = ogre.weapons.filter(({ hasFired }) => !hasFired);
  const emptyRacks = unfired.filter(({ kind }) => kind === 'rack').slice(ogre.stored);
  return unfired.filter((weapon) => !emptyRacks.includes(weapon));
}

export function canBear({ kind }: OgreWeapon, from: Hex | undefined, target: Defender): boolean {
  const isSoft = target.kind === 'post' || (target.kind === 'infantry' && !target.wasSwept);
  return from !== undefined && distance(from, target.hex) <= weaponStrengths(kind).range && (kind !== 'ap' || isSoft);
}

const strengthOfWeapons = (weapons: readonly OgreWeapon[]): number =>
  totalOf(weapons, ({ kind }) => weaponStrengths(kind).attack);

export function oddsOnDefender(weapons: readonly OgreWeapon[], target: Defender): AttackOdds {
  const { destroyed, disabled } = combatOdds(strengthOfWeapons(weapons), strengthsOf(target).defence);
  const isFrail = target.kind === 'infantry' ? target.squads === 1 : target.disabledIn !== undefined;
  return isFrail ? { destroyed: destroyed + disabled, disabled: 0 } : { destroyed, disabled };
}

export function readOgreAttack(view: OgreState, words: OrderWords): LegalOrder<OgreState> {
  const from = view.ogre.hex ?? reject('the Ogre is not on the map');
  const isAll = words.upcoming === 'ALL';
  const named = words.units(readyWeapons(view), 'the weapons that can still fire');
  const target = readHex(words.upcoming ?? '', view.map)
    ? (defenderAt(view, words.hex(view.map)) ?? reject('nothing is in that hex'))
    : words.unit(view.defenders, 'the defenders');
  const unable = named.filter((weapon) => !canBear(weapon, from, target));
  if (unable.length > (isAll ? named.length - 1 : 0)) {
    const isInRange = distance(from, target.hex) <= weaponStrengths(unable[0].kind).range;
    reject(
      isInRange
        ? 'antipersonnel guns fire only at the post, or once a turn at each infantry unit'
        : `${target.id} is out of range of ${unable[0].id}`,
    );
  }
  const weapons = named.filter((weapon) => !unable.includes(weapon));
  const [attack, { defence }] = [strengthOfWeapons(weapons), strengthsOf(target)];
  const { destroyed, disabled } = oddsOnDefender(weapons, target);
  const line = { kind: 'shot', hexes: [from, target.hex] } as const;
  const lesser = disabled > 0 ? `, ${percent(disabled)} ${target.kind === 'infantry' ? 'one squad' : 'disabled'}` : '';
  return {
    summary: `Fire at ${target.id}, ${attack} to ${defence}: ${percent(destroyed)} destroyed${lesser}`,
    lines: [line],
    carryOut(state, umpire) {
      const { ogre } = state;
      for (const weapon of weapons) weapon.hasFired = true;
      ogre.weapons = ogre.weapons.filter(({ kind, hasFired }) => kind !== 'missile' || !hasFired);
      ogre.stored -= weapons.filter(({ kind }) => kind === 'rack').length;
      target.wasSwept ||= weapons.some(({ kind }) => kind === 'ap');
      const roll = umpire.dice.die();
      const result = combatResult(attack, defence, roll);
      if (result === 'X') removeDefender(state, target);
      const fate = result === 'D' ? damageDefender(state, target) : result === 'X' ? 'is destroyed' : 'is unharmed';
      umpire.announce({
        text: `The Ogre fires ${idsOf(weapons)}, ${attack} to ${defence}, and rolls ${roll}: ${target.id} ${fate}.`,
        line,
      });
    },
  };
}

export function readyDefenders({ defenders, ogre: { hex } }: OgreState): Defender[] {
  const canFire = (unit: Defender): boolean => unit.kind !== 'post' && !unit.hasFired && unit.disabledIn === undefined;
  return defenders.filter((unit) => hex && canFire(unit) && distance(unit.hex, hex) <= strengthsOf(unit).range);
}

export function partsOpenTo({ ogre }: OgreState, units: readonly Defender[]): OgrePart[] {
  const mayHitTreads = ogre.treads > 0 && (units.length === 1 || units.every(({ kind }) => kind === 'infantry'));
  return [
    ...(mayHitTreads ? (['treads'] as const) : []),
    ...WEAPON_KINDS.filter((kind) => ogre.weapons.some((weapon) => weapon.kind === kind)),
  ];
}

/** Treads are always attacked at one to one. */
function defenceOf(part: OgrePart, attack: number): number {
  return part === 'treads' ? attack : weaponStrengths(part).defence;
}

export function chanceOnOgre({ ogre }: OgreState, attack: number, part: OgrePart): number {
  return combatOdds(attack, defenceOf(part, attack), ogre.stealth).destroyed;
}

function destroyPart({ ogre }: OgreState, part: OgrePart, attack: number): string {
  if (part === 'treads') {
    ogre.treads = Math.max(0, ogre.treads - attack);
    return `${counted(ogre.treads, 'tread')} left`;
  }
  const lost = ogre.weapons.findLast(({ kind }) => kind === part);
  ogre.weapons = ogre.weapons.filter((weapon) => weapon !== lost);
  if (part === 'rack') ogre.stored = Math.max(0, ogre.stored - 1);
  return `${lost?.id} is destroyed`;
}

export function readDefenderAttack(view: OgreState, words: OrderWords): LegalOrder<OgreState> {
  const to = view.ogre.hex ?? reject('the Ogre is not on the map');
  const units = words.units(readyDefenders(view), 'the units that are in range and can still fire');
  const part = words.choice('which part', ['treads', ...WEAPON_KINDS]);
  if (!partsOpenTo(view, units).includes(part))
    reject(
      part === 'treads' && view.ogre.treads > 0
        ? 'only infantry may fire at the treads together'
        : `the Ogre has no ${part} left`,
    );
  const attack = attackOf(units);
  const lines = units.map(({ hex }) => ({ kind: 'shot', hexes: [hex, to] }) as const);
  const what = part === 'treads' ? counted(attack, 'tread') : `one ${part}, ${attack} to ${defenceOf(part, attack)}`;
  return {
    summary: `Fire at ${what}: ${percent(chanceOnOgre(view, attack, part))}`,
    lines,
    carryOut(state, umpire) {
      for (const unit of units) unit.hasFired = true;
      const roll = umpire.dice.die();
      const isHit = combatResult(attack, defenceOf(part, attack), roll - state.ogre.stealth) === 'X';
      umpire.announce({
        text: `${idsOf(units)} at ${what}, rolling ${roll}: ${isHit ? destroyPart(state, part, attack) : 'no effect'}.`,
        line: lines[0],
      });
    },
  };
}
