/** Reading the orders that a side writes. Nothing happens until both sides have finished. */

import { distance, type Hex } from '../../hex/geometry.js';
import { labelOn, readHex } from '../../hex/labels.js';
import type { BoardLine } from '../../hex/scene.js';
import { percent } from '../../input/numbers.js';
import { COMPASS_POINTS, idsOf, type OrderWords, reject } from '../kit/order-words.js';
import type { LegalOrder } from '../kit/rule-set.js';
import { lineAbreast } from './formations.js';
import { enemiesAsGuessed, isMaskedByFriends, killChanceOf, whyNoLine } from './gunnery.js';
import {
  figuresAt,
  inPlay,
  onMap,
  type StandingOrder,
  type TankState,
  type TankUnit,
  type TankView,
  type TravelOrder,
} from './state.js';
import { exitEdge, MOST_IN_REVERSE, nearestExit, wholeRoute } from './travel.js';

type TankOrder = LegalOrder<TankState>;

export type OrderKind =
  'move' | 'column' | 'reverse' | 'overrun' | 'exit' | 'fire' | 'watch' | 'face' | 'turn' | 'hold';

const isTank = ({ arm }: TankUnit): boolean => arm === 'tank';
const isThere = ({ place }: TankUnit): boolean => place === 'map';

/** Who can be given each order, and how to say so. */
const ABLE: Readonly<Record<OrderKind, readonly [string, (unit: TankUnit) => boolean]>> = {
  move: ['your tanks and infantry', ({ arm }) => arm !== 'gun'],
  column: ['your tanks', isTank],
  reverse: ['your tanks on the map', (unit) => isTank(unit) && isThere(unit)],
  overrun: ['your tanks on the map', (unit) => isTank(unit) && isThere(unit)],
  exit: ['your tanks', isTank],
  fire: ['your units on the map', isThere],
  watch: ['your units on the map', isThere],
  face: ['your tanks and guns on the map', (unit) => isThere(unit) && unit.arm !== 'infantry'],
  turn: ['your tanks that have just moved', (unit) => isThere(unit) && unit.mayTurn],
  hold: ['your units on the map', isThere],
};

export function ableTo(kind: OrderKind, units: readonly TankUnit[]): TankUnit[] {
  return inPlay(units).filter(ABLE[kind][1]);
}

function readUnits(kind: OrderKind, view: TankView, words: OrderWords): TankUnit[] {
  if (view.phase !== 'orders') reject('the set-up is not over');
  return words.units(ableTo(kind, view.own), ABLE[kind][0]);
}

function written(
  summary: string,
  units: readonly TankUnit[],
  orderOf: (unit: TankUnit, index: number) => StandingOrder,
): TankOrder {
  return {
    summary: `${idsOf(units)}: ${summary}`,
    carryOut() {
      for (const [index, unit] of units.entries()) unit.order = orderOf(unit, index);
    },
  };
}

/** The routes are worked out only for a preview. */
function travelling(
  view: TankView,
  summary: string,
  units: readonly TankUnit[],
  orderOf: (unit: TankUnit, index: number) => TravelOrder,
): TankOrder {
  return {
    ...written(summary, units, orderOf),
    get lines(): BoardLine[] {
      const avoid = view.enemies.map(({ hex }) => hex);
      return units.map((unit, index) => ({
        kind: 'route',
        hexes: wholeRoute(view, unit, orderOf(unit, index), avoid),
      }));
    },
  };
}

function readWay(view: TankView, words: OrderWords): Omit<TravelOrder, 'kind'> {
  const goals = [words.hex(view.map)];
  while (/^\d/.test(words.upcoming ?? '')) goals.push(words.hex(view.map));
  const halts = words.takes('halt');
  const finalFacing = words.takes('face') ? words.direction() : undefined;
  return { goals, finalFacing, halts: halts || words.takes('halt') };
}

export function readTravel(
  kind: 'move' | 'column' | 'reverse' | 'overrun',
  view: TankView,
  words: OrderWords,
): TankOrder {
  const units = readUnits(kind, view, words);
  const way = readWay(view, words);
  const goal = way.goals[way.goals.length - 1];
  if (kind === 'reverse' && units.some(({ hex }) => distance(hex, goal) > MOST_IN_REVERSE))
    reject(`a tank reverses at most ${MOST_IN_REVERSE} hexes`);
  const isLine = kind === 'move' && units.length > 1;
  const places = isLine
    ? lineAbreast(
        view.map,
        units.map(({ hex }) => way.goals.at(-2) ?? hex),
        goal,
      )
    : units.map(() => goal);
  const what = {
    move: isLine ? 'form a line at' : 'move to',
    column: 'move in column to',
    reverse: 'reverse to',
    overrun: 'overrun',
  }[kind];
  return travelling(view, `${what} ${labelOn(view.map, goal)}`, units, (_, index) => ({
    ...way,
    kind: kind === 'column' ? 'move' : kind,
    goals: way.goals.with(-1, places[index]),
  }));
}

export function readExit(view: TankView, words: OrderWords): TankOrder {
  const units = readUnits('exit', view, words);
  const edge =
    exitEdge(view, view.side) ??
    reject(
      view.scenario.kind === 'meeting'
        ? 'nobody leaves until a side is shaken'
        : 'nobody leaves the map in this scenario',
    );
  return travelling(view, `leave by the ${edge} edge`, units, ({ hex }) => ({
    kind: 'exit',
    goals: [nearestExit(view, edge, hex)],
  }));
}

function shotLines(units: readonly TankUnit[], target: Hex, kind: BoardLine['kind']): BoardLine[] {
  return units.map(({ hex }) => ({ kind, hexes: [hex, target] }));
}

/** Those of a group that have no line keep the orders that they had. */
function withLineTo(view: TankView, units: readonly TankUnit[], target: Hex): TankUnit[] {
  const able = units.filter((unit) => !whyNoLine(view, unit, target));
  return able.length > 0 ? able : reject(`${units[0].id}: ${whyNoLine(view, units[0], target)}`);
}

export function readDirectFire(view: TankView, words: OrderWords): TankOrder {
  const units = readUnits('fire', view, words);
  if (words.upcoming === undefined || words.takes('will'))
    return written('fire at will', units, () => ({ kind: 'at will' }));
  const enemies = enemiesAsGuessed(view);
  const spotted = enemies.flatMap(({ id, hex }) => (id ? [{ id, hex }] : []));
  const hex = readHex(words.upcoming, view.map)
    ? words.hex(view.map)
    : words.unit(spotted, 'the enemies that have been spotted').hex;
  const target = figuresAt(enemies, hex).at(0) ?? reject('no enemy is known to be there');
  const able = withLineTo(view, units, hex);
  const clear = able.filter((unit) => !isMaskedByFriends(unit, hex, onMap(view.own)));
  const masked = able.filter((unit) => !clear.includes(unit));
  const notes = `${target.id ? '' : ' and is spotted'}${masked.length > 0 ? `; friends mask ${idsOf(masked)}` : ''}`;
  const summary = `fire at ${target.id ?? labelOn(view.map, hex)}, ${percent(killChanceOf(view, clear, target))} if it stays${notes}`;
  return { ...written(summary, able, () => ({ kind: 'fire', target: hex })), lines: shotLines(able, hex, 'shot') };
}

export function readOpportunityFire(view: TankView, words: OrderWords): TankOrder {
  const units = readUnits('watch', view, words);
  if (units.every(({ arm }) => arm === 'infantry') && words.upcoming === undefined)
    return written('wait for a tank to come next to it', units, () => ({ kind: 'ambush' }));
  const target = words.hex(view.map);
  const able = withLineTo(view, units, target);
  const orderOf = ({ arm }: TankUnit): StandingOrder =>
    arm === 'infantry' ? { kind: 'ambush' } : { kind: 'watch', target };
  return {
    ...written(`fire at the first to cross the line to ${labelOn(view.map, target)}`, able, orderOf),
    lines: shotLines(able, target, 'sight'),
  };
}

export function readFacing(view: TankView, words: OrderWords): TankOrder {
  const units = readUnits('face', view, words);
  const direction = words.direction();
  return written(`spend the turn facing ${COMPASS_POINTS[direction - 1]}`, units, () => ({ kind: 'face', direction }));
}

/** The last segment of the turn before. The enemy sees it when this turn is carried out. */
export function readFreeTurn(view: TankView, words: OrderWords): TankOrder {
  const units = readUnits('turn', view, words);
  const direction = words.direction();
  return {
    summary: `${idsOf(units)}: turn ${COMPASS_POINTS[direction - 1]}, at no cost`,
    carryOut() {
      for (const unit of units) unit.chosenFacing = direction;
    },
  };
}

export function readHold(view: TankView, words: OrderWords): TankOrder {
  return written('do nothing', readUnits('hold', view, words), () => ({ kind: 'hold' }));
}

export function describeOrder({ map }: TankView, { order }: TankUnit): string {
  if ('goals' in order)
    return order.kind === 'exit' ? 'exit' : `${order.kind} ${labelOn(map, order.goals[order.goals.length - 1])}`;
  if ('target' in order) return `${order.kind} ${labelOn(map, order.target)}`;
  return order.kind === 'face'
    ? `face ${COMPASS_POINTS[order.direction - 1]}`
    : order.kind === 'at will'
      ? 'fire at will'
      : order.kind;
}
