/** The figures that the boxed manual would settle, and the rules of arithmetic that use them. */

import { angleBetween } from '../../hex/geometry.js';
import { type Going, goingBetween, type Terrain } from '../routines/terrain.js';
import { GERMAN_TYPES, SOVIET_TYPES, type UnitType } from './units.js';

export type Land = Exclude<Terrain, 'lake'>;
export const LANDS: readonly Land[] = ['plain', 'rough', 'depression', 'forest', 'road'];

export interface Rules {
  /** The digit that the board prints for north, north-east and so on clockwise. */
  readonly rose: readonly number[];
  readonly costs: Readonly<Record<Going, number>>;
  readonly defence: Readonly<Record<Land, number>>;
  readonly fireConstant: number;
  readonly jsMoves: number;
}

export const PROGRAM_RULES: Rules = {
  rose: [1, 2, 3, 4, 5, 6],
  costs: { plain: 2, rough: 4, depression: 3, forest: 5, road: 2, alongRoad: 1 },
  defence: { plain: 24, rough: 32, depression: 40, forest: 40, road: 24 },
  fireConstant: 20,
  jsMoves: 6,
};

export const MANUAL_RULES: Rules = { ...PROGRAM_RULES, jsMoves: 7 };

/** A chance is so many of these. */
export const CERTAINTY = 256;
/** No shot is certain. */
export const BEST_CHANCE = 240;

export function germanType(type: number): UnitType {
  return GERMAN_TYPES[type - 1];
}

export function sovietType(type: number, rules: Rules): UnitType {
  const listed = SOVIET_TYPES[type - 1];
  return listed.name.startsWith('JS') ? { ...listed, moves: rules.jsMoves } : listed;
}

/** Inside the game 1 is always north; the rose applies only to what is typed and printed. */
export function digitOf(direction: number, rules: Rules): number {
  return rules.rose[direction - 1];
}

export function directionOf(digit: number, rules: Rules): number {
  return rules.rose.indexOf(digit) + 1;
}

/** Gives nothing for a step into a lake. */
export function stepCost(from: Terrain, to: Terrain, rules: Rules): number | undefined {
  const going = goingBetween(from, to);
  return going && rules.costs[going];
}

export interface Shot {
  readonly distance: number;
  /** From the target towards the shooter. */
  readonly direction: number;
  readonly targetFacing: number;
  readonly targetTerrain: Terrain;
}

/** The formula of BASIC-II 20100: the chance, in 256ths, that a shot destroys its target. */
export function killChance(shooter: UnitType, target: UnitType, shot: Shot, rules: Rules): number {
  // Three hexsides are front, two are side and one is rear.
  const armour = target.armour[Math.max(0, angleBetween(shot.direction, shot.targetFacing) - 1)];
  const defence = rules.defence[shot.targetTerrain === 'lake' ? 'plain' : shot.targetTerrain];
  const chance = Math.floor((CERTAINTY * (rules.fireConstant + shooter.gun)) / (shot.distance * defence * armour));
  return Math.min(chance, BEST_CHANCE);
}
