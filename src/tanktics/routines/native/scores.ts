/** How one of the computer's tanks judges its six neighbours. The lowest score wins. Nothing here touches memory. */

import { angleBetween, DIRECTIONS, distance, type Hex, opposite, sameHex } from '../../../hex/geometry.js';
import { GOINGS, goingBetween, type Terrain } from '../terrain.js';
import type { Ground } from './ground.js';
import { type Legs, legsBetween, NO_DIRECTION, stepFrom } from './path.js';
import { NO_UNIT, numberOn, type UnitSlot } from './units.js';

const GOAL_REACHED_WITHIN = 1;
const GOAL_CLOSE_WITHIN = 2;
const THREAT_WITHIN = 8;

const PLAN_POINTS = { firstLeg: 0, secondLeg: 1, bySixthsOff: [0, 4, 48, 56], strayingNearGoal: 64 } as const;
const POINTS_PER_COST = 2;
const COVER_POINTS: Readonly<Record<Exclude<Terrain, 'lake'>, number>> = {
  plain: 8,
  road: 8,
  rough: 3,
  forest: 0,
  depression: 0,
};
const NEARNESS_POINTS = { towards: 4, across: 2, away: 0 } as const;
const TURN_POINTS_BY_SIXTHS: readonly number[] = [0, 0, 9, 80];

export interface Tank {
  readonly hex: Hex;
  readonly facing: number;
  readonly goal: Hex;
  readonly allowance: number;
}

/** All that stays the same while one tank moves. */
export interface Battlefield {
  readonly ground: Ground;
  /** In the order of `GOINGS`. */
  readonly costs: readonly number[];
  readonly objective: Hex;
  readonly enemies: readonly UnitSlot[];
  readonly friends: readonly UnitSlot[];
}

export interface Points {
  readonly plan: number;
  readonly going: number;
  readonly cover: number;
  readonly nearness: number;
  readonly turn: number;
}

export interface OpenNeighbour {
  readonly direction: number;
  readonly closed: false;
  readonly hex: Hex;
  readonly cost: number;
  readonly points: Points;
  readonly score: number;
}

export interface ClosedNeighbour {
  readonly direction: number;
  readonly closed: 'off the map' | 'lake' | 'friend' | 'too costly';
}

export type Neighbour = OpenNeighbour | ClosedNeighbour;

export interface Intent {
  /** The tank's own goal, or the objective once that is reached. */
  readonly goal: Hex;
  readonly plan: Legs;
  /** A direction, or 0 for none. */
  readonly threat: number;
}

export interface Assessment {
  readonly intent: Intent;
  /** Directions 1 to 6, or none if the tank stands on the objective. */
  readonly neighbours: readonly Neighbour[];
  /** Nothing if the move is over. */
  readonly best: OpenNeighbour | undefined;
}

function threatTo(hex: Hex, enemies: readonly UnitSlot[]): number {
  let nearest: Hex | undefined;
  let least = THREAT_WITHIN;
  for (const enemy of enemies) {
    const away = distance(hex, enemy.hex);
    if (away > least) continue;
    nearest = enemy.hex;
    least = away;
  }
  return nearest ? legsBetween(hex, nearest).direction1 : NO_DIRECTION;
}

function planPoints(direction: number, plan: Legs): number {
  if (direction === plan.direction1) return PLAN_POINTS.firstLeg;
  if (direction === plan.direction2) return PLAN_POINTS.secondLeg;
  const straying = PLAN_POINTS.bySixthsOff[angleBetween(direction, plan.direction1)];
  return plan.distance <= GOAL_CLOSE_WITHIN ? straying + PLAN_POINTS.strayingNearGoal : straying;
}

function nearnessPoints(direction: number, threat: number): number {
  if (direction === threat) return NEARNESS_POINTS.towards;
  return direction === opposite(threat) ? NEARNESS_POINTS.away : NEARNESS_POINTS.across;
}

function judge(direction: number, tank: Tank, { plan, threat }: Intent, field: Battlefield): Neighbour {
  const hex = stepFrom(tank.hex, direction);
  if (!hex) return { direction, closed: 'off the map' };
  const terrain = field.ground(hex);
  const going = goingBetween(field.ground(tank.hex), terrain);
  if (terrain === 'lake' || !going) return { direction, closed: 'lake' };
  if (numberOn(hex, field.friends) !== NO_UNIT) return { direction, closed: 'friend' };
  const cost = field.costs[GOINGS.indexOf(going)];
  if (cost > tank.allowance) return { direction, closed: 'too costly' };

  const threatened = threat !== NO_DIRECTION;
  const points: Points = {
    plan: planPoints(direction, plan),
    going: POINTS_PER_COST * cost,
    cover: threatened ? COVER_POINTS[terrain] : 0,
    nearness: threatened ? nearnessPoints(direction, threat) : 0,
    turn: TURN_POINTS_BY_SIXTHS[angleBetween(direction, tank.facing)],
  };
  const score = points.plan + points.going + points.cover + points.nearness + points.turn;
  return { direction, closed: false, hex, cost, points, score };
}

export function assess(tank: Tank, field: Battlefield): Assessment {
  const hasArrived = sameHex(tank.hex, field.objective);
  const goal = !hasArrived && distance(tank.hex, tank.goal) <= GOAL_REACHED_WITHIN ? field.objective : tank.goal;
  const intent: Intent = { goal, plan: legsBetween(tank.hex, goal), threat: threatTo(tank.hex, field.enemies) };
  if (hasArrived) return { intent, neighbours: [], best: undefined };

  const neighbours = DIRECTIONS.map((direction) => judge(direction, tank, intent, field));
  let best: OpenNeighbour | undefined;
  for (const neighbour of neighbours) {
    if (!neighbour.closed && (!best || neighbour.score < best.score)) best = neighbour;
  }
  return { intent, neighbours, best };
}
