/** Moving, and riding in an APC. */

import { type Hex, hexIndex, sameHex } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import { hexesOf, neighboursOn, type StepCost, spread, type Waypoint, wayTo } from '../../hex/routes.js';
import type { BoardMap } from '../kit/board-map.js';
import { type OrderWords, reject } from '../kit/order-words.js';
import type { LegalOrder } from '../kit/rule-set.js';
import {
  countryAt,
  type Invader,
  type InvasionState,
  invaderAt,
  invaderName,
  type PlacedInvader,
  passengersOf,
  troopsOf,
} from './state.js';
import { INVASION_MOVEMENT, type InvaderKind, isArtillery } from './tables.js';

const SEATS = 4;

export function allowanceIn(map: BoardMap, kind: InvaderKind, hex: Hex): number {
  return INVASION_MOVEMENT.number(kind, map.hasRoad(hex) ? 'road' : countryAt(map, hex));
}

/** A river counts as a hex more, except at a bridge. */
export function hexesCounted(map: BoardMap, from: Hex, direction: number, to: Hex): number {
  return map.crossing(from, direction) === 'river' && !(map.hasRoad(from) && map.hasRoad(to)) ? 2 : 1;
}

export function canMove({ kind, hasFired, hasMoved }: Invader): boolean {
  return kind !== 'headquarters' && !hasMoved && !(hasFired && isArtillery(kind));
}

/** The slowest ground entered sets the allowance for the whole move, so each allowance is tried in turn. */
export function invaderReach(state: InvasionState, unit: PlacedInvader): Waypoint[] {
  if (!canMove(unit)) return [];
  const { map } = state;
  const reached = new Map<number, Waypoint>();
  for (const allowance of new Set(
    INVASION_MOVEMENT.heads.slice(1).map((ground) => INVASION_MOVEMENT.number(unit.kind, ground)),
  )) {
    const costOf: StepCost = (from, direction, to) =>
      allowanceIn(map, unit.kind, to) < allowance || (invaderAt(state, to) ?? unit).side !== unit.side
        ? Infinity
        : hexesCounted(map, from, direction, to);
    for (const way of spread(unit.hex, map, costOf, allowance)) reached.set(hexIndex(way.hex, map), way);
  }
  return [...reached.values()].filter(({ hex }) => {
    const other = invaderAt(state, hex);
    return !other || (unit.kind === 'soldier' && other.kind === 'apc' && passengersOf(state, other).length < SEATS);
  });
}

export function unloadingHexes(state: InvasionState, apc: PlacedInvader): Hex[] {
  return passengersOf(state, apc).length > 0
    ? neighboursOn(state.map, apc.hex).filter((hex) => !invaderAt(state, hex))
    : [];
}

export function readyMovers(state: InvasionState): PlacedInvader[] {
  return troopsOf(state, state.toAct).filter((unit) => canMove(unit) || unloadingHexes(state, unit).length > 0);
}

function readMover(view: InvasionState, words: OrderWords): PlacedInvader {
  if (view.phase !== 'movement')
    reject(view.phase === 'fire' ? 'end the fire phase first, with "done"' : 'the set-up is not over');
  return words.unit(troopsOf(view, view.toAct), 'your units on the map');
}

export function readInvaderMove(view: InvasionState, words: OrderWords): LegalOrder<InvasionState> {
  const unit = readMover(view, words);
  const hex = words.hex(view.map);
  if (!canMove(unit))
    reject(`${unit.id} cannot move ${unit.hasMoved ? 'again' : unit.hasFired ? 'after firing' : 'at all'}`);
  const way = wayTo(hex, invaderReach(view, unit)) ?? reject(`${unit.id} cannot end its move there`);
  const apc = invaderAt(view, hex);
  const line = { kind: 'route', hexes: hexesOf(way) } as const;
  const where = apc ? `into ${apc.id}` : `to ${labelOn(view.map, hex)}`;
  return {
    summary: `Move ${unit.id} ${where}`,
    lines: [line],
    carryOut(_, umpire) {
      Object.assign(unit, { hasMoved: true, hex: apc ? undefined : hex, carrier: apc?.id });
      umpire.announce({ text: `${invaderName(unit)} moves ${where}.`, line });
    },
  };
}

export function readUnloading(view: InvasionState, words: OrderWords): LegalOrder<InvasionState> {
  const apc = readMover(view, words);
  const hex = words.hex(view.map);
  const soldier = passengersOf(view, apc).at(0) ?? reject(`nobody is in ${apc.id}`);
  if (!unloadingHexes(view, apc).some((free) => sameHex(free, hex)))
    reject(`soldiers get out into a free hex next to ${apc.id}`);
  return {
    summary: `Unload ${soldier.id} into ${labelOn(view.map, hex)}`,
    carryOut(_, umpire) {
      Object.assign(soldier, { hasMoved: true, hex, carrier: undefined });
      umpire.announce({ text: `${invaderName(soldier)} gets out into ${labelOn(view.map, hex)}.` });
    },
  };
}
