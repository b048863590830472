/** The computer's plan of attack: a secondary objective on each side of the primary one. */

import { type Hex, opposite } from '../../../hex/geometry.js';
import type { RoutineMemory } from '../routine-memory.js';
import { type Ground, groundOf } from './ground.js';
import { stepFrom } from './path.js';

const FLANK_STEPS = 9;

function flankOf(from: Hex, direction: number, ground: Ground): Hex {
  let lastDry = from;
  let hex: Hex | undefined = from;
  for (let steps = 0; steps < FLANK_STEPS; steps++) {
    hex = stepFrom(hex, direction);
    if (!hex) break;
    if (ground(hex) !== 'lake') lastDry = hex;
  }
  return lastDry;
}

function halfOfForce(memory: RoutineMemory): number {
  return Math.floor(memory.get('computerCount') / 2);
}

/** Link 1071. */
export function split(memory: RoutineMemory): void {
  const objective = memory.getHex('objective');
  const bearing = memory.get('bearing');
  const ground = groundOf(memory);
  const firstGoal = flankOf(objective, bearing, ground);
  const secondGoal = flankOf(objective, opposite(bearing), ground);
  const half = halfOfForce(memory);
  for (let tank = 0; tank < half; tank++) {
    memory.setHex('goal', firstGoal, tank);
    memory.setHex('goal', secondGoal, half + tank);
  }
}

/** Link 1075. */
export function flank(memory: RoutineMemory): void {
  memory.setHex('to', flankOf(memory.getHex('from'), memory.get('direction'), groundOf(memory)));
  memory.set('half', halfOfForce(memory));
}
