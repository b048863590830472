/**
 * The rules of a move order, a string of 1-6 to go a hex that way and 7 or 8 to turn. The port follows one by asking
 * the routines about the ground; a preview follows it by asking what the player knows.
 */

import { type Hex, rotate, sameHex } from '../../hex/geometry.js';
import type { Terrain } from '../routines/terrain.js';
import { directionOf, type Rules, stepCost } from './rules.js';
import { scenarioOf } from './scenarios.js';
import type { GameState } from './state.js';
import { unitLetter } from './units.js';

export const TURN_LEFT = 7;
export const TURN_RIGHT = 8;

export interface Stance {
  readonly hex: Hex;
  readonly facing: number;
}

export interface Surroundings {
  readonly rules: Rules;
  /** The moving unit's movement points. */
  readonly moves: number;
  /** The hex that wins the game, if one does. */
  readonly goal: Hex | undefined;
  step(hex: Hex, direction: number): Hex | undefined;
  terrain(hex: Hex): Terrain;
  friendAt(hex: Hex): number | undefined;
  enemyAt(hex: Hex): number | undefined;
}

export interface MoveStep extends Stance {
  /** Of the move so far. */
  readonly cost: number;
  readonly rams: number | undefined;
  readonly takesGoal: boolean;
}

export interface Drive {
  readonly steps: readonly MoveStep[];
  readonly end: Stance;
  /** What cut the order short, as the screen says it. */
  readonly obstacle?: string;
  /** The obstacle met the order's first digit, so it does nothing. */
  readonly isRefused: boolean;
}

export function isMoveOrder(order: string): boolean {
  return /^[1-8]+$/.test(order);
}

export function playerGoal({ scenario, objective }: Pick<GameState, 'scenario' | 'objective'>): Hex | undefined {
  return scenarioOf(scenario).attackers.includes('player') ? objective : undefined;
}

export function endsMove({ rams, takesGoal }: Pick<MoveStep, 'rams' | 'takesGoal'>): boolean {
  return rams !== undefined || takesGoal;
}

/** The step, or what stands in its way. */
export function tryStep(around: Surroundings, from: Hex, spent: number, direction: number): MoveStep | string {
  if (around.moves === 0) return 'A GUN CAN ONLY TURN';
  const hex = around.step(from, direction);
  if (!hex) return 'THAT WAY IS OFF THE MAP';
  const price = stepCost(around.terrain(from), around.terrain(hex), around.rules);
  if (price === undefined) return 'THAT WAY IS A LAKE';
  // BASIC-II 17000: the order is cut to what can be paid.
  if (spent + price > around.moves) return 'OUT OF MOVEMENT POINTS';
  const friend = around.friendAt(hex);
  if (friend !== undefined) return `YOUR ${unitLetter(friend)} IS IN THE WAY`;
  const takesGoal = around.goal !== undefined && sameHex(hex, around.goal);
  return { hex, facing: direction, cost: spent + price, rams: around.enemyAt(hex), takesGoal };
}

export function followOrder(around: Surroundings, { hex, facing }: Stance, order: string): Drive {
  const steps: MoveStep[] = [];
  let end: Stance = { hex, facing };
  for (const [position, digit] of [...order].map(Number).entries()) {
    if (digit >= TURN_LEFT) {
      end = { hex: end.hex, facing: rotate(end.facing, digit === TURN_LEFT ? -1 : 1) };
      continue;
    }
    const step = tryStep(around, end.hex, steps.at(-1)?.cost ?? 0, directionOf(digit, around.rules));
    if (typeof step === 'string') return { steps, end, obstacle: step, isRefused: position === 0 };
    steps.push(step);
    end = { hex: step.hex, facing: step.facing };
    if (endsMove(step)) break;
  }
  return { steps, end, isRefused: false };
}
