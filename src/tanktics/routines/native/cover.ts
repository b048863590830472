/** Finds a place to hide near a given hex, by random walks. */

import { DIRECTIONS, distance, type Hex } from '../../../hex/geometry.js';
import type { RoutineMemory } from '../routine-memory.js';
import type { Terrain } from '../terrain.js';
import { type Ground, groundOf } from './ground.js';
import { stepFrom } from './path.js';
import { Dice } from './random.js';

const MOST_TRIES = 24;
const STEPS_PER_TRY = 16;
const NEAREST = 3;
const FARTHEST = 6;
const UNSUITABLE: readonly Terrain[] = ['lake', 'plain'];

function wander(from: Hex, dice: Dice): Hex {
  let hex = from;
  for (let steps = 0; steps < STEPS_PER_TRY; steps++) {
    const direction = dice.nextOfEight();
    if (DIRECTIONS.includes(direction)) hex = stepFrom(hex, direction) ?? hex;
  }
  return hex;
}

function findCover(from: Hex, ground: Ground, dice: Dice): Hex | undefined {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const hex = wander(from, dice);
    const away = distance(from, hex);
    if (away >= NEAREST && away <= FARTHEST && !UNSUITABLE.includes(ground(hex))) return hex;
  }
  return undefined;
}

/** Link 1047. */
export function cover(memory: RoutineMemory): void {
  const from = memory.getHex('from');
  const dice = new Dice(memory);
  const place = findCover(from, groundOf(memory), dice);
  memory.setHex('to', place ?? from);
  memory.set('placed', place ? 1 : 0);
  dice.save(memory);
}
