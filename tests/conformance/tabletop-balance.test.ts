import { expect, it } from 'vitest';
import { TABLETOP_GAMES } from '../../src/tabletop/games.js';
import { playOut } from '../../src/tabletop/kit/players.js';
import { startMatch } from '../tabletop/support.js';

const GAMES = 40;
const endingOf = (game, options) => playOut(startMatch(game, options), ['computer', 'computer']).state.ending;

it.each(TABLETOP_GAMES)(
  'lets each side win from a quarter to three quarters of the first scenario of $title',
  ({ name }) => {
    const winners = Array.from({ length: GAMES }, (_, seed) => endingOf(name, { seed }).winner);
    for (const side of [0, 1])
      expect(Math.abs(winners.filter((winner) => winner === side).length / GAMES - 0.5)).toBeLessThanOrEqual(0.25);
  },
);

it.each(TABLETOP_GAMES)('plays every scenario of $title to a result', ({ name, scenarios }) => {
  for (const scenario of scenarios) expect(endingOf(name, { scenario }).text).toMatch(/victory|wins|draw/);
});
