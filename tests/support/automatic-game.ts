import { autoplay } from '../../src/tanktics/game/auto/autoplay.js';
import { Game } from '../../src/tanktics/game/game.js';
import { outcomeOf } from '../../src/tanktics/game/outcome.js';
import { nativeEngine } from '../../src/tanktics/routines/engines.js';

/** What `play --auto --json` prints. */
export function automaticGame(seed, forces) {
  const game = new Game({ seed, engine: nativeEngine });
  Array.from(autoplay(game, forces));
  return outcomeOf(game);
}
