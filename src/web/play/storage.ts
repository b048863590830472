/** Keeps the game, and the order being drawn up, in the browser. */

import * as v from 'valibot';
import type { Game } from '../../tanktics/game/game.js';
import { LONGEST_ORDER } from '../../tanktics/game/port/keys.js';
import { storedText, storeText } from '../browser-storage.js';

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

export function storedGame(): string | undefined {
  return storedText(GAME_KEY);
}

/** Says whether the browser took it. */
export function storeGame(save: string): boolean {
  return storeText(GAME_KEY, save);
}

/** The order that was drawn up at this very point of the game, or an empty line. */
export function storedDraft({ seed, keys }: Game): string {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), DRAFT), storedText(DRAFT_KEY));
  return success && output.seed === seed && output.keys === keys ? output.line : '';
}

export function storeDraft({ seed, keys }: Game, line: string): void {
  storeText(DRAFT_KEY, JSON.stringify({ ...DRAFT_HEADER, seed, keys, line }));
}
