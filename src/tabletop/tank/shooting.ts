/** Direct fire, which is all at one moment, and opportunity fire, which waits for a target. */

import { tracksBetween } from '../../hex/bearings.js';
import { distance, type Hex, sameHex } from '../../hex/geometry.js';
import { bestOf } from '../kit/best.js';
import { idsOf } from '../kit/order-words.js';
import { BOTH_SIDES, otherSide } from '../kit/rule-set.js';
import { isMaskedByFriends, rollNeeded, whyNoLine } from './gunnery.js';
import { lookForMuzzleFlash } from './spotting.js';
import { figuresAt, onMap, type TankState, type TankUnit } from './state.js';
import { type TurnUnderWay, trafficOf, type UnitPlan, unitName } from './turn-plan.js';

/** One unit's move in one impulse, with the hex that it left. */
export interface Passage {
  readonly plan: UnitPlan;
  readonly hexes: readonly Hex[];
}

export function destroyUnit(state: TankState, unit: TankUnit): void {
  if (unit.place !== 'map') return;
  unit.place = 'destroyed';
  if (unit.arm === 'tank') state.wrecks.push(unit.hex);
}

/** Says whether it hit. A shooter that has not been spotted is neither named nor drawn for the other side. */
function shoot(turn: TurnUnderWay, shooters: readonly TankUnit[], { unit, steps }: UnitPlan, hex: Hex): boolean {
  const { state, umpire } = turn;
  const [first] = shooters;
  const needed = rollNeeded(state, shooters, { ...unit, hex }, steps.length);
  const roll = umpire.dice.die();
  state.hasShotBeenFired = true;
  for (const shooter of shooters) lookForMuzzleFlash(turn, shooter);
  for (const to of BOTH_SIDES) {
    const isOwn = to === first.side;
    const isKnown = isOwn || first.isSpotted;
    const who = `${unitName(state, first, to)}${shooters.length === 1 ? '' : isOwn ? `,${idsOf(shooters.slice(1))}` : ' and others'}`;
    const dice = isKnown ? ` needs ${Math.max(0, needed)}, rolls ${roll}` : '';
    const line =
      isKnown || first.arm === 'tank'
        ? ({ kind: isOwn ? 'shot' : 'incoming', hexes: [first.hex, hex] } as const)
        : undefined;
    if (unit.isSpotted || !isOwn)
      umpire.announce({
        to,
        line,
        text: `${who} at ${unitName(state, unit, to)}${dice}: ${roll <= needed ? 'destroyed' : 'a miss'}.`,
      });
  }
  return roll <= needed;
}

function whyWasted({ state, plans }: TurnUnderWay, shooter: TankUnit, target: Hex): string | undefined {
  const friends = plans.filter(({ unit }) => unit.side === shooter.side);
  if (!figuresAt(onMap(state.units, otherSide(shooter.side)), target).some(({ isSpotted }) => isSpotted))
    return 'its target is not spotted';
  const isMasked = isMaskedByFriends(shooter, target, [...onMap(state.units, shooter.side), ...trafficOf(friends)]);
  return whyNoLine(state, shooter, target) ?? (isMasked ? 'a friend is in the way' : undefined);
}

export function resolveDirectFire(turn: TurnUnderWay): void {
  const { state, umpire, plans } = turn;
  const shots = plans.flatMap(({ unit, order }) => {
    if (order.kind !== 'fire') return [];
    const why = whyWasted(turn, unit, order.target);
    if (why) umpire.announce({ to: unit.side, text: `${unit.id} cannot fire: ${why}.` });
    return why ? [] : [{ unit, target: order.target }];
  });
  for (const victim of plans.filter(({ unit }) => unit.place === 'map')) {
    const shooters = shots.filter(({ target }) => sameHex(target, victim.unit.hex)).map(({ unit }) => unit);
    const volleys =
      victim.unit.arm === 'tank' ? shooters.map((unit) => [unit]) : [shooters].filter(({ length }) => length > 0);
    for (const volley of volleys) if (shoot(turn, volley, victim, victim.unit.hex)) victim.isDoomed = true;
  }
  for (const { unit, order, isDoomed } of plans) {
    if (isDoomed && order.kind !== 'watch' && order.kind !== 'ambush') destroyUnit(state, unit);
  }
}

/** Where a passage touched the line that this unit watches, or came next to infantry in ambush. */
function trippingPoint({ unit, order }: UnitPlan, { plan, hexes }: Passage): Hex | undefined {
  const isEnemy = plan.unit.side !== unit.side;
  if (order.kind === 'ambush')
    return isEnemy && plan.unit.arm === 'tank'
      ? hexes.slice(1).find((hex) => distance(hex, unit.hex) === 1)
      : undefined;
  if (order.kind !== 'watch' || (isEnemy ? !plan.unit.isSpotted : plan.unit.arm !== 'tank')) return undefined;
  const line = [
    ...tracksBetween(unit.hex, order.target).flatMap((track) => track.slice(1).map(({ hex }) => hex)),
    order.target,
  ];
  return hexes.find((hex) => line.some((watched) => sameHex(watched, hex)));
}

/** Of those that trip a watch in the same impulse, the nearest is taken to be first. */
export function resolveOpportunityFire(turn: TurnUnderWay, passages: readonly Passage[]): void {
  for (const watcher of turn.plans.filter(({ isSpent, unit }) => !isSpent && unit.place === 'map')) {
    const trips = passages.flatMap((passage) => {
      const hex = passage.plan.unit.place === 'map' ? trippingPoint(watcher, passage) : undefined;
      return hex && !whyNoLine(turn.state, watcher.unit, hex) ? [{ plan: passage.plan, hex }] : [];
    });
    const first = bestOf(trips, ({ hex }) => -distance(hex, watcher.unit.hex));
    if (!first) continue;
    watcher.isSpent = true;
    const { id, side } = watcher.unit;
    if (first.plan.unit.side === side)
      turn.umpire.announce({ to: side, text: `${id} loses its shot: ${first.plan.unit.id} crossed its line.` });
    else if (shoot(turn, [watcher.unit], first.plan, first.hex)) destroyUnit(turn.state, first.plan.unit);
  }
}
