/** Carries out both sides' orders: panic, the first turn of the hull, fire, movement and the last turn of the hull. */

import { directionTowards } from '../../hex/bearings.js';
import { distance, sameHex } from '../../hex/geometry.js';
import { bestOf } from '../kit/best.js';
import { otherSide, type Umpire } from '../kit/rule-set.js';
import { faceAlong, resolveMovement } from './driving.js';
import { destroyUnit, resolveDirectFire } from './shooting.js';
import { lookAround } from './spotting.js';
import {
  countByPlace,
  FORCE_NAMES,
  figuresAt,
  isTravelOrder,
  onMap,
  type StandingOrder,
  type TankState,
  type TankUnit,
  tankViewOf,
} from './state.js';
import { planTurn, type UnitPlan } from './turn-plan.js';
import { tankEnding } from './victory.js';

const AT_WILL: StandingOrder = { kind: 'at will' };

/** What is left of an order. Fire follows its target, and a unit with nothing left to do fires at will. */
function nextOrder(
  { unit: { order }, steps, taken, isSpent, isPanicked }: UnitPlan,
  quarry: TankUnit | undefined,
): StandingOrder {
  if (order.kind === 'fire') return quarry?.place === 'map' ? { kind: 'fire', target: quarry.hex } : AT_WILL;
  if (order.kind === 'face') return AT_WILL;
  if (!isTravelOrder(order) || isPanicked) return order;
  const goals = steps
    .slice(0, taken)
    .reduce((left, { hex }) => (left.length > 0 && sameHex(left[0], hex) ? left.slice(1) : left), order.goals);
  if (order.kind === 'exit') return order;
  return goals.length === 0 || isSpent || taken === 0 ? AT_WILL : { ...order, goals };
}

/** Unless its order says otherwise, a tank that has moved shows its front to the nearest enemy. */
function finalFacing(state: TankState, { unit, order }: UnitPlan): number {
  if (order.kind === 'face') return order.direction;
  if (!isTravelOrder(order)) return unit.facing;
  const nearest = bestOf(tankViewOf(state, unit.side).enemies, ({ hex }) => -distance(hex, unit.hex));
  return order.finalFacing ?? (nearest ? directionTowards(unit.hex, nearest.hex) : unit.facing);
}

function countLosses(state: TankState, umpire: Umpire): void {
  for (const [side, lost] of countByPlace(state, 'destroyed').entries()) {
    const { losses } = state.scenario.forces[side];
    if (losses === 0 || lost < losses || state.isShaken[side]) continue;
    state.isShaken[side] = true;
    umpire.announce({ text: `${FORCE_NAMES[side]} is shaken: its firepower is halved.` });
  }
}

/** Says whether anyone moved. */
export function executeTurn(state: TankState, umpire: Umpire): boolean {
  for (const unit of state.units)
    Object.assign(unit, { facing: unit.chosenFacing ?? unit.facing, chosenFacing: undefined });
  const turn = planTurn(state, umpire);
  const { plans } = turn;
  const origins = plans.map(({ unit }) => unit.hex);
  const quarries = plans.map(({ unit: { order, side } }) =>
    order.kind === 'fire'
      ? figuresAt(onMap(state.units, otherSide(side)), order.target).find(
          ({ isSpotted, arm }) => isSpotted || arm === 'tank',
        )
      : undefined,
  );
  for (const plan of plans) faceAlong(plan, plan.steps[0]);
  lookAround(turn);
  resolveDirectFire(turn);
  resolveMovement(turn);
  for (const { unit } of plans.filter(({ isDoomed }) => isDoomed)) destroyUnit(state, unit);
  for (const [index, plan] of plans.entries()) {
    const { unit, order, steps, taken } = plan;
    if (unit.place === 'waiting') continue;
    unit.facing = finalFacing(state, plan);
    unit.mayTurn = unit.arm !== 'infantry' && (isTravelOrder(order) || order.kind === 'face');
    unit.order = nextOrder(plan, quarries[index]);
    const line = { kind: 'route', hexes: [origins[index], ...steps.slice(0, taken).map(({ hex }) => hex)] } as const;
    if (unit.place === 'gone') umpire.announce({ text: `A ${FORCE_NAMES[unit.side]} tank leaves the map.` });
    else if (taken > 0 && plan.isPanicked) umpire.announce({ to: unit.side, text: `${unit.id} bolts.`, line });
  }
  countLosses(state, umpire);
  state.ending = tankEnding(state);
  if (!state.ending) state.turn++;
  return plans.some(({ taken }) => taken > 0);
}
