/** Many automatic games, counted. */

import { autoplay, type Strategy } from './auto/autoplay.js';
import type { Forces } from './forces.js';
import { Game, type GameOptions } from './game.js';
import { LARGEST_SEED } from './port/seeding.js';

export interface Tally {
  games: number;
  wins: number;
  turns: number;
  /** Games in which each side fired at least once. */
  bothFired: number;
}

export function emptyTally(): Tally {
  return { games: 0, wins: 0, turns: 0, bothFired: 0 };
}

/** Plays `games` games, with seeds counting up from the one in `options`. */
export function simulate(options: GameOptions, forces: Forces, strategy: Strategy, games: number): Tally {
  const tally = emptyTally();
  for (; tally.games < games; tally.games++) {
    const game = new Game({ ...options, seed: (options.seed + tally.games) % (LARGEST_SEED + 1) });
    const happened = new Set<string>();
    for (const { events } of autoplay(game, forces, strategy)) for (const { type } of events) happened.add(type);
    const { result, turn } = game.view;
    tally.wins += Number(result?.winner === 'player');
    tally.turns += turn;
    tally.bothFired += Number(happened.has('fired') && happened.has('firedOn'));
  }
  return tally;
}

export function addTallies(first: Tally, second: Tally): Tally {
  return {
    games: first.games + second.games,
    wins: first.wins + second.wins,
    turns: first.turns + second.turns,
    bothFired: first.bothFired + second.bothFired,
  };
}
