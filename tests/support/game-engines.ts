/** Holds the three engines to the same whole games. */

import assert from 'node:assert/strict';
import { lockstepEngine } from '../../src/tanktics/parity/lockstep.js';
import { nativeEngine } from '../../src/tanktics/routines/engines.js';
import { newGame, playOut, range } from './game.js';

export const SEEDS = range(200);

/** The automatic player sees only what events and snapshots hold, so equal games would draw the same keys from it. */
export function expectSameGames(scenario, seeds) {
  for (const seed of seeds) {
    const { game, events } = playOut(scenario, seed);
    assert.match(game.view.result.reason, /^(objective|wipe-out)$/, `seed ${seed} ends on points`);
    const expected = JSON.stringify([events, game.snapshot()]);
    for (const engine of [nativeEngine, lockstepEngine]) {
      const other = newGame(seed, { engine });
      const actual = JSON.stringify([other.type(game.keys), other.snapshot()]);
      assert.equal(actual, expected, `${engine.name} differs for seed ${seed}`);
    }
  }
}
