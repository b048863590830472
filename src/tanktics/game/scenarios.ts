/** The five scenarios: who attacks, with what, and where everything starts. */

import { type Box, isInColumns } from '../../hex/geometry.js';
import { InputError } from '../../input/errors.js';
import { BOARD, type TerrainMap } from '../routines/terrain.js';
import { GERMAN_TANK_TYPES, GERMAN_TYPES } from './units.js';

export type Side = 'player' | 'computer';

/** Where a side's units may start. */
export interface Zone {
  readonly box: Box;
  /** Hexes from the objective. */
  readonly nearest: number;
  readonly farthest: number;
  /** Dug in: found by `cover`, about the objective or the point of the line abreast of it. */
  readonly coverAround?: 'objective' | 'line';
}

export interface Scenario {
  readonly name: string;
  readonly aim: string;
  /** The sides that win by entering the objective. */
  readonly attackers: readonly Side[];
  readonly objective: Box;
  /** Without a zone the player places the units by hand, in the line. */
  readonly player?: Zone;
  readonly computer: Zone;
}

const WHOLE_BOARD: Box = { west: 0, columns: BOARD.columns, north: 0, rows: BOARD.rows };
const MIDDLE: Box = { west: 8, columns: 16, north: 6, rows: 12 };
/** Columns A-G. */
const REAR: Box = { west: 0, columns: 7, north: 4, rows: 16 };
/** Columns H-L. */
export const LINE: Box = { ...WHOLE_BOARD, west: 7, columns: 5 };
/** Columns W-FF. */
const EAST: Box = { ...WHOLE_BOARD, west: 22, columns: 10 };

const ANY_DISTANCE = { nearest: 1, farthest: BOARD.columns + BOARD.rows };
export const ANYWHERE: Zone = { box: WHOLE_BOARD, ...ANY_DISTANCE };
const FAR_OUT: Zone = { box: WHOLE_BOARD, nearest: 12, farthest: 18 };
const ALL_ROUND: Zone = { box: WHOLE_BOARD, nearest: 1, farthest: 6, coverAround: 'objective' };
const FROM_THE_EAST: Zone = { box: EAST, ...ANY_DISTANCE };

export const SCENARIOS: readonly Scenario[] = [
  {
    name: 'Meeting engagement',
    aim: 'Reach the objective first',
    attackers: ['player', 'computer'],
    objective: MIDDLE,
    player: { ...ANYWHERE, nearest: 16 },
    computer: FAR_OUT,
  },
  {
    name: 'Hedgehog',
    aim: 'Hold the objective all round',
    attackers: ['computer'],
    objective: MIDDLE,
    player: ALL_ROUND,
    computer: FAR_OUT,
  },
  {
    name: 'Assault',
    aim: 'Take the objective from the guns',
    attackers: ['player'],
    objective: MIDDLE,
    player: FAR_OUT,
    computer: ALL_ROUND,
  },
  {
    name: 'Line defence',
    aim: 'Stop the enemy at columns H-L',
    attackers: ['computer'],
    objective: REAR,
    computer: FROM_THE_EAST,
  },
  {
    name: 'Breakthrough',
    aim: 'Break through to the objective',
    attackers: ['player'],
    objective: REAR,
    player: FROM_THE_EAST,
    computer: { box: LINE, ...ANY_DISTANCE, coverAround: 'line' },
  },
];

export function scenarioOf(number: number): Scenario {
  return SCENARIOS[number - 1];
}

/** Guns cannot move, so only a defender may have them; a defending computer has nothing else. */
export function playerTypeCount(scenario: Scenario): number {
  return scenario.attackers.includes('player') ? GERMAN_TANK_TYPES : GERMAN_TYPES.length;
}

export function computerHasGuns(scenario: Scenario): boolean {
  return !scenario.attackers.includes('computer');
}

/** Quitting while the enemy still attacks is not a win, or a defender would win by quitting on the first turn. */
export function canWinOnPoints(scenario: Scenario): boolean {
  return computerHasGuns(scenario);
}

const LEAST_LAND = 200;
const LEAST_LAND_IN_LINE = 8;

/** Set-up rolls until it finds free land, so there must be enough. */
export function checkRoomToDeploy(map: TerrainMap): void {
  const land = map.flatMap((terrain, index) => (terrain === 'lake' ? [] : [{ column: index % BOARD.columns, row: 0 }]));
  if (land.length < LEAST_LAND || land.filter((hex) => isInColumns(hex, LINE)).length < LEAST_LAND_IN_LINE) {
    throw new InputError(
      `the map has too much lake: a game needs ${LEAST_LAND} hexes of land, ${LEAST_LAND_IN_LINE} of them in columns H-L`,
    );
  }
}
