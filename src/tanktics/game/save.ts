/**
 * Saves. The state, map and rules let a game resume whatever has changed since; the seed, keys and ROM set's hash let
 * it be replayed.
 */

import * as v from 'valibot';
import { SCREEN_ROWS } from '../../firmware/screen.js';
import type { Hex } from '../../hex/geometry.js';
import { hexLabel, readHex } from '../../hex/labels.js';
import { InputError } from '../../input/errors.js';
import { parseJson, validate, versionOf, wholeNumber } from '../../input/json.js';
import { within } from '../../input/text.js';
import { mapRows, parseMap } from '../routines/map-text.js';
import { BOARD, type TerrainMap } from '../routines/terrain.js';
import { COMPUTER_SLOTS, GENERATOR_BYTES, PLAYER_SLOTS } from '../routines/variables.js';
import type { Game, Snapshot } from './game.js';
import { LINE_WIDTH } from './port/display.js';
import { LONGEST_ORDER } from './port/keys.js';
import { LARGEST_SEED } from './port/seeding.js';
import type { Rules } from './rules.js';
import { parseRules, rulesLines } from './rules-text.js';
import { contradictionIn } from './save-consistency.js';
import { SCENARIOS } from './scenarios.js';
import { GERMAN_TYPES, SOVIET_TYPES } from './units.js';

export interface Save {
  readonly seed: number;
  readonly romHash: string;
  readonly map: TerrainMap;
  readonly rules: Rules;
  readonly snapshot: Snapshot;
}

const SAVE_VERSION = 1;

const HEX = v.pipe(
  v.string(),
  v.transform((label) => readHex(label, BOARD) ?? label),
  v.custom<Hex>((hex) => typeof hex !== 'string', 'expected a hex from A1 to FF24'),
  v.transform((hex) => hex as Hex),
);
const FACING = wholeNumber(1, 6);
const ENEMY = wholeNumber(0, COMPUTER_SLOTS - 1);
const COUNT = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const UNIT = { hex: HEX, facing: FACING, alive: v.boolean() };

/** Text that the game could have printed, so that none of it is an editor control. */
function printedText(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(/^[ -_]*$/, 'expected upper-case ASCII'), v.maxLength(longest));
}

const STATE = v.object({
  prompt: v.variant('kind', [
    v.object({ kind: v.picklist(['scenario', 'count', 'enemy', 'unit', 'again']) }),
    v.object({ kind: v.picklist(['type', 'facing', 'place', 'order']), unit: wholeNumber(0, PLAYER_SLOTS - 1) }),
  ]),
  typed: printedText(LONGEST_ORDER),
  scenario: wholeNumber(0, SCENARIOS.length),
  turn: COUNT,
  score: wholeNumber(-9999, 9999),
  objective: v.optional(HEX),
  players: v.pipe(
    v.array(
      v.object({
        type: wholeNumber(1, GERMAN_TYPES.length),
        ...UNIT,
        acted: v.boolean(),
        looked: v.boolean(),
        sighted: v.array(ENEMY),
      }),
    ),
    v.maxLength(PLAYER_SLOTS),
  ),
  computers: v.array(v.object({ type: wholeNumber(1, SOVIET_TYPES.length), ...UNIT })),
  contacts: v.array(v.object({ enemy: ENEMY, hex: HEX, facing: FACING, turn: COUNT, destroyed: v.boolean() })),
  result: v.optional(
    v.object({
      winner: v.picklist(['player', 'computer', 'draw']),
      reason: v.picklist(['objective', 'wipe-out', 'points']),
    }),
  ),
});

const SAVE = v.object({
  seed: wholeNumber(0, LARGEST_SEED),
  romHash: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/, 'expected a SHA-256')),
  map: v.array(v.string()),
  rules: v.array(v.string()),
  keys: v.string(),
  state: STATE,
  generator: v.pipe(v.array(wholeNumber(0, 255)), v.length(GENERATOR_BYTES)),
  goals: v.array(HEX),
  screen: v.pipe(v.array(printedText(LINE_WIDTH)), v.length(SCREEN_ROWS)),
  cursorColumn: wholeNumber(0, LINE_WIDTH),
});

export function saveOf(game: Game): Save {
  return { seed: game.seed, romHash: game.rig.rom.hash, map: game.map, rules: game.rules, snapshot: game.snapshot() };
}

function isHex(value: unknown): value is Hex {
  return typeof value === 'object' && value !== null && 'column' in value && 'row' in value;
}

export function formatSave({ seed, romHash, map, rules, snapshot }: Save): string {
  const header = { format: 'tanktics-save', version: SAVE_VERSION, seed, romHash };
  const document = { ...header, ...snapshot, rules: rulesLines(rules), map: mapRows(map) };
  return `${JSON.stringify(document, (_, value: unknown) => (isHex(value) ? hexLabel(value) : value), 2)}\n`;
}

export function parseSave(text: string): Save {
  if (!/^\s*(\{|$)/.test(text))
    throw new InputError('line 1: this is not a tanktics save, which is JSON written by `tanktics play`');
  const data = parseJson(text);
  versionOf(data, 'save', SAVE_VERSION);
  const { seed, romHash, map, rules, ...snapshot } = validate(SAVE, data);
  const contradiction = contradictionIn(snapshot);
  if (contradiction) throw new InputError(contradiction);
  return {
    seed,
    romHash,
    map: within('at map', () => parseMap(map.join('\n'))),
    rules: within('at rules', () => parseRules(rules.join('\n'))),
    snapshot,
  };
}
