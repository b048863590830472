import { describe, expect, it } from 'vitest';
import { DIRECTIONS, distance } from '../../../src/hex/geometry.js';
import { hexLabel } from '../../../src/hex/labels.js';
import { CaseDice } from '../../../src/parity/cases/case-dice.js';
import { hex, newGame, range } from '../../support/game.js';
import { LAND, turnCounter } from '../../support/game-drive.js';

const MOST_TURNS = 35;

function expectArrival(goal, allowance, bystanders) {
  const turnsFrom = turnCounter(goal, allowance, bystanders);
  const late = LAND.filter((start) => DIRECTIONS.some((facing) => turnsFrom(start, facing) > MOST_TURNS));
  expect(late.map(hexLabel)).toEqual([]);
}

describe.each([6, 11])('a lone tank with %i points', (allowance) => {
  // Corners, lake shores and the depths of a wood.
  it.each(['A1', 'FF24', 'M10', 'F19', 'W18', 'O22'])('reaches %s from every hex and facing', (goal) => {
    expectArrival(hex(goal), allowance, []);
  });

  it.each(['K7', 'U17'])("reaches %s with the player's units near by", (label) => {
    const dice = new CaseDice(allowance);
    const near = LAND.filter((other) => [3, 4, 5].includes(distance(other, hex(label))));
    expectArrival(hex(label), allowance, [dice.pick(near), dice.pick(near), dice.pick(near)]);
  });
});

describe.each([
  [1, '1811111111'],
  [2, '2866666666'],
  [4, `4866666666`],
])('sixteen tanks in scenario %i', (scenario, keys) => {
  const line = scenario === 4 ? range(8).map((unit) => `J${2 + 3 * unit}\n3`) : [];

  it.each([1, 3])('of type %i move or fire every turn until they beat a passive player', (enemy) => {
    for (const seed of range(8)) {
      const game = newGame(seed);
      game.type(`${keys}${enemy}${line.join('')}`);
      const seen = new Set();
      while (!game.view.result && game.view.turn < 2 * MOST_TURNS) {
        const hasFired = game.type('X').some(({ type }) => type === 'firedOn');
        const places = JSON.stringify(game.snapshot().state.computers);
        expect(hasFired || !seen.has(places), `seed ${seed}`).toBe(true);
        seen.add(places);
      }
      expect(game.view.result?.winner, `seed ${seed}`).toBe('computer');
    }
  });
});
