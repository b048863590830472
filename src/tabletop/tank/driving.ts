/** The movement segment. Everyone moves at once, a movement point at a time. */

import { isOnBoard, opposite, sameHex } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import { BOTH_SIDES } from '../kit/rule-set.js';
import { canShare } from './deployment.js';
import { destroyUnit, type Passage, resolveOpportunityFire } from './shooting.js';
import { lookAround } from './spotting.js';
import { FORCE_NAMES, figuresAt, isTravelOrder, onMap } from './state.js';
import type { TravelStep } from './travel.js';
import { type TurnUnderWay, type UnitPlan, unitName } from './turn-plan.js';

export function faceAlong({ unit, order }: UnitPlan, step: TravelStep | undefined): void {
  if (step) unit.facing = order.kind === 'reverse' ? opposite(step.direction) : step.direction;
}

/** The steps up to the next hex in which it may stop, through friends and over whatever it overruns. */
function nextBound({ state }: TurnUnderWay, { unit, steps, taken }: UnitPlan, time: number): TravelStep[] {
  for (let index = taken; index < steps.length && steps[index].time <= time; index++) {
    const { hex, isOverrun } = steps[index];
    const others = figuresAt(onMap(state.units), hex);
    if (others.some(({ side, arm }) => side !== unit.side && (!isOverrun || arm === 'tank'))) return [];
    if (!isOverrun && canShare(unit, others)) return steps.slice(taken, index + 1);
  }
  return [];
}

function overrun({ state, umpire }: TurnUnderWay, { unit }: UnitPlan, { hex }: TravelStep): void {
  for (const victim of figuresAt(onMap(state.units), hex).filter(({ side }) => side !== unit.side)) {
    destroyUnit(state, victim);
    for (const to of BOTH_SIDES)
      umpire.announce({
        to,
        text: `${unitName(state, unit, to)} overruns ${FORCE_NAMES[victim.side]} ${victim.id} in ${labelOn(state.map, hex)}.`,
      });
  }
}

function advance(turn: TurnUnderWay, plan: UnitPlan, time: number): Passage | undefined {
  const { state } = turn;
  const { unit } = plan;
  const bound = plan.isSpent || unit.place === 'destroyed' ? [] : nextBound(turn, plan, time);
  const last = bound.at(-1);
  if (!last) return undefined;
  const hexes = [unit.hex, ...bound.map(({ hex }) => hex)].filter((hex) => isOnBoard(hex, state.map));
  for (const step of bound.filter(({ isOverrun }) => isOverrun)) overrun(turn, plan, step);
  plan.taken += bound.length;
  faceAlong(plan, plan.steps[plan.taken] ?? last);
  const isDugIn = figuresAt(onMap(state.units), last.hex).some((other) => other.isDugIn);
  Object.assign(unit, isOnBoard(last.hex, state.map) ? { hex: last.hex, place: 'map', isDugIn } : { place: 'gone' });
  return { plan, hexes };
}

export function resolveMovement(turn: TurnUnderWay): void {
  const { plans, umpire } = turn;
  const overruns = plans.flatMap(({ steps }) => steps.filter(({ isOverrun }) => isOverrun));
  const isPinned = ({ unit }: UnitPlan): boolean =>
    unit.arm === 'infantry' && overruns.some(({ hex }) => sameHex(hex, unit.hex));
  // A die settles which side gets a hex that both reach at the same moment.
  const first = umpire.dice.pick(BOTH_SIDES);
  const movers = plans
    .filter((plan) => plan.steps.length > 0 && !isPinned(plan))
    .sort((one, other) => Math.abs(one.unit.side - first) - Math.abs(other.unit.side - first));
  const lastTime = Math.max(0, ...movers.flatMap(({ steps }) => steps.map(({ time }) => time)));
  for (let time = 1; time <= lastTime; time++) {
    // One tank may be waiting for another to get out of its way.
    for (let passages = movers.flatMap((plan) => advance(turn, plan, time) ?? []); passages.length > 0; ) {
      const finders = lookAround(turn);
      for (const plan of movers)
        plan.isSpent ||= isTravelOrder(plan.order) && plan.order.halts === true && finders.includes(plan.unit);
      resolveOpportunityFire(turn, passages);
      passages = movers.flatMap((plan) => advance(turn, plan, time) ?? []);
    }
  }
}
