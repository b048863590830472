/** A match in a file or a link: its setting, whole, and every order of both sides. */

import * as v from 'valibot';
import { InputError } from '../input/errors.js';
import { parseJson, validate, versionOf, wholeNumber } from '../input/json.js';
import { packText, unpackText } from '../input/packed-text.js';
import { checkVersion } from '../input/text.js';
import { gameNamed } from './games.js';
import { Match, MOST_ORDERS } from './kit/match.js';
import type { SideIndex } from './kit/rule-set.js';

const VERSION = 1;
export const LARGEST_TABLETOP_TEXT: number = 256 * 1024;
const LONGEST_FRAGMENT = 100_000;

const TEXT = v.pipe(v.string(), v.maxLength(LARGEST_TABLETOP_TEXT));
const SAVE = v.object({
  game: v.string(),
  seed: wholeNumber(0, 0xffffffff),
  people: v.pipe(v.array(v.picklist([0, 1])), v.minLength(1), v.maxLength(2)),
  scenario: TEXT,
  map: TEXT,
  orders: v.pipe(v.array(v.string()), v.maxLength(MOST_ORDERS)),
});

export interface SavedMatch {
  readonly match: Match;
  readonly people: readonly SideIndex[];
}

export function formatMatch({ match: { rules, setting, orders }, people }: SavedMatch): string {
  const { seed, scenario, map } = setting;
  const save = { format: 'tanktics-tabletop', version: VERSION, game: rules.name, seed, people, scenario, map, orders };
  return `${JSON.stringify(save, null, 1)}\n`;
}

export function parseMatch(text: string): SavedMatch {
  const data = parseJson(text);
  versionOf(data, 'tabletop', VERSION);
  const { game, people, orders, ...setting } = validate(SAVE, data);
  return { match: new Match(gameNamed(game), setting, orders), people: [...new Set(people)] };
}

export function formatMatchLink(saved: SavedMatch): string {
  return `#tabletop=${VERSION}.${packText(formatMatch(saved))}`;
}

export function parseMatchLink(fragment: string): SavedMatch {
  if (fragment.length > LONGEST_FRAGMENT)
    throw new InputError(`it is over the limit of ${LONGEST_FRAGMENT} characters: pass a save instead`);
  const [, version, text] = /#tabletop=(\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (text === undefined) throw new InputError('it holds no game');
  checkVersion('link', Number(version), VERSION);
  return parseMatch(unpackText(text));
}
