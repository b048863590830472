/** Contracts of the routines that know the board but no tactics, and of the two services, `random` and `scroll`. */

import type { RoutineMemory } from '../routine-memory.js';
import { GENERATOR_BYTES } from '../variables.js';
import type { Contract, Requirement } from './contract.js';
import { FIELDS } from './fields.js';

const { from, to, at, map, generator, players, computers, current, found } = FIELDS;

const LIVE_GENERATOR: Requirement = {
  text: "the generator's table has an odd byte",
  holds(memory: RoutineMemory): boolean {
    for (let index = 0; index < GENERATOR_BYTES; index++) if (memory.get('generator', index) % 2 === 1) return true;
    return false;
  },
};

export const PATH: Contract = {
  name: 'path',
  summary: 'The way from hex to hex as two straight legs',
  behaviour: [
    'Terrain and the edge of the map are ignored. The legs lie in neighbouring directions and make a shortest way.',
    'The longer leg comes first. Of two equal legs, the first is the one whose direction is a sixth anticlockwise of the other. A leg of length 0 has direction 0.',
  ],
  inputs: [from, to],
  outputs: [FIELDS.direction1, FIELDS.length1, FIELDS.direction2, FIELDS.length2, FIELDS.distance],
  requires: [],
  calls: ['stagger'],
  cycleLimit: 1_000,
};

export const STAGGER: Contract = {
  name: 'stagger',
  summary: 'A row corrected for the half-hex shift between columns',
  behaviour: [
    'Gives the slanted row: the number that stays the same along a line running south-east, grows by one with each step south, and equals the row in the first column.',
  ],
  inputs: [FIELDS.hexInRegisters],
  outputs: [FIELDS.slant],
  requires: [],
  calls: [],
  cycleLimit: 200,
};

export const RANDOM_CONTRACT: Contract = {
  name: 'random',
  summary: 'The next byte of the additive generator',
  behaviour: [
    'Each byte is the sum, modulo 256, of those given 5 and 17 calls before. The table holds the last 17, newest first: it shifts along by one and the new byte goes in front, and in `roll`.',
  ],
  inputs: [generator],
  outputs: [FIELDS.roll, generator],
  requires: [LIVE_GENERATOR],
  calls: [],
  cycleLimit: 1_000,
};

export const TERRAIN_CONTRACT: Contract = {
  name: 'terrain',
  summary: "A hex's four bits from the packed map",
  behaviour: [
    'The map lies at `mapPointer`, row by row from the north-west, two hexes to a byte, the western one in the high four bits.',
  ],
  inputs: [at, map],
  outputs: [FIELDS.ground],
  requires: [],
  calls: [],
  cycleLimit: 500,
};

export const STEP: Contract = {
  name: 'step',
  summary: 'One hex in a direction',
  behaviour: [
    'Direction 1 is north, the rest follow clockwise, and 0 stays. Terrain is ignored. A step that would leave the map leaves `at` as it was and sets `offMap`.',
  ],
  inputs: [at, FIELDS.direction],
  outputs: [at, FIELDS.offMap],
  requires: [],
  calls: [],
  cycleLimit: 500,
};

export const SIGHT: Contract = {
  name: 'sight',
  summary: 'Line of sight from tank to tank',
  behaviour: [
    "Walks the hexes nearest the straight line from the observer's hex, which is left out, to the target's. Where two are equally near it takes the one reached by more steps along the first leg of `path`, unless that one is off the map.",
    "It rolls once on each hex of forest or rough on the way, and on the target's hex if that is forest or a depression. A roll is the low three bits of `random`, plus 1 if the observer is on rough. A roll below the number of hexes walked, that one included, blocks the line and ends the walk.",
    'Whether the units are alive does not matter. Units on one hex see each other.',
  ],
  inputs: [FIELDS.observer, FIELDS.target, players, computers, map, generator],
  outputs: [FIELDS.visible, generator],
  requires: [LIVE_GENERATOR],
  calls: ['path', 'step', 'terrain', 'random'],
  cycleLimit: 50_000,
};

export const COVER: Contract = {
  name: 'cover',
  summary: 'A random hex 3 to 6 away that is neither lake nor plain',
  behaviour: [
    'Each try starts at `from` and draws 16 bytes from `random`. The low three bits of each are a direction to `step` in; 0 and 7 stay, as does a step off the map. Terrain does not hinder the walk.',
    'The first try to end 3 to 6 hexes from `from`, on neither lake nor plain, gives `to`, and `placed` is 1. After 24 tries it gives up: `to` is `from` and `placed` is 0.',
  ],
  inputs: [from, map, generator],
  outputs: [to, FIELDS.placed, generator],
  requires: [LIVE_GENERATOR],
  calls: ['path', 'step', 'terrain', 'random'],
  cycleLimit: 400_000,
};

export const FIND_PLAYER: Contract = {
  name: 'find-player',
  summary: "Which of the player's units is on a hex",
  behaviour: [
    'Looks at the living units in slots 0-7, leaving out the slot `current`. Slot 0 is number 1. Should several share the hex, it gives the highest number.',
  ],
  inputs: [at, current, players],
  outputs: [found],
  requires: [],
  calls: [],
  cycleLimit: 2_000,
};

export const FIND_COMPUTER: Contract = {
  ...FIND_PLAYER,
  name: 'find-computer',
  summary: "Which of the computer's units is on a hex",
  behaviour: ['As `find-player`, for slots 8-23. Slot 8 is number 1.'],
  inputs: [at, current, computers],
};

export const REVERSE: Contract = {
  name: 'reverse',
  summary: 'The opposite direction',
  behaviour: ['Takes and gives a direction in the accumulator.'],
  inputs: [FIELDS.directionInA],
  outputs: [FIELDS.directionInA],
  requires: [],
  calls: [],
  cycleLimit: 200,
};

export const SCROLL: Contract = {
  name: 'scroll',
  summary: 'Scrolls the top sixteen rows of the screen',
  behaviour: [
    'Screen memory lies at `screenPointer`, 40 bytes to a row. Rows 1-15 move up by one and row 15 is filled with 0, a space. The cursor and rows 16-23 stay.',
  ],
  inputs: [FIELDS.screen, FIELDS.text],
  outputs: [FIELDS.text],
  requires: [],
  calls: [],
  cycleLimit: 30_000,
};
