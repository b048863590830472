/** Checks, over many automatic games, that the scenarios are fair and reward good play. */

import { describe, expect, it } from 'vitest';
import { simulate } from '../../src/tanktics/game/simulation.js';
import { emulatedEngine } from '../../src/tanktics/routines/engines.js';

const GAMES = 30;

function shares(scenario, [tanks, enemy], strategy = 'fight') {
  const tally = simulate({ seed: 1, engine: emulatedEngine }, { scenario, tanks, enemy }, strategy, GAMES);
  return { won: tally.wins / GAMES, bothFired: tally.bothFired / GAMES };
}

export function testBalance(scenarios) {
  const chosen = (rows) => rows.filter((row) => scenarios.includes([row].flat()[0]));

  describe.each(
    chosen([
      [1, [[1, 2, 2], 2]],
      [2, [[3, 5], 3]],
      [3, [[2, 3, 4], 7]],
      [4, [[3, 3, 4], 1]],
      [5, [[3, 3, 4], 7]],
    ]),
  )('scenario %i', (scenario, forces) => {
    it('has forces that make an even fight, with shots from both sides in most games', () => {
      const { won, bothFired } = shares(scenario, forces);
      expect(won).toBeGreaterThanOrEqual(0.3);
      expect(won).toBeLessThanOrEqual(0.7);
      expect(bothFired).toBeGreaterThan(0.5);
    });
  });

  it.each(
    chosen([
      [2, 1],
      [3, 7],
      [4, 1],
      [5, 7],
    ]),
  )('rewards stronger forces in scenario %i', (scenario, enemy) => {
    expect(shares(scenario, [[5, 5], enemy]).won).toBeGreaterThan(shares(scenario, [[1, 1], enemy]).won);
  });

  it.each(chosen([3, 5]))('rewards fighting over rushing in scenario %i', (scenario) => {
    const forces = [[3, 4], 7];
    expect(shares(scenario, forces).won).toBeGreaterThanOrEqual(shares(scenario, forces, 'rush').won);
  });
}
