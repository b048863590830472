/** The cheapest ways across a board. */

import { strayFrom } from './bearings.js';
import {
  type BoardSize,
  DIRECTIONS,
  distance,
  type Hex,
  hexIndex,
  isOnBoard,
  neighbour,
  opposite,
  sameHex,
} from './geometry.js';

export interface Waypoint {
  readonly hex: Hex;
  readonly cost: number;
  readonly before?: Waypoint;
}

/** A whole number from 1 up, or `Infinity` where the step cannot be made. */
export type StepCost = (from: Hex, direction: number, to: Hex) => number;

/** Every hex that `budget` reaches, the cheapest first, starting with `start` itself. */
export function* spread(
  start: Hex,
  board: BoardSize,
  costOf: StepCost,
  budget: number = Infinity,
): Generator<Waypoint> {
  const cheapest = new Map([[hexIndex(start, board), 0]]);
  const byCost: Waypoint[][] = [[{ hex: start, cost: 0 }]];
  for (let spent = 0; spent < byCost.length; spent++) {
    for (const before of byCost[spent] ?? []) {
      if (cheapest.get(hexIndex(before.hex, board)) !== spent) continue;
      yield before;
      for (const direction of DIRECTIONS) {
        const hex = neighbour(before.hex, direction);
        if (!isOnBoard(hex, board)) continue;
        const cost = spent + costOf(before.hex, direction, hex);
        if (cost > budget || cost >= (cheapest.get(hexIndex(hex, board)) ?? Infinity)) continue;
        cheapest.set(hexIndex(hex, board), cost);
        byCost[cost] ??= [];
        byCost[cost].push({ hex, cost, before });
      }
    }
  }
}

export function wayTo(goal: Hex, waypoints: Iterable<Waypoint>): Waypoint | undefined {
  for (const waypoint of waypoints) if (sameHex(waypoint.hex, goal)) return waypoint;
  return undefined;
}

/** From the start to this waypoint, with both ends. */
export function hexesOf({ hex, before }: Waypoint): Hex[] {
  return before ? [...hexesOf(before), hex] : [hex];
}

/** What it costs to reach each hex from `start`. */
export function costsFrom(start: Hex, board: BoardSize, costOf: StepCost): (hex: Hex) => number {
  const costs = Array<number>(board.columns * board.rows).fill(Infinity);
  for (const { hex, cost } of spread(start, board, costOf)) costs[hexIndex(hex, board)] = cost;
  return (hex) => costs[hexIndex(hex, board)];
}

/** Of the cheapest routes, the one that keeps nearest to a straight line. It has both ends. */
export function straightestRoute(start: Hex, goal: Hex, board: BoardSize, costOf: StepCost): Hex[] | undefined {
  const costs = new Map<number, number>();
  for (const { hex, cost } of spread(start, board, costOf)) {
    costs.set(hexIndex(hex, board), cost);
    if (sameHex(hex, goal)) break;
  }
  const costAt = (hex: Hex): number =>
    isOnBoard(hex, board) ? (costs.get(hexIndex(hex, board)) ?? Number.NaN) : Number.NaN;
  if (Number.isNaN(costAt(goal))) return undefined;
  const route = [goal];
  while (!sameHex(route[0], start)) {
    const [here] = route;
    const befores = DIRECTIONS.flatMap((direction) => {
      const before = neighbour(here, opposite(direction));
      return isOnBoard(before, board) && costAt(before) + costOf(before, direction, here) === costAt(here)
        ? [before]
        : [];
    });
    route.unshift(befores.sort((first, second) => strayFrom(start, goal, first) - strayFrom(start, goal, second))[0]);
  }
  return route;
}

export function neighboursOn(board: BoardSize, hex: Hex): Hex[] {
  return DIRECTIONS.map((direction) => neighbour(hex, direction)).filter((next) => isOnBoard(next, board));
}

export function distanceToNearest(from: Hex, others: readonly Hex[]): number {
  return others.reduce((least, other) => Math.min(least, distance(from, other)), Infinity);
}
