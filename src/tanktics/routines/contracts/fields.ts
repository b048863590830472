/** Everything that a routine can take or give: what it means, where its bytes are, and how it is written. */

import { SCREEN_COLUMNS } from '../../../firmware/screen.js';
import type { Register } from '../../../parity/machine-state.js';
import { BOARD, GOINGS, MAP_BYTES, MOST_MOVEMENT_POINTS } from '../terrain.js';
import {
  COMPUTER_SLOTS,
  GENERATOR_BYTES,
  HEX_VARIABLES,
  type HexVariable,
  PLAYER_SLOTS,
  UNIT_SLOTS,
  VARIABLE_BYTES,
  type Variable,
} from '../variables.js';
import { ADDRESS, type FieldType, hexes, numbers, rawBytes, TERRAIN, units } from './field-types.js';
import { MAP } from './map-type.js';

/** `scroll` moves this many rows, from the top of the screen. */
export const SCROLLED_ROWS = 16;
const SCROLLED_BYTES: number = SCROLLED_ROWS * SCREEN_COLUMNS;

export type Storage =
  | { readonly register: Register }
  | { readonly variable: Variable; readonly start: number; readonly bytes: number }
  | { readonly pointer: 'mapPointer' | 'screenPointer'; readonly bytes: number };

export interface Field {
  readonly name: string;
  readonly about: string;
  readonly type: FieldType;
  readonly storage: readonly Storage[];
  /** Part of the game's state, kept from call to call, and so never a clobber. */
  readonly lasting: boolean;
}

function whole(variable: Variable): Storage {
  return { variable, start: 0, bytes: VARIABLE_BYTES[variable] };
}

function field(name: string, about: string, type: FieldType, storage: Storage[], isLasting: boolean = false): Field {
  return { name, about, type, storage, lasting: isLasting };
}

function variable(name: Variable, about: string, type: FieldType): Field {
  return field(name, about, type, [whole(name)]);
}

function hex(name: HexVariable, about: string): Field {
  return field(name, about, hexes(1), HEX_VARIABLES[name].map(whole));
}

function side(name: string, about: string, start: number, bytes: number): Field {
  const arrays: Variable[] = ['unitColumn', 'unitRow', 'unitAlive'];
  const storage = arrays.map((array) => ({ variable: array, start, bytes }));
  return field(name, about, units(bytes), storage);
}

function lasting({ name, about, type, storage }: Field): Field {
  return field(name, about, type, [...storage], true);
}

const FLAG: FieldType = numbers(0, 1);
const DIRECTION: FieldType = numbers(1, 6);
const DIRECTION_OR_NONE: FieldType = numbers(0, 6);
const LENGTH: FieldType = numbers(0, BOARD.columns + BOARD.rows);
const SLOT: FieldType = numbers(0, UNIT_SLOTS - 1);
const POINTS: FieldType = numbers(0, MOST_MOVEMENT_POINTS);

export const FIELDS = {
  from: hex('from', 'the hex to start from'),
  to: hex('to', 'the hex arrived at'),
  at: hex('at', 'the hex in hand'),
  direction1: variable('direction1', 'direction of the longer leg', DIRECTION_OR_NONE),
  length1: variable('length1', 'length of the longer leg', LENGTH),
  direction2: variable('direction2', 'direction of the shorter leg', DIRECTION_OR_NONE),
  length2: variable('length2', 'length of the shorter leg', LENGTH),
  distance: variable('distance', 'the two lengths together', LENGTH),
  hexInRegisters: field('at', 'a hex, its column in A and its row in Y', hexes(1), [
    { register: 'A' },
    { register: 'Y' },
  ]),
  slant: field('slant', 'the slanted row, signed', numbers(-BOARD.columns / 2, BOARD.rows - 1), [{ register: 'A' }]),
  direction: variable('direction', 'a direction, or 0 to stay', DIRECTION_OR_NONE),
  directionInA: field('direction', 'a direction', DIRECTION, [{ register: 'A' }]),
  offMap: variable('offMap', '1 if the step was refused at the edge', FLAG),
  ground: variable('ground', 'the terrain code', TERRAIN),
  roll: variable('roll', 'the new random byte', numbers(0, 255)),
  observer: variable('observer', 'slot of the unit that looks', SLOT),
  target: variable('target', 'slot of the unit looked for', SLOT),
  visible: variable('visible', '1 if the target is seen', FLAG),
  placed: variable('placed', '1 if a hex was found', FLAG),
  current: variable('current', "slot of the unit in play: 0-7 are the player's, 8-23 the computer's", SLOT),
  found: variable('found', "the unit's number within its side, from 1, or 0 for none", numbers(0, COMPUTER_SLOTS)),
  half: variable('half', "half the number of the computer's tanks", numbers(0, COMPUTER_SLOTS / 2)),
  bearing: variable('bearing', 'direction of the first secondary objective', DIRECTION),
  allowance: variable('allowance', "the tank's movement points", POINTS),
  spent: variable('spent', 'movement points used so far', POINTS),
  rammed: variable('rammed', "number of the player's unit driven into, from 1, or 0", numbers(0, PLAYER_SLOTS)),
  choice: variable('choice', 'direction of the step last chosen', DIRECTION),
  price: variable('price', 'cost of the step last chosen', numbers(1, MOST_MOVEMENT_POINTS)),

  objective: lasting(hex('objective', 'the primary objective')),
  computerCount: lasting(
    variable('computerCount', 'how many tanks the computer began with', numbers(2, COMPUTER_SLOTS)),
  ),
  costs: lasting(
    variable('costs', `cost to enter ${GOINGS.join(', ')}`, numbers(1, MOST_MOVEMENT_POINTS, GOINGS.length)),
  ),
  generator: lasting(variable('generator', "the generator's table, newest byte first", rawBytes(GENERATOR_BYTES))),
  players: lasting(side('players', "the player's units, slots 0-7", 0, PLAYER_SLOTS)),
  computers: lasting(side('computers', "the computer's units, slots 8-23", PLAYER_SLOTS, COMPUTER_SLOTS)),
  facings: lasting(
    field('facings', "each computer tank's last step", numbers(1, 6, COMPUTER_SLOTS), [whole('facing')]),
  ),
  goals: lasting(
    field('goals', 'where each computer tank is heading', hexes(COMPUTER_SLOTS), HEX_VARIABLES.goal.map(whole)),
  ),
  map: lasting(field('map', 'the packed map', MAP, [{ pointer: 'mapPointer', bytes: MAP_BYTES }])),
  screen: lasting(field('screen', 'where screen memory begins', ADDRESS, [whole('screenPointer')])),
  text: lasting(
    field('text', 'the screen codes of rows 0-15', rawBytes(SCROLLED_BYTES), [
      { pointer: 'screenPointer', bytes: SCROLLED_BYTES },
    ]),
  ),
} as const satisfies Record<string, Field>;
