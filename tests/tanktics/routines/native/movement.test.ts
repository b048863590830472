/** The movement loop against moves worked out on paper. M12's neighbours are M11, N11, N12, M13, L12 and L11. */

import { describe, expect, it } from 'vitest';
import { assess, readBattlefield, readTank } from '../../../../src/tanktics/routines/native/index.js';
import { play, stage } from './battle.js';
import { mapOf } from './scenery.js';
import { ENGINES, NATIVE } from './subjects.js';

const lakes = (...labels) => Object.fromEntries(labels.map((label) => [label, 'lake']));
const EVEN_COSTS = [2, 2, 2, 2, 2, 2];

describe.each(ENGINES)('$name', ({ setUp }) => {
  const bench = setUp();

  describe('move-choose', () => {
    /** With every point spent, the tank chooses and cannot go. */
    const choose = (scene) => play(bench, 'move-choose', { ...scene, allowance: 11 }, { spent: 11 });
    const woodAside = { terrain: { L11: 'forest' }, costs: EVEN_COSTS };
    const woodAhead = { terrain: { M11: 'forest' } };
    const fork = { objective: 'O2', costs: EVEN_COSTS };

    it.each([
      ['the first leg', {}, 1],
      ['the first leg before the second, 4 against 5', { objective: 'U6', facing: 2 }, 2],
      ['the second leg before the other side, 5 against 8', { objective: 'K2', terrain: lakes('M11') }, 6],
      ['the lowest direction of two equals', { terrain: lakes('M11') }, 2],
      ['rough ahead, 8 against 8', { terrain: { M11: 'rough' } }, 1],
      ['a way round a forest, 8 against 10', woodAhead, 2],
      ['the forest when the goal is 2 away, 10 against 56', { ...woodAhead, objective: 'M10' }, 1],
      ['the way round when it is 3 away', { ...woodAhead, objective: 'M9' }, 2],
      ['the second leg near the goal, 5 against 10', { ...woodAhead, objective: 'N10' }, 2],
      ['a way round a friend', { units: { 23: 'M11' } }, 2],
      ['a way over the dead', { graveyard: 'M11' }, 1],
      ['a way round the edge of the map', { at: 'A1', objective: 'E1' }, 3],
      ['a small turn before one of two sixths, 8 against 13', { facing: 5 }, 6],
      ['a turn of two sixths before turning round, 17 against 84', { facing: 4 }, 2],
      ['two sixths off before three, 52 against 60', { facing: 5, terrain: lakes('M11', 'N11', 'L11') }, 5],
      ['to turn round if it must', { terrain: lakes('M11', 'N11', 'N12', 'L12', 'L11') }, 4],
      ['cover with an enemy 8 away, 10 against 14', { ...woodAside, units: { 0: 'U16' } }, 6],
      ['no cover with an enemy 9 away', { ...woodAside, units: { 0: 'V16' } }, 1],
      ['no cover from the dead', { ...woodAside, graveyard: 'P13' }, 1],
      ['not to go straight at an enemy, 15 against 16', { ...fork, units: { 0: 'M8' } }, 2],
      ['to go straight away from one, 13 against 14', { ...fork, units: { 0: 'I14' } }, 2],
      ['by the nearest enemy', { ...fork, units: { 0: 'M9', 7: 'M16' } }, 2],
      ['by the highest slot of two as near', { ...fork, units: { 0: 'M8', 7: 'M16' } }, 1],
      ['as if unthreatened when the nearest shares its hex', { ...woodAside, units: { 0: 'M12', 1: 'P13' } }, 1],
    ])('chooses %s', (_, scene, choice) => {
      expect(choose(scene)).toMatchObject({ choice, at: scene.at ?? 'M12', spent: 11 });
    });

    it.each([
      ['plain', 'plain', 6],
      ['plain', 'rough', 7],
      ['road', 'depression', 8],
      ['forest', 'forest', 9],
      ['plain', 'road', 10],
      ['road', 'road', 11],
    ])('prices a step from %s onto %s', (M12, M11, price) => {
      expect(choose({ map: mapOf('lake', { M12, M11 }), costs: [6, 7, 8, 9, 10, 11] }).price).toBe(price);
    });

    it('takes the objective as its goal from one hex away, and not from two', () => {
      expect(['M12', 'M13', 'M14'].map((goal) => choose({ goal }).goal)).toEqual(['M1', 'M1', 'M14']);
    });

    it.each([
      ['on the objective', { objective: 'M12' }],
      ['on an island', { map: mapOf('lake', { M12: 'plain' }) }],
      ['with no movement points', { allowance: 0 }],
    ])('changes nothing %s', (_, scene) => {
      const before = { spent: 0, rammed: 0, choice: 5, price: 9 };
      expect(play(bench, 'move-choose', scene, before)).toMatchObject({ ...before, at: 'M12', facing: 1 });
    });
  });

  describe('move-commit', () => {
    it.each([
      ['refuses a step one point too dear', {}, 8, { at: 'M12', facing: 1, spent: 8, choice: 3, price: 4 }],
      ['takes a step that uses the last point', {}, 7, { at: 'N12', facing: 3, spent: 11, rammed: 0 }],
      ['stops on an enemy', { units: { 4: 'N12' } }, 0, { at: 'N12', spent: 4, rammed: 5 }],
      ['goes on choosing', { objective: 'P13' }, 0, { at: 'P13', spent: 8, rammed: 0 }],
      ['pays and turns for a step off the map', { at: 'FF9' }, 7, { at: 'FF9', facing: 3, spent: 11 }],
    ])('%s', (_, scene, spent, outcome) => {
      expect(play(bench, 'move-commit', scene, { spent, choice: 3, price: 4 })).toMatchObject(outcome);
    });
  });

  describe('move', () => {
    it.each([
      ['crosses a plain at two points a hex', {}, { at: 'M7', spent: 10, rammed: 0 }],
      ['follows a road at one', { map: mapOf('road'), allowance: 9 }, { at: 'M3', spent: 9 }],
      ['stops on the objective', { objective: 'M10' }, { at: 'M10', spent: 4 }],
      ['turns for the objective beside its goal', { goal: 'M9', objective: 'Q8' }, { at: 'P8', goal: 'Q8' }],
      ['rams an enemy in its way', { objective: 'M10', units: { 7: 'M11' } }, { at: 'M11', spent: 2, rammed: 8 }],
      [
        'waits for a step that it can pay next turn',
        { objective: 'M10', terrain: { M10: 'forest' }, allowance: 5 },
        { at: 'M11', spent: 2, choice: 1, price: 5 },
      ],
      [
        'goes round a step that it can never pay',
        { objective: 'M10', terrain: { M11: 'forest' }, allowance: 4 },
        { at: 'N10', spent: 4 },
      ],
      ['forgets the last move even if it stays', { allowance: 0 }, { at: 'M12', spent: 0, rammed: 0 }],
    ])('%s', (_, scene, outcome) => {
      expect(play(bench, 'move', scene, { spent: 9, rammed: 3 })).toMatchObject(outcome);
    });
  });
});

describe('assess', () => {
  function neighbours(scene) {
    const { memory } = NATIVE.setUp();
    stage(memory, scene);
    return assess(readTank(memory), readBattlefield(memory)).neighbours;
  }

  it('shows the points behind each score', () => {
    const terrain = { M11: 'forest', N11: 'rough', N12: 'depression', M13: 'road' };
    expect(neighbours({ terrain, objective: 'O2', units: { 0: 'P13' } })).toMatchObject([
      { score: 12, points: { plan: 0, going: 10, cover: 0, nearness: 2, turn: 0 } },
      { score: 14, points: { plan: 1, going: 8, cover: 3, nearness: 2, turn: 0 } },
      { score: 67, points: { plan: 48, going: 6, cover: 0, nearness: 4, turn: 9 } },
      { score: 150, points: { plan: 56, going: 4, cover: 8, nearness: 2, turn: 80 } },
      { score: 71, points: { plan: 48, going: 4, cover: 8, nearness: 2, turn: 9 } },
      { score: 16, points: { plan: 4, going: 4, cover: 8, nearness: 0, turn: 0 } },
    ]);
  });

  it('says why a neighbour is closed', () => {
    const scene = { at: 'A5', terrain: { A4: 'lake', B4: 'forest' }, units: { 8: 'B5' }, allowance: 4 };
    const reasons = neighbours(scene).map(({ closed }) => closed);
    expect(reasons).toEqual(['lake', 'too costly', 'friend', false, 'off the map', 'off the map']);
  });
});
