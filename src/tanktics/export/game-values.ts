/** The figures in BASIC-II, taken from the ROM set and from the port's own tables so that none is typed twice. */

import { RTCLOK } from '../../firmware/locations.js';
import { FAIR_CHANCE } from '../game/port/computer-turn.js';
import { MIDDLE_OF_LINE, TRIES_FOR_COVER, TRIES_IN_ZONE } from '../game/port/deployment.js';
import { LONGEST_ORDER } from '../game/port/keys.js';
import { typeName } from '../game/port/panel.js';
import { PLAYER_WEIGHT, UNIT_WORTH } from '../game/port/turn.js';
import { BEST_CHANCE, LANDS, PROGRAM_RULES } from '../game/rules.js';
import { ANYWHERE, playerTypeCount, SCENARIOS, type Scenario, type Zone } from '../game/scenarios.js';
import { GERMAN_TYPES, SOVIET_TYPES } from '../game/units.js';
import { camelCase } from '../parity/port.js';
import { linkAddress, ROUTINE_NAMES } from '../routines/contracts/contract.js';
import type { RomSet } from '../routines/rom-set.js';
import { GOINGS, TERRAIN_CODES } from '../routines/terrain.js';
import type { Lines, Values } from './template.js';

const LINES_PER_SCENARIO = 10;
const COVER_CODES = { none: 0, objective: 1, line: 2 } as const;
const NO_ZONE = 0;

function data(...items: (string | number)[]): string {
  return `DATA ${items.join()}`;
}

function zoneData({ box, nearest, farthest, coverAround }: Zone): string {
  return data(
    box.west + 1,
    box.columns,
    box.north + 1,
    box.rows,
    nearest,
    farthest,
    COVER_CODES[coverAround ?? 'none'],
  );
}

function scenarioData(scenario: Scenario): string[] {
  const { name, aim, attackers, objective, computer, player } = scenario;
  const attacks = [attackers.includes('player'), attackers.includes('computer')].map(Number);
  return [
    data(name.toUpperCase(), aim.toUpperCase(), ...attacks, playerTypeCount(scenario)),
    zoneData({ ...ANYWHERE, box: objective }),
    zoneData(computer),
    player ? zoneData(player) : data(NO_ZONE),
  ];
}

function scenarioLines(): Lines {
  const numbered = SCENARIOS.flatMap((scenario, index) =>
    scenarioData(scenario).map((text, line) => [LINES_PER_SCENARIO * (index + 1) + line, text]),
  );
  return { 0: zoneData(ANYWHERE), ...Object.fromEntries(numbered) };
}

function tableLines({ layout }: RomSet): Lines {
  return [
    data(...ROUTINE_NAMES.map((name) => layout.entries[name].offset)),
    data(...GOINGS.map((going) => PROGRAM_RULES.costs[going]), ...LANDS.map((land) => PROGRAM_RULES.defence[land])),
    ...[...GERMAN_TYPES, ...SOVIET_TYPES].map((type) => data(typeName(type), ...type.armour, type.gun, type.moves)),
  ];
}

/** Without a seed, the three bytes of the Atari's clock serve as one. */
function seedValues(seed: number | undefined): Values {
  const byte = (index: number): string | number => {
    if (seed !== undefined) return (seed >>> (8 * index)) & 0xff;
    return index < 3 ? `PEEK(${RTCLOK + 2 - index})` : 0;
  };
  return { seed0: byte(0), seed1: byte(1), seed2: byte(2), seed3: byte(3), clockSeeded: Number(seed === undefined) };
}

export function gameValues(rom: RomSet, seed: number | undefined): Values {
  return {
    ...Object.fromEntries(ROUTINE_NAMES.map((name) => [camelCase(name), linkAddress(name)])),
    ...seedValues(seed),
    lake: TERRAIN_CODES.lake,
    road: TERRAIN_CODES.road,
    fireConstant: PROGRAM_RULES.fireConstant,
    bestChance: BEST_CHANCE,
    fairChance: FAIR_CHANCE,
    unitWorth: UNIT_WORTH,
    playerWeight: PLAYER_WEIGHT,
    longestLine: LONGEST_ORDER,
    triesForCover: TRIES_FOR_COVER,
    triesInZone: TRIES_IN_ZONE,
    middleOfLine: MIDDLE_OF_LINE + 1,
    tables: tableLines(rom),
    scenarios: scenarioLines(),
  };
}
