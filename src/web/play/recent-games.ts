/** The last few games played in this browser, in any tab, so that starting a new game never loses an old one. */

import * as v from 'valibot';
import { parseJson, validate, versionOf, wholeNumber } from '../../input/json.js';
import { formatSave, parseSave, type Save } from '../../tanktics/game/save.js';
import { SCENARIOS } from '../../tanktics/game/scenarios.js';

const KEY = 'tanktics.recent';
const VERSION = 1;
const MOST_GAMES = 8;

/** Only what the list needs. The rest of a save is checked when it is opened. */
const RECENT_GAME = v.looseObject({
  seed: v.number(),
  keys: v.string(),
  map: v.array(v.string()),
  rules: v.array(v.string()),
  state: v.looseObject({
    scenario: wholeNumber(1, SCENARIOS.length),
    turn: v.number(),
    result: v.optional(v.unknown()),
  }),
});

export type RecentGame = v.InferOutput<typeof RECENT_GAME>;

export function recentGameOf(save: Save): RecentGame {
  return JSON.parse(formatSave(save));
}

export function saveOfRecent(game: RecentGame): Save {
  return parseSave(JSON.stringify(game));
}

/** The same for two saves made at one point of one game. */
export function identityOf({ seed, keys, map, rules }: RecentGame): string {
  return JSON.stringify([seed, keys, map, rules]);
}

export function storedList(): string | undefined {
  try {
    return localStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The latest first. Throws if the list is damaged, or is a later release's. */
export function recentGames(): RecentGame[] {
  const text = storedList();
  if (text === undefined) return [];
  const data = parseJson(text);
  versionOf(data, 'recent', VERSION);
  return validate(v.object({ games: v.array(RECENT_GAME) }), data).games;
}

/** Puts a game first, in the place of its `earlier` state. Says whether it could: an unreadable list is left alone. */
export function rememberGame(save: Save, earlier: Save = save): boolean {
  if (!save.snapshot.state.objective) return true;
  try {
    const latest = recentGameOf(save);
    const replaced = [latest, recentGameOf(earlier)].map(identityOf);
    const others = recentGames().filter((game) => !replaced.includes(identityOf(game)));
    if (others.length >= MOST_GAMES) {
      const dropped = others.findLast(({ state }) => state.result) ?? others[others.length - 1];
      others.splice(others.indexOf(dropped), 1);
    }
    localStorage.setItem(
      KEY,
      JSON.stringify({ format: 'tanktics-recent', version: VERSION, games: [latest, ...others] }),
    );
    return true;
  } catch {
    return false;
  }
}

export function forgetGames(): void {
  localStorage.removeItem(KEY);
}
