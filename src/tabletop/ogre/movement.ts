/** Moving, ramming and running over infantry. */

import { allHexes, type Hex, sameHex } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import { hexesOf, type StepCost, spread, type Waypoint, wayTo } from '../../hex/routes.js';
import { groundAt } from '../../hex/scene.js';
import { counted, parseWholeNumber } from '../../input/numbers.js';
import { type OrderWords, reject } from '../kit/order-words.js';
import type { LegalOrder, Umpire } from '../kit/rule-set.js';
import {
  type Defender,
  damageDefender,
  defenderAt,
  MOST_SQUADS,
  newDefender,
  type OgreState,
  ogreSpeed,
  removeDefender,
} from './state.js';
import { DEFENDERS } from './tables.js';

const MOVE_ASHORE = 2;
const MOST_RAMS = 2;
/** A rammed unit is only disabled by a roll up to this. */
const SURVIVES_RAM = 3;

export function ogreMovesLeft({ ogre, turn }: OgreState): number {
  return Math.max(0, Math.min(ogreSpeed(ogre), turn === 1 ? MOVE_ASHORE : Infinity) - ogre.spent);
}

function mayEnter(state: OgreState, hex: Hex): boolean {
  const unit = defenderAt(state, hex);
  return groundAt(state.map, hex) !== 'crater' && (!unit || unit.kind === 'infantry' || state.ogre.rams < MOST_RAMS);
}

/** A move ends at the first unit that it meets, since what happens there may change the rest. */
export function ogreReach(state: OgreState): Waypoint[] {
  const { map, ogre } = state;
  const from = ogre.hex;
  if (ogreMovesLeft(state) === 0) return [];
  if (!from)
    return allHexes(map)
      .filter((hex) => hex.row === map.rows - 1 && mayEnter(state, hex))
      .map((hex) => ({ hex, cost: 1 }));
  const costOf: StepCost = (here, _, next) =>
    mayEnter(state, next) && (sameHex(here, from) || !defenderAt(state, here)) ? 1 : Infinity;
  const reach = [...spread(from, map, costOf, ogreMovesLeft(state))];
  const canRamAgain = (defenderAt(state, from)?.kind ?? 'infantry') !== 'infantry' && mayEnter(state, from);
  return [...(canRamAgain ? [{ hex: from, cost: 1 }] : []), ...reach.slice(1)];
}

export function ramKillChance({ kind, disabledIn }: Defender): number {
  return kind === 'post' || kind === 'howitzer' || disabledIn !== undefined ? 1 : 0.5;
}

export function runOverInfantry(state: OgreState, umpire: Umpire): void {
  const { hex, weapons } = state.ogre;
  const unit = hex && defenderAt(state, hex);
  if (unit?.kind !== 'infantry' || !weapons.some(({ kind }) => kind === 'ap')) return;
  umpire.announce({ text: `The Ogre runs over ${unit.id}, which ${damageDefender(state, unit)}.` });
}

function ram(state: OgreState, unit: Defender, umpire: Umpire): void {
  const { ogre } = state;
  const lost = Math.min(ogre.treads, DEFENDERS.number(unit.kind, 'Treads to ram'));
  const survives = ramKillChance(unit) < 1 && umpire.dice.die() <= SURVIVES_RAM;
  ogre.rams++;
  ogre.treads -= lost;
  if (!survives) removeDefender(state, unit);
  const fate = survives ? damageDefender(state, unit) : 'is destroyed';
  umpire.announce({
    text: `The Ogre rams ${unit.id}, which ${fate}${lost > 0 ? `, and loses ${counted(lost, 'tread')}` : ''}.`,
  });
}

export function readOgreMove(view: OgreState, words: OrderWords): LegalOrder<OgreState> {
  if (!words.takes('ogre')) words.takes('O');
  const hex = words.hex(view.map);
  const way =
    wayTo(hex, ogreReach(view)) ??
    reject(
      view.ogre.hex
        ? `the Ogre cannot get there with ${counted(ogreMovesLeft(view), 'move')}`
        : `the Ogre comes ashore in row ${view.map.rows}`,
    );
  const [unit, label] = [defenderAt(view, hex), labelOn(view.map, hex)];
  const line = { kind: 'route', hexes: hexesOf(way) } as const;
  const cost = unit && counted(DEFENDERS.number(unit.kind, 'Treads to ram'), 'tread');
  const attack =
    unit?.kind === 'infantry'
      ? `Run over ${unit.id}`
      : unit && `Ram ${unit.id} for ${cost}: ${100 * ramKillChance(unit)}% destroyed`;
  return {
    summary: attack ?? `Move to ${label}`,
    lines: [line],
    carryOut(state, umpire) {
      state.ogre.hex = hex;
      state.ogre.spent += way.cost;
      umpire.announce({ text: `The Ogre moves to ${label}.`, line });
      if (unit && unit.kind !== 'infantry') ram(state, unit, umpire);
      else runOverInfantry(state, umpire);
    },
  };
}

export function canLeave(state: OgreState): boolean {
  return state.phase === 'advance' && state.ogre.hex?.row === state.map.rows - 1 && ogreMovesLeft(state) > 0;
}

export function defenderMovesLeft({ phase }: OgreState, { kind, spent, disabledIn }: Defender): number {
  const isMoving = disabledIn === undefined && (phase === 'movement' || phase === 'second move');
  return isMoving ? DEFENDERS.number(kind, phase === 'movement' ? 'Move' : 'Second move') - spent : 0;
}

export function defenderStepCost({ map, ogre }: OgreState, { kind }: Pick<Defender, 'kind'>): StepCost {
  return (from, direction, to) => {
    const isStopped =
      kind !== 'infantry' &&
      (map.crossing(from, direction) === 'rubble' || (ogre.hex !== undefined && sameHex(to, ogre.hex)));
    return isStopped || groundAt(map, to) === 'crater' ? Infinity : 1;
  };
}

/** Where it may end. For armour the Ogre's hex is a ram, and infantry may join other infantry. */
export function defenderReach(state: OgreState, unit: Defender, squads: number = unit.squads): Waypoint[] {
  const { map, ogre } = state;
  const isOgre = (hex: Hex): boolean => ogre.hex !== undefined && sameHex(hex, ogre.hex);
  const overGround = defenderStepCost({ ...state, ogre: { ...ogre, hex: undefined } }, unit);
  const costOf: StepCost = (from, direction, to) =>
    isOgre(from) && !sameHex(from, unit.hex) ? Infinity : overGround(from, direction, to);
  return [...spread(unit.hex, map, costOf, defenderMovesLeft(state, unit))].slice(1).filter(({ hex }) => {
    const other = defenderAt(state, hex);
    if (unit.kind !== 'infantry') return !other || isOgre(hex);
    return !other || (other.kind === 'infantry' && other.squads + squads <= MOST_SQUADS);
  });
}

function march(state: OgreState, unit: Defender, squads: number, { hex, cost }: Waypoint): void {
  const [joined, spent] = [defenderAt(state, hex), unit.spent + cost];
  if (!joined && squads === unit.squads) {
    Object.assign(unit, { hex, spent });
    return;
  }
  if (joined) Object.assign(joined, { squads: joined.squads + squads, spent: Math.max(spent, joined.spent) });
  else state.defenders.push({ ...newDefender(state, unit.kind, hex, squads), spent });
  unit.squads -= squads;
  if (unit.squads === 0) removeDefender(state, unit);
}

export function readDefenderMove(view: OgreState, words: OrderWords): LegalOrder<OgreState> {
  const unit = words.unit(view.defenders);
  const hex = words.hex(view.map);
  const squads =
    words.upcoming === undefined
      ? unit.squads
      : parseWholeNumber(words.next('how many'), 'the number of squads', 1, unit.squads);
  const left = defenderMovesLeft(view, unit);
  if (left === 0) reject(`${unit.id} cannot move now`);
  const way =
    wayTo(hex, defenderReach(view, unit, squads)) ??
    reject(`${unit.id} cannot end there with ${counted(left, 'move')}`);
  const line = { kind: 'route', hexes: hexesOf(way) } as const;
  const isRam = unit.kind !== 'infantry' && view.ogre.hex !== undefined && sameHex(hex, view.ogre.hex);
  const who = squads < unit.squads ? `${counted(squads, 'squad')} of ${unit.id}` : unit.id;
  return {
    summary: isRam
      ? `Ram the Ogre: ${who} is lost, and takes 1 tread with it`
      : `Move ${who} to ${labelOn(view.map, hex)}`,
    lines: [line],
    carryOut(state, umpire) {
      umpire.announce({
        text: isRam ? `${who} rams the Ogre and is destroyed.` : `${who} moves to ${labelOn(view.map, hex)}.`,
        line,
      });
      if (!isRam) return march(state, unit, squads, way);
      removeDefender(state, unit);
      state.ogre.treads = Math.max(0, state.ogre.treads - 1);
    },
  };
}
