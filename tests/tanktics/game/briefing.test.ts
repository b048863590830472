/** What both boards tell the player beyond the Atari's own screen, and the keys that look with every unit. */

import { describe, expect, it } from 'vitest';
import { howItEnded, howToWin } from '../../../src/tanktics/game/briefing.js';
import { keysToLookWithAll } from '../../../src/tanktics/game/looking.js';
import { enemyTurnSummary } from '../../../src/tanktics/game/news.js';
import { hex, newGame, ofType, position } from '../../support/game.js';

function played(scene, keys) {
  const game = position(scene);
  const events = game.type(keys);
  return { game, events, view: game.view };
}

it.each([
  [1, /entering the objective first/, /enemy enters the objective first/, /0 or over is a draw/],
  [2, /^You win by destroying/, /enemy enters the objective,/, /0 or over is a draw/],
  [3, /entering the objective,/, /^You lose if all/, /over 0 wins/],
  [4, /^You win by destroying/, /enemy enters the objective,/, /0 or over is a draw/],
  [5, /entering the objective,/, /^You lose if all/, /over 0 wins/],
])('says how scenario %i is won and lost', (scenario, ...patterns) => {
  expect(howToWin(scenario)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
});

describe('the end', () => {
  it.each([
    [{}, '', undefined],
    [{ objective: 'M11', players: ['A1', 'M12'] }, 'B1\n', 'Your tank B took the objective at M11 on turn 1.'],
    [
      { objective: 'FF20', players: ['A12 2 5'], computers: ['FF1', 'FF19'] },
      'X',
      'Enemy tank B took the objective at FF20 on turn 1.',
    ],
    [{ computers: ['M10 2'], dice: [0] }, 'AL\nFA\n', 'The enemy was wiped out on turn 1.'],
    [{ computers: ['M10 2'], dice: [0] }, 'X', 'Your force was wiped out on turn 1.'],
    [
      { objective: 'M1', players: ['M10'], computers: ['M6', 'M16'] },
      'AQ\n',
      'You left on turn 1 while attackers remained: a score of 2 is only a draw.',
    ],
  ])('is explained after %j and %j', (scene, keys, words) => {
    expect(howItEnded(played(scene, keys).view)).toBe(words);
  });

  it('alone reveals the enemy', () => {
    expect(played({}, 'AQ').view.revealed).toBeUndefined();
    expect(played({}, 'AQ\n').view.revealed).toEqual([{ hex: hex('FF1'), facing: 1, type: 1, alive: true }]);
    expect(played({}, 'AQ\n ').view.revealed).toBeUndefined();
  });
});

describe('looking with every unit', () => {
  const scene = { players: ['M12', 'N12', 'O12', 'P12'] };

  it.each([
    ['', [0, 1, 2, 3]],
    ['C12', [0, 1, 2, 3]],
    ['A0\nBL\n', [2, 3]],
  ])('after %j changes nothing else', (keys, lookers) => {
    const { game, view } = played(scene, keys);
    const events = game.type(keysToLookWithAll(view));
    expect(ofType(events, 'looked').map(({ unit }) => unit)).toEqual(lookers);
    expect(ofType(events, 'refused')).toEqual([]);
    const players = view.players.map(({ acted }) => ({ acted }));
    expect(game.view).toMatchObject({ prompt: view.prompt, typed: view.typed, turn: 1, players });
    expect(keysToLookWithAll(game.view)).toBe('');
  });

  it('has no keys before or after a battle', () => {
    expect(keysToLookWithAll(newGame(1).view)).toBe('');
    expect(keysToLookWithAll(played(scene, 'AQ\n').view)).toBe('');
  });
});

it.each([
  [{}, 'A0\n', undefined],
  [{ players: ['A12 2 5'] }, 'X', 'THE ENEMY MOVED AND DID NOT FIRE'],
  [{ scenario: 3, players: ['A12 2 5'], computers: ['FF1 1 7'] }, 'X', 'THE ENEMY GUNS HELD THEIR FIRE'],
  [{ computers: ['M10'], dice: [255] }, 'X', undefined],
])('sums up the enemy turn in %j after %j', (scene, keys, words) => {
  const { view, events } = played(scene, keys);
  expect(enemyTurnSummary(view, events)).toBe(words);
});
