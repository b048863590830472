/** From an order to the steps that a unit will try to take. */

import { directionTowards } from '../../hex/bearings.js';
import { allHexes, distance, type Hex, isOnBoard, neighbour, sameHex } from '../../hex/geometry.js';
import { type StepCost, straightestRoute } from '../../hex/routes.js';
import { bestOf } from '../kit/best.js';
import type { SideIndex } from '../kit/rule-set.js';
import type { TankField, TankUnit, TravelOrder } from './state.js';
import { TANK_TYPES } from './tables.js';
import { drivingCost } from './terrain.js';

export const MOST_IN_REVERSE: number = 2;

export type MapEdge = 'north' | 'west' | 'south' | 'east';

const OUTWARDS: Readonly<Record<MapEdge, number>> = { north: 1, east: 3, south: 4, west: 6 };

export interface TravelStep {
  readonly hex: Hex;
  readonly direction: number;
  /** The points spent by the time that it gets there. */
  readonly time: number;
  readonly isOverrun?: boolean;
}

export function edgeHexes({ map }: TankField, edge: MapEdge): Hex[] {
  const margins = ({ column, row }: Hex): Record<MapEdge, number> => ({
    north: row,
    west: column,
    south: map.rows - 1 - row,
    east: map.columns - 1 - column,
  });
  return allHexes(map).filter((hex) => margins(hex)[edge] === 0);
}

export function entryEdge({ scenario }: TankField, side: SideIndex): MapEdge {
  return (scenario.kind === 'skirmish' ? (['north', 'south'] as const) : (['west', 'east'] as const))[side];
}

/** Nothing while the side may not leave. */
export function exitEdge(field: TankField, side: SideIndex): MapEdge | undefined {
  if (field.scenario.kind === 'rearguard') return 'south';
  return field.scenario.kind === 'meeting' && field.isShaken.includes(true) ? entryEdge(field, side) : undefined;
}

export function nearestExit(field: TankField, edge: MapEdge, from: Hex): Hex {
  const offset = (hex: Hex): number => Math.abs(edge === 'south' ? hex.column - from.column : hex.row - from.row);
  return bestOf(edgeHexes(field, edge), (hex) => -offset(hex)) ?? from;
}

export function movementPoints({ arm, type }: TankUnit, { kind }: Pick<TravelOrder, 'kind'>): number {
  const speed = arm === 'infantry' ? 1 : TANK_TYPES.number(type, 'Speed');
  return kind === 'reverse' ? speed >> 1 : speed;
}

export function stepCostOf(field: TankField, unit: TankUnit, order: Pick<TravelOrder, 'kind'>): StepCost {
  return unit.arm === 'infantry' ? () => 1 : drivingCost(field, movementPoints(unit, order));
}

/** Every hex of the way, from where the unit is. It goes round the hexes to `avoid`. */
export function wholeRoute(field: TankField, unit: TankUnit, order: TravelOrder, avoid: readonly Hex[]): Hex[] {
  const overGround = stepCostOf(field, unit, order);
  const route = [unit.hex];
  for (const goal of order.goals) {
    const costOf: StepCost = (from, direction, to) =>
      !sameHex(to, goal) && avoid.some((hex) => sameHex(hex, to)) ? Infinity : overGround(from, direction, to);
    const leg = straightestRoute(route[route.length - 1], goal, field.map, costOf);
    if (!leg) return route;
    route.push(...leg.slice(1));
  }
  const [last, edge] = [route[route.length - 1], exitEdge(field, unit.side)];
  if (order.kind === 'exit' && edge) return [...route, neighbour(last, OUTWARDS[edge])];
  const beyond = route.length > 1 && neighbour(last, directionTowards(route[route.length - 2], last));
  return order.kind === 'overrun' && beyond && isOnBoard(beyond, field.map) ? [...route, beyond] : route;
}

/** As much of a route as this turn's points pay for. `queue` is how many tanks must enter the map before this one. */
export function stepsThisTurn(
  field: TankField,
  unit: TankUnit,
  order: TravelOrder,
  route: readonly Hex[],
  queue: number,
): TravelStep[] {
  const costOf = stepCostOf(field, unit, order);
  const steps: TravelStep[] =
    unit.place === 'waiting' ? [{ hex: unit.hex, direction: unit.facing, time: queue + 1 }] : [];
  for (const [index, hex] of route.slice(1).entries()) {
    const direction = directionTowards(route[index], hex);
    const isOverrun = order.kind === 'overrun' && distance(hex, order.goals[order.goals.length - 1]) === 0;
    const cost = isOnBoard(hex, field.map) ? costOf(route[index], direction, hex) : 1;
    steps.push({ hex, direction, isOverrun, time: (steps.at(-1)?.time ?? 0) + cost + Number(isOverrun) });
  }
  const paid = steps
    .filter(({ time }) => time <= movementPoints(unit, order))
    .slice(0, order.kind === 'reverse' ? MOST_IN_REVERSE : undefined);
  return paid.at(-1)?.isOverrun ? paid.slice(0, -1) : paid;
}
