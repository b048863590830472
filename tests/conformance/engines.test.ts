import { tsImport } from 'tsx/esm/api';
import { it } from 'vitest';

// Vitest reaches every import through a getter, which makes whole games much slower than Node's own loader does.
const { expectSameGames, SEEDS } = await tsImport('../support/game-engines.ts', import.meta.url);

it.each([1, 2, 3, 4, 5])('plays 200 games of scenario %i to the same end on all three engines', (scenario) => {
  expectSameGames(scenario, SEEDS);
});
