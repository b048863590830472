/** Keeps the game in the browser: for this tab, so that two tabs do not share one, and for the next visit. */

import * as v from 'valibot';
import type { Game } from '../../tanktics/game/game.js';
import { LONGEST_ORDER } from '../../tanktics/game/port/keys.js';

const GAME_KEY = 'tanktics.game';
const DRAFT_KEY = 'tanktics.draft';
const DRAFT_HEADER = { format: 'tanktics-draft', version: 1 } as const;

const DRAFT = v.object({
  format: v.literal(DRAFT_HEADER.format),
  version: v.literal(DRAFT_HEADER.version),
  seed: v.number(),
  keys: v.string(),
  line: v.pipe(v.string(), v.maxLength(LONGEST_ORDER)),
});

function stored(key: string): string | undefined {
  try {
    return sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

function store(key: string, text: string): boolean {
  try {
    sessionStorage.setItem(key, text);
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function storedGame(): string | undefined {
  return stored(GAME_KEY);
}

/** Says whether the browser took it. */
export function storeGame(save: string): boolean {
  return store(GAME_KEY, save);
}

/** The order that was drawn up at this very point of the game, or an empty line. */
export function storedDraft({ seed, keys }: Game): string {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), DRAFT), stored(DRAFT_KEY));
  return success && output.seed === seed && output.keys === keys ? output.line : '';
}

export function storeDraft({ seed, keys }: Game, line: string): void {
  store(DRAFT_KEY, JSON.stringify({ ...DRAFT_HEADER, seed, keys, line }));
}
