/** Contracts of the routines that are the computer opponent: its plan and its movement. */

import type { RoutineMemory } from '../routine-memory.js';
import { PLAYER_SLOTS } from '../variables.js';
import type { Contract, Requirement } from './contract.js';
import { FIELDS, type Field } from './fields.js';

const { current, allowance, spent, rammed, choice, price, objective, computerCount, computers, facings, goals, map } =
  FIELDS;

const COMPUTER_IN_PLAY: Requirement = {
  text: "`current` is a living tank of the computer's",
  holds: (memory: RoutineMemory): boolean =>
    memory.get('current') >= PLAYER_SLOTS && memory.get('unitAlive', memory.get('current')) === 1,
};

const EVEN_FORCE: Requirement = {
  text: '`computerCount` is even',
  holds: (memory: RoutineMemory): boolean => memory.get('computerCount') % 2 === 0,
};

const BATTLEFIELD: readonly Field[] = [objective, FIELDS.players, computers, facings, goals, FIELDS.costs, map];

/** The three entries of one loop share all but their inputs. */
const MOVEMENT_LOOP: Pick<Contract, 'outputs' | 'requires' | 'cycleLimit'> = {
  outputs: [spent, rammed, choice, price, computers, facings, goals],
  requires: [COMPUTER_IN_PLAY],
  cycleLimit: 400_000,
};

export const MOVE: Contract = {
  ...MOVEMENT_LOOP,
  name: 'move',
  summary: "Moves one of the computer's tanks",
  behaviour: ['Sets `spent` and `rammed` to 0 and goes on as `move-choose`.'],
  inputs: [current, allowance, ...BATTLEFIELD],
  calls: ['move-choose'],
};

export const MOVE_COMMIT: Contract = {
  ...MOVEMENT_LOOP,
  name: 'move-commit',
  summary: 'Second half of the movement loop: takes the chosen step',
  behaviour: [
    'If `spent` plus `price` is more than `allowance`, the move is over and nothing changes. Otherwise the price is added to `spent`, and the tank faces `choice` and takes a `step` that way.',
    '`rammed` becomes what `find-player` gives for its new hex. If that is not 0 the move is over, and BASIC settles the ram. Otherwise it goes on as `move-choose`.',
  ],
  inputs: [current, allowance, spent, choice, price, ...BATTLEFIELD],
  calls: ['step', 'find-player', 'move-choose'],
};

export const MOVE_CHOOSE: Contract = {
  ...MOVEMENT_LOOP,
  name: 'move-choose',
  summary: 'First half of the movement loop: scores the neighbours',
  behaviour: [
    "If the tank stands on the objective, the move is over and nothing changes. A tank within one hex of its goal takes the objective as its goal. The *plan* is `path` from the tank to its goal. The *threat* is the first leg's direction of `path` to the nearest living unit of the player's within 8 hexes, the highest slot among equals; there is none if no unit is that near, or the nearest shares the tank's hex.",
    "A neighbour is closed if it is off the map, a lake, held by a living tank of the computer's, or costs more than the whole `allowance`. The cost is the terrain's entry in `costs`, or the last entry from a road onto a road. Each open neighbour scores the sum of:",
    [
      '| For | Points |',
      '|---|---|',
      '| The plan | 0 along the first leg; 1 along the second; in any other direction 4, 48 or 56 for one, two or three sixths off the first leg, each 64 more if the goal is within 2 hexes |',
      '| Going | Twice the cost |',
      '| Cover, if there is a threat | 8 for plain or road, 3 for rough, 0 for forest or a depression |',
      '| Nearness, if there is a threat | 4 straight towards it, 0 straight away from it, otherwise 2 |',
      "| The previous step, which is the tank's facing | 80 for turning right round, 9 for turning by two sixths |",
    ].join('\n'),
    'The lowest score wins, and the lowest direction among equals. Its direction goes in `choice` and its cost in `price`, and the routine goes on as `move-commit`. If every neighbour is closed the move is over and they stay as they were.',
  ],
  inputs: [current, allowance, spent, ...BATTLEFIELD],
  calls: ['path', 'step', 'terrain', 'find-computer', 'reverse', 'move-commit'],
};

export const SPLIT: Contract = {
  name: 'split',
  summary: "Gives each half of the computer's tanks a secondary objective",
  behaviour: [
    'The first half of the `computerCount` tanks, alive or not, get as their goal what `flank` finds from the objective along `bearing`. The second half get what it finds the opposite way. The other goals stay.',
  ],
  inputs: [objective, FIELDS.bearing, computerCount, map],
  outputs: [goals],
  requires: [EVEN_FORCE],
  calls: ['flank', 'reverse'],
  cycleLimit: 20_000,
};

export const FLANK: Contract = {
  name: 'flank',
  summary: "A hex 9 away, and half the number of the computer's tanks",
  behaviour: [
    'Takes 9 steps from `from` in `direction`, across lakes, stopping at the edge of the map. `to` is the last hex reached that is not a lake, or `from` if there is none.',
  ],
  inputs: [FIELDS.from, FIELDS.direction, computerCount, map],
  outputs: [FIELDS.to, FIELDS.half],
  requires: [EVEN_FORCE],
  calls: ['step', 'terrain'],
  cycleLimit: 10_000,
};
