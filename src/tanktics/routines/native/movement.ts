/** The loop that moves one of the computer's tanks, hex by hex, and its three entries. */

import type { RoutineMemory } from '../routine-memory.js';
import { GOINGS } from '../terrain.js';
import { groundOf } from './ground.js';
import { stepFrom } from './path.js';
import { assess, type Battlefield, type Tank } from './scores.js';
import { COMPUTER_SIDE, NO_UNIT, numberOn, otherUnits, PLAYER_SIDE } from './units.js';

/** Facings and goals are kept for the computer's tanks only. */
function tankIndex(memory: RoutineMemory): number {
  return memory.get('current') - COMPUTER_SIDE.firstSlot;
}

/** The tank in slot `current`. */
export function readTank(memory: RoutineMemory): Tank {
  const index = tankIndex(memory);
  return {
    hex: memory.getHex('unit', memory.get('current')),
    facing: memory.get('facing', index),
    goal: memory.getHex('goal', index),
    allowance: memory.get('allowance'),
  };
}

/** As the tank in slot `current` finds it. */
export function readBattlefield(memory: RoutineMemory): Battlefield {
  return {
    ground: groundOf(memory),
    costs: GOINGS.map((_, index) => memory.get('costs', index)),
    objective: memory.getHex('objective'),
    enemies: otherUnits(memory, PLAYER_SIDE),
    friends: otherUnits(memory, COMPUTER_SIDE),
  };
}

/** Says whether there is a step to take. */
function choose(memory: RoutineMemory, field: Battlefield): boolean {
  const { intent, best } = assess(readTank(memory), field);
  memory.setHex('goal', intent.goal, tankIndex(memory));
  if (!best) return false;
  memory.set('choice', best.direction);
  memory.set('price', best.cost);
  return true;
}

/** Says whether the move goes on. */
function commit(memory: RoutineMemory, field: Battlefield): boolean {
  const spent = memory.get('spent') + memory.get('price');
  if (spent > memory.get('allowance')) return false;
  const slot = memory.get('current');
  const direction = memory.get('choice');
  const from = memory.getHex('unit', slot);
  const to = stepFrom(from, direction) ?? from;
  const rammed = numberOn(to, field.enemies);
  memory.set('spent', spent);
  memory.set('facing', direction, tankIndex(memory));
  memory.setHex('unit', to, slot);
  memory.set('rammed', rammed);
  return rammed === NO_UNIT;
}

/** Ends because every step costs at least one point of the allowance. */
function drive(memory: RoutineMemory, field: Battlefield): void {
  while (choose(memory, field)) if (!commit(memory, field)) return;
}

/** Link 1059. */
export function move(memory: RoutineMemory): void {
  memory.set('spent', 0);
  memory.set('rammed', NO_UNIT);
  moveChoose(memory);
}

/** Link 1063. */
export function moveCommit(memory: RoutineMemory): void {
  const field = readBattlefield(memory);
  if (commit(memory, field)) drive(memory, field);
}

/** Link 1067. */
export function moveChoose(memory: RoutineMemory): void {
  drive(memory, readBattlefield(memory));
}
