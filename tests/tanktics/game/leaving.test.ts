/** What `Q` is worth, in the port and in BASIC-II. */

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { screenRows } from '../../../src/firmware/screen.js';
import { basicPlayer } from '../../../src/tanktics/cross-check/players.js';
import { howItEnded } from '../../../src/tanktics/game/briefing.js';
import { Game } from '../../../src/tanktics/game/game.js';
import { parseSave } from '../../../src/tanktics/game/save.js';
import { nativeEngine } from '../../../src/tanktics/routines/engines.js';
import { RECONSTRUCTION } from '../../../src/tanktics/routines/reconstruction.generated.js';
import { newGame, position, range } from '../../support/game.js';

const DRAW = 'A DRAW: YOU LEFT THE BATTLE UNDECIDED';

it.each(['1131', '2131', '313', '4131J12\n2', '513'])('never wins on the first turn after %j', (setUp) => {
  for (const seed of range(40)) {
    const game = newGame(seed, { engine: nativeEngine });
    game.type(`${setUp}AQ\n`);
    expect(game.view.result.winner).toMatch(/draw|computer/);
  }
});

it.each([1, 2, 4])('is a draw when ahead in scenario %i, and a loss when behind', (scenario) => {
  const winnerAt = (place) => {
    const game = position({ scenario, objective: 'M1', players: [place], computers: ['M6', 'M16'] });
    game.type('AQ\n');
    return game.view.result.winner;
  };
  expect(['M10', 'M11', 'M12'].map(winnerAt)).toEqual(['draw', 'draw', 'computer']);
});

it.each([
  ['2131', DRAW],
  ['4131J12\n2', DRAW],
  ['313', 'YOU LOSE: DECIDED ON POINTS'],
])('ends the same in BASIC after %j', (setUp, verdict) => {
  const [basic, port] = [basicPlayer(RECONSTRUCTION, 1, []), newGame(1)];
  for (const key of `${setUp}AQ\n`) for (const player of [basic, port]) player.type(key);
  expect(screenRows(basic.memory)).toEqual(port.screen);
  expect(port.screen[18]).toBe(verdict);
});

it('opens a save that a defender won by leaving, with its own verdict', () => {
  const { snapshot, ...options } = parseSave(readFileSync('fixtures/saves/won-by-leaving.save.json', 'utf8'));
  const { view, screen } = new Game({ ...options, engine: nativeEngine }, snapshot);
  expect(view).toMatchObject({ scenario: 2, result: { winner: 'player', reason: 'points' } });
  expect(screen[18]).toBe('YOU WIN: DECIDED ON POINTS');
  expect(howItEnded(view)).toBe(`You left on turn 1, so the score of ${view.score} decided it.`);
});
