/** A game in the few values that `--json` prints. */

import type { Game } from './game.js';
import type { Result } from './state.js';

export interface Outcome {
  /** Null while the game goes on. */
  readonly winner: Result['winner'] | null;
  readonly reason: Result['reason'] | null;
  readonly turns: number;
  readonly score: number;
  readonly seed: number;
  readonly keys: string;
  readonly screen: readonly string[];
}

export function outcomeOf({ view, seed, keys, screen }: Game): Outcome {
  const { result, turn, score } = view;
  return { winner: result?.winner ?? null, reason: result?.reason ?? null, turns: turn, score, seed, keys, screen };
}
