/** What a player of TANK! is shown and offered. */

import { allHexes, distance, type Hex, hexIndex } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import { spread } from '../../hex/routes.js';
import type { BoardLine, CounterSpec, CounterStyle } from '../../hex/scene.js';
import { percent } from '../../input/numbers.js';
import { COMPASS_POINTS, idsOf } from '../kit/order-words.js';
import { BOTH_SIDES, colourOf, type Offer, otherSide, type SideIndex, type TableSituation } from '../kit/rule-set.js';
import { entryHexes, whyNotSetUp } from './deployment.js';
import { enemiesAsGuessed, isMaskedByFriends, killChanceOf, whyNoLine } from './gunnery.js';
import { ableTo, describeOrder, type OrderKind } from './orders.js';
import { whyNotFinished } from './sequence.js';
import { type Figure, FORCE_NAMES, figuresAt, inPlay, onMap, type TankUnit, type TankView } from './state.js';
import { exitEdge, MOST_IN_REVERSE, movementPoints, stepCostOf } from './travel.js';
import { BATTLE_AIMS } from './victory.js';

const ADVICE: Readonly<Record<TankView['phase'], string>> = {
  entry: 'Choose the hex at which your column enters.',
  'set-up': 'Choose a unit, then a hex for it.',
  orders: 'Choose units, then any hex or an enemy. Orders stand until you change them.',
};

export function tankFace({ id, arm, type, facing }: Figure, side: SideIndex): CounterStyle {
  const name = id ? `${FORCE_NAMES[side]} ${id}, ${type}` : `a ${FORCE_NAMES[side]} tank`;
  return {
    side: colourOf(side),
    letter: id ?? '?',
    name,
    silhouette: arm,
    facing: arm === 'infantry' ? undefined : facing,
    status: id ? 'ready' : 'unidentified',
  };
}

function orderLines({ hex, order }: TankUnit): BoardLine[] {
  if ('goals' in order) return [{ kind: 'route', hexes: [hex, ...order.goals] }];
  return 'target' in order ? [{ kind: order.kind === 'fire' ? 'shot' : 'sight', hexes: [hex, order.target] }] : [];
}

function factsOf({ scenario, side, losses, exits, isShaken }: TankView): string[] {
  const forces = BOTH_SIDES.map((each) => {
    const { types, panic, losses: limit } = scenario.forces[each];
    const state = isShaken[each] ? ', shaken' : limit > 0 ? `, shaken at ${limit}` : '';
    return `${FORCE_NAMES[each]}: ${types.length} ${[...new Set(types)].join(' and ')}, panic ${panic}, lost ${losses[each]}${state}${exits[each] > 0 ? `, ${exits[each]} out` : ''}`;
  });
  return [`Aim: ${BATTLE_AIMS[scenario.kind][side]}. ${scenario.turns} turns, ${scenario.reading} terrain.`, ...forces];
}

export function tankSituation(view: TankView): TableSituation {
  const { map, side, own, phase, enemyEntry } = view;
  const pieces = view.ending || phase === 'entry' ? [] : phase === 'set-up' ? own : inPlay(own);
  const textOf = (unit: TankUnit): string => {
    if (unit.place === 'unplaced') return `${unit.type} to place`;
    return `${unit.place === 'waiting' ? 'off map' : labelOn(map, unit.hex)} ${phase === 'orders' ? describeOrder(view, unit) : unit.type}`;
  };
  const counters: CounterSpec[] = [
    ...view.wrecks.map((hex): CounterSpec => ({ side: 'red', letter: '', name: 'a tank', hex, status: 'wreck' })),
    ...view.enemies.map((enemy) => ({ ...tankFace(enemy, otherSide(side)), hex: enemy.hex })),
    ...onMap(own).map((unit) => ({
      ...tankFace({ ...unit, facing: unit.chosenFacing ?? unit.facing }, side),
      hex: unit.hex,
    })),
  ];
  const entry = enemyEntry ?? own.find(({ place }) => place === 'waiting')?.hex;
  return {
    advice: ADVICE[phase],
    facts: factsOf(view),
    pieces: pieces.map((unit) => ({
      id: unit.id,
      text: textOf(unit),
      hex: unit.place === 'map' ? unit.hex : undefined,
    })),
    takesGroups: phase === 'orders',
    counters,
    marks: entry ? [{ hex: entry, kind: 'lit', text: 'in' }] : [],
    lines: view.ending ? [] : inPlay(own).flatMap(orderLines),
  };
}

function fireOffers(view: TankView, units: readonly TankUnit[]): Offer[] {
  return enemiesAsGuessed(view)
    .filter(({ hex }) => units.some((unit) => !whyNoLine(view, unit, hex)))
    .map((enemy) => {
      const clear = units.filter((unit) => !isMaskedByFriends(unit, enemy.hex, onMap(view.own)));
      return {
        order: `fire ${idsOf(units)} ${labelOn(view.map, enemy.hex)}`,
        mark: { hex: enemy.hex, kind: 'target', text: percent(killChanceOf(view, clear, enemy)) },
      };
    });
}

/** Any hex may be a goal. Only those that one tank can reach in this turn are marked. */
function hexOffers(view: TankView, units: readonly TankUnit[]): Offer[] {
  const { map } = view;
  const [unit] = units;
  const isAlone = units.length === 1 && unit.place === 'map';
  const reach = isAlone
    ? [...spread(unit.hex, map, stepCostOf(view, unit, { kind: 'move' }), movementPoints(unit, { kind: 'move' }))]
    : [];
  const inReach = new Set(reach.map(({ hex }) => hexIndex(hex, map)));
  const hasSoftEnemy = view.scenario.kind === 'assault' || view.enemies.some(({ arm }) => arm !== 'tank');
  const suits: Partial<Record<OrderKind, (hex: Hex) => boolean>> = {
    move: () => true,
    column: () => units.length > 1,
    reverse: (hex) => isAlone && distance(unit.hex, hex) <= MOST_IN_REVERSE,
    overrun: (hex) => hasSoftEnemy && view.side === 0 && inReach.has(hexIndex(hex, map)),
    watch: (hex) => isAlone && unit.arm !== 'infantry' && !whyNoLine(view, unit, hex),
  };
  const free = allHexes(map).filter((hex) => figuresAt(onMap(view.own), hex).length === 0);
  return (Object.keys(suits) as OrderKind[]).flatMap((kind) => {
    const ids = idsOf(ableTo(kind, units));
    const hexes = free.filter((hex) => ids !== '' && suits[kind]?.(hex));
    return hexes.map(
      (hex): Offer => ({
        order: `${kind} ${ids} ${labelOn(map, hex)}`,
        hex,
        mark: inReach.has(hexIndex(hex, map)) ? { hex, kind: 'reach' } : undefined,
      }),
    );
  });
}

function standingOffers(view: TankView, units: readonly TankUnit[]): Offer[] {
  const offer = (kind: OrderKind, words: string = '', among: readonly TankUnit[] = units): Offer[] => {
    const ids = idsOf(ableTo(kind, among));
    return ids === '' ? [] : [{ order: `${kind} ${ids} ${words}`.trim() }];
  };
  const turning = ableTo('turn', units).length > 0 ? 'turn' : 'face';
  return [
    ...offer('fire', 'at will'),
    ...offer('hold'),
    ...offer(
      'watch',
      '',
      units.filter(({ arm }) => arm === 'infantry'),
    ),
    ...(exitEdge(view, view.side) ? offer('exit') : []),
    ...COMPASS_POINTS.flatMap((point) => offer(turning, point)),
  ];
}

export function tankOffers(view: TankView, selected: readonly string[]): Offer[] {
  const { map, phase } = view;
  const units = view.own.filter(({ id }) => selected.includes(id));
  if (phase === 'entry')
    return entryHexes(view, view.side).map((hex) => ({
      order: `enter ${labelOn(map, hex)}`,
      mark: { hex, kind: 'zone' },
    }));
  if (units.length === 0) return whyNotFinished(view) ? [] : [{ order: 'done' }];
  if (phase === 'orders')
    return [...fireOffers(view, ableTo('fire', units)), ...hexOffers(view, units), ...standingOffers(view, units)];
  const [unit] = units;
  const facings = ['', ...(unit.arm === 'infantry' ? [] : COMPASS_POINTS)];
  return allHexes(map)
    .filter((hex) => !whyNotSetUp(view, unit, hex))
    .flatMap((hex) =>
      facings.map(
        (facing): Offer => ({
          order: `place ${unit.id} ${labelOn(map, hex)} ${facing}`.trim(),
          mark: { hex, kind: 'reach' },
        }),
      ),
    );
}
