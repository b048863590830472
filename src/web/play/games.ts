/** The ways to start or resume a game. */

import { InputError } from '../../input/errors.js';
import { Game, type GameOptions } from '../../tanktics/game/game.js';
import type { Save } from '../../tanktics/game/save.js';
import { lockstepEngine } from '../../tanktics/parity/lockstep.js';

export type NewGame = Pick<GameOptions, 'seed' | 'map' | 'rules'>;

export function startGame({ seed, map, rules }: NewGame, keys: string): Game {
  const game = new Game({ seed, map, rules, engine: lockstepEngine });
  game.type(keys);
  return game;
}

export function resumeGame({ snapshot, seed, map, rules }: Save): Game {
  return new Game({ seed, map, rules, engine: lockstepEngine }, snapshot);
}

/** No key takes a hex back at the facing question, so the game is played again up to the question before. */
export function gameBeforeLastHex(game: Game): Game {
  const replay = startGame(game, '');
  let keys = '';
  for (const key of game.keys) {
    replay.type(key);
    const { prompt, typed } = replay.view;
    if (prompt.kind === 'place' && typed === '') keys = replay.keys;
  }
  if (replay.screen.join() !== game.screen.join())
    throw new InputError("The hex cannot be taken back, because this save's keys do not lead to its position.");
  return startGame(game, keys);
}
