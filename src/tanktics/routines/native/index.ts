/**
 * The sixteen routines in TypeScript, written from their contracts, and the pure rules behind them. To inspect a call
 * without changing memory, use `look(from, to, groundOf(memory), new Dice(memory))` for a sight line's rolls and
 * `assess(readTank(memory), readBattlefield(memory))` for a tank's six scores.
 */

import type { RoutineName } from '../contracts/contract.js';
import type { Routine } from '../routine-memory.js';
import { cover } from './cover.js';
import { terrain } from './ground.js';
import { move, moveChoose, moveCommit } from './movement.js';
import { flank, split } from './objectives.js';
import { path, reverse, stagger, step } from './path.js';
import { random } from './random.js';
import { scroll } from './scroll.js';
import { sight } from './sight.js';
import { findComputer, findPlayer } from './units.js';

export { type Ground, groundOf } from './ground.js';
export { readBattlefield, readTank } from './movement.js';
export { type Legs, legsBetween } from './path.js';
export { Dice } from './random.js';
export { type Assessment, assess, type Battlefield, type Neighbour, type Tank } from './scores.js';
export { look, type Obstacle, obstaclesBetween, type Sighting, sightBonus, sightLine } from './sight.js';

export const NATIVE_ROUTINES: Readonly<Record<RoutineName, Routine>> = {
  path,
  stagger,
  random,
  terrain,
  step,
  sight,
  cover,
  'find-player': findPlayer,
  'find-computer': findComputer,
  move,
  'move-commit': moveCommit,
  'move-choose': moveChoose,
  split,
  flank,
  reverse,
  scroll,
};
