import { it } from 'vitest';
import { expectSameGames, SEEDS } from '../../support/game-engines.js';

// tests/conformance/engines.test.ts plays all the seeds.
it.each([1, 2, 3, 4, 5])('plays 12 games of scenario %i to the same end on all three engines', (scenario) => {
  expectSameGames(scenario, SEEDS.slice(0, 12));
});
