/** Line of sight: which hexes the line crosses, which of them call for a roll, and how the rolls fall. */

import { DIRECTION_VECTORS, fromAxial, type Hex, isOnBoard, toAxial } from '../../../hex/geometry.js';
import type { RoutineMemory } from '../routine-memory.js';
import { BOARD, type Terrain } from '../terrain.js';
import { type Ground, groundOf } from './ground.js';
import { legsBetween } from './path.js';
import { Dice } from './random.js';

const SCREENS_WHAT_IS_BEHIND: readonly Terrain[] = ['forest', 'rough'];
const HIDES_WHAT_IS_IN_IT: readonly Terrain[] = ['forest', 'depression'];
const HIGH_GROUND_BONUS = 1;

/** A hex that calls for a roll. A roll below `walked` blocks the line. */
export interface Obstacle {
  readonly hex: Hex;
  readonly terrain: Terrain;
  readonly walked: number;
}

export interface SightRoll {
  readonly obstacle: Obstacle;
  /** With the observer's bonus added. */
  readonly roll: number;
  readonly blocks: boolean;
}

export interface Sighting {
  readonly visible: boolean;
  /** In the order made, ending with the first that blocks. */
  readonly rolls: readonly SightRoll[];
}

/** The hexes nearest the straight line, without `from` and ending with `to`. */
export function sightLine(from: Hex, to: Hex): Hex[] {
  const { direction1, direction2, length2, distance } = legsBetween(from, to);
  const origin = toAxial(from);
  const first = DIRECTION_VECTORS[direction1];
  const second = DIRECTION_VECTORS[direction2];
  const reach = (alongFirst: number, alongSecond: number): Hex =>
    fromAxial({
      q: origin.q + alongFirst * first.q + alongSecond * second.q,
      r: origin.r + alongFirst * first.r + alongSecond * second.r,
    });

  const line: Hex[] = [];
  for (let walked = 1; walked <= distance; walked++) {
    // Halves round up, in favour of the first leg. Only such a tie, along the map's edge, can fall off the map.
    const alongFirst = Math.round(walked - (walked * length2) / distance);
    const nearest = reach(alongFirst, walked - alongFirst);
    line.push(isOnBoard(nearest, BOARD) ? nearest : reach(alongFirst - 1, walked - alongFirst + 1));
  }
  return line;
}

export function obstaclesBetween(from: Hex, to: Hex, ground: Ground): Obstacle[] {
  const line = sightLine(from, to);
  const obstacles: Obstacle[] = [];
  for (let walked = 1; walked <= line.length; walked++) {
    const hex = line[walked - 1];
    const terrain = ground(hex);
    const obstructing = walked === line.length ? HIDES_WHAT_IS_IN_IT : SCREENS_WHAT_IS_BEHIND;
    if (obstructing.includes(terrain)) obstacles.push({ hex, terrain, walked });
  }
  return obstacles;
}

/** What an observer on this terrain adds to each roll. */
export function sightBonus(terrain: Terrain): number {
  return terrain === 'rough' ? HIGH_GROUND_BONUS : 0;
}

export function look(from: Hex, to: Hex, ground: Ground, dice: Dice): Sighting {
  const bonus = sightBonus(ground(from));
  const rolls: SightRoll[] = [];
  for (const obstacle of obstaclesBetween(from, to, ground)) {
    const roll = dice.nextOfEight() + bonus;
    const blocks = roll < obstacle.walked;
    rolls.push({ obstacle, roll, blocks });
    if (blocks) return { visible: false, rolls };
  }
  return { visible: true, rolls };
}

/** Link 1043. */
export function sight(memory: RoutineMemory): void {
  const observer = memory.getHex('unit', memory.get('observer'));
  const target = memory.getHex('unit', memory.get('target'));
  const dice = new Dice(memory);
  memory.set('visible', look(observer, target, groundOf(memory), dice).visible ? 1 : 0);
  dice.save(memory);
}
