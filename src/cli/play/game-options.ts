/** The options that choose a game's forces, board, rules and engine. */

import { type Command, Option } from 'commander';
import { InputError } from '../../input/errors.js';
import { parseWholeNumber } from '../../input/numbers.js';
import { MEBIBYTE } from '../../input/sizes.js';
import { checkForces, type Forces } from '../../tanktics/game/forces.js';
import { MANUAL_RULES, PROGRAM_RULES, type Rules } from '../../tanktics/game/rules.js';
import { parseRules } from '../../tanktics/game/rules-text.js';
import { checkRoomToDeploy, SCENARIOS } from '../../tanktics/game/scenarios.js';
import { GERMAN_TYPES, SOVIET_TYPES } from '../../tanktics/game/units.js';
import { ENGINES, type EngineName } from '../../tanktics/parity/lockstep.js';
import { parseMap } from '../../tanktics/routines/map-text.js';
import type { TerrainMap } from '../../tanktics/routines/terrain.js';
import { PLAYER_SLOTS } from '../../tanktics/routines/variables.js';
import { readText } from '../files/index.js';
import { choiceOption, numberOption, romOption } from '../options.js';

export interface GameFlags extends Partial<Forces> {
  readonly engine: EngineName;
  readonly rules?: string;
  readonly map?: string;
  readonly rom?: string;
}

function parseTanks(text: string): number[] {
  const types = text.split(/[\s,]+/).filter((type) => type !== '');
  if (types.length < 1 || types.length > PLAYER_SLOTS) {
    throw new InputError(`--tanks takes 1 to ${PLAYER_SLOTS} types, such as 3,3,4, not ${types.length}`);
  }
  return types.map((type) => parseWholeNumber(type, 'each type in --tanks', 1, GERMAN_TYPES.length));
}

function numbered(items: readonly { name: string }[]): string {
  return items.map(({ name }, index) => `${index + 1} ${name}`).join(', ');
}

export function engineOption(usual: EngineName): Option {
  return choiceOption('--engine <name>', 'what runs the routines', Object.keys(ENGINES)).default(usual);
}

export function withGameOptions(command: Command, usualEngine: EngineName): Command {
  return command
    .addOption(numberOption('--scenario <n>', numbered(SCENARIOS), 1, SCENARIOS.length))
    .addOption(
      new Option('--tanks <types>', `your units, such as 3,3,4: ${numbered(GERMAN_TYPES)}`).argParser(parseTanks),
    )
    .addOption(numberOption('--enemy <n>', `the enemy's type: ${numbered(SOVIET_TYPES)}`, 1, SOVIET_TYPES.length))
    .option('--rules <rules>', '"program" (the default), "manual", or a file of your own figures')
    .option('--map <file>', 'a board of your own, as text')
    .addOption(engineOption(usualEngine))
    .addOption(romOption());
}

export function forcesOf({ scenario, tanks, enemy }: GameFlags): Partial<Forces> {
  checkForces({ scenario, tanks, enemy });
  return { scenario, tanks, enemy };
}

export function loadRules(choice: string = 'program'): Rules {
  if (choice.toLowerCase() === 'program') return PROGRAM_RULES;
  return choice.toLowerCase() === 'manual' ? MANUAL_RULES : readText(choice, parseRules, MEBIBYTE);
}

export function loadMap(path: string | undefined): TerrainMap | undefined {
  const parsePlayable = (text: string): TerrainMap => {
    const map = parseMap(text);
    checkRoomToDeploy(map);
    return map;
  };
  return path === undefined ? undefined : readText(path, parsePlayable, MEBIBYTE);
}
