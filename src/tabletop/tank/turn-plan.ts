/** What each unit will try to do this turn, once panic has had its say. */

import { DIE_FACES } from '../../hex/dice.js';
import { type Hex, isOnBoard, neighbour } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import { idsOf } from '../kit/order-words.js';
import { BOTH_SIDES, type SideIndex, type Umpire } from '../kit/rule-set.js';
import { targetsAtWill } from './gunnery.js';
import {
  type Figure,
  FORCE_NAMES,
  inPlay,
  isTravelOrder,
  onMap,
  type StandingOrder,
  type TankState,
  type TankUnit,
  tankViewOf,
} from './state.js';
import { stepsThisTurn, type TravelStep, wholeRoute } from './travel.js';

const PANIC_CHITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export interface UnitPlan {
  readonly unit: TankUnit;
  /** For this turn alone: never `at will`. */
  readonly order: StandingOrder;
  readonly steps: readonly TravelStep[];
  readonly isPanicked: boolean;
  /** How many of the steps it has taken. */
  taken: number;
  /** It will move or fire no more in this turn. */
  isSpent: boolean;
  /** It has been hit, and is lost once it has tried to fire. */
  isDoomed: boolean;
}

export interface TurnUnderWay {
  readonly state: TankState;
  readonly umpire: Umpire;
  readonly plans: readonly UnitPlan[];
  /** Each observer has one try at each target in a turn. */
  readonly looks: Set<string>;
}

export function hasContact({ units }: TankState): boolean {
  return units.some(({ isSpotted }) => isSpotted);
}

function panickedUnits(state: TankState, side: SideIndex, umpire: Umpire): TankUnit[] {
  const { kind, forces } = state.scenario;
  if ((kind === 'meeting' && !hasContact(state)) || (kind === 'rearguard' && !state.hasShotBeenFired)) return [];
  const cup = [...PANIC_CHITS];
  const drawn = Array.from({ length: forces[side].panic }, () => cup.splice(umpire.dice.roll(cup.length), 1)[0]);
  const units = onMap(state.units, side).filter(
    ({ hex, order }) =>
      drawn.includes((hex.row + 1) % PANIC_CHITS.length) && order.kind !== 'face' && order.kind !== 'hold',
  );
  if (units.length > 0)
    umpire.announce({ to: side, text: `Panic in hexes ending in ${drawn.sort().join(', ')}: ${idsOf(units)}.` });
  return units;
}

function stampede({ map }: TankState, unit: TankUnit, { dice }: Umpire): Hex[] {
  const [direction, length] = [dice.pick(DIE_FACES), dice.die()];
  const route = [unit.hex];
  while (route.length <= length && isOnBoard(neighbour(route[route.length - 1], direction), map))
    route.push(neighbour(route[route.length - 1], direction));
  return route;
}

/** Every hex that these units are to pass through. */
export function trafficOf(plans: readonly UnitPlan[]): Pick<Figure, 'arm' | 'hex'>[] {
  return plans.flatMap(({ unit: { arm }, steps }) => steps.map(({ hex }) => ({ arm, hex })));
}

function plansOf(state: TankState, side: SideIndex, umpire: Umpire): UnitPlan[] {
  const view = tankViewOf(state, side);
  const panicked = panickedUnits(state, side, umpire);
  const column = view.own.filter(({ place }) => place === 'waiting');
  const avoid = view.enemies.map(({ hex }) => hex);
  const plans = inPlay(view.own).map((unit): UnitPlan => {
    const plan = { unit, isPanicked: panicked.includes(unit), taken: 0, isSpent: false, isDoomed: false };
    if (!isTravelOrder(unit.order))
      return { ...plan, order: plan.isPanicked ? { kind: 'hold' } : unit.order, steps: [] };
    const order = plan.isPanicked ? ({ kind: 'move', goals: [] } as const) : unit.order;
    const route = plan.isPanicked ? stampede(state, unit, umpire) : wholeRoute(state, unit, order, avoid);
    return { ...plan, order, steps: stepsThisTurn(state, unit, order, route, column.indexOf(unit)) };
  });
  const free = plans.filter(({ order }) => order.kind === 'at will').map(({ unit }) => unit);
  const targets = targetsAtWill(view, free, trafficOf(plans));
  return plans.map((plan) => {
    const target = targets.get(plan.unit);
    if (target) return { ...plan, order: { kind: 'fire', target } };
    return free.includes(plan.unit)
      ? { ...plan, order: { kind: plan.unit.arm === 'infantry' ? 'ambush' : 'hold' } }
      : plan;
  });
}

export function planTurn(state: TankState, umpire: Umpire): TurnUnderWay {
  return { state, umpire, looks: new Set(), plans: BOTH_SIDES.flatMap((side) => plansOf(state, side, umpire)) };
}

/** As `listener` knows it. */
export function unitName({ map }: TankState, unit: TankUnit, listener: SideIndex): string {
  if (unit.side === listener || unit.isSpotted) return `${FORCE_NAMES[unit.side]} ${unit.id}`;
  return unit.arm === 'tank' ? `The tank in ${labelOn(map, unit.hex)}` : 'Someone unseen';
}
