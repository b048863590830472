import { describe, expect, it } from 'vitest';
import { hexLabel } from '../../../src/hex/labels.js';
import { MANUAL_RULES, PROGRAM_RULES } from '../../../src/tanktics/game/rules.js';
import { hex, position, range, textsOf } from '../../support/game.js';

/** A wood hides the player's unit from any distance over seven hexes. */
const HIDDEN = { terrain: { M12: 'forest' } };
const northOfM12 = (terrain) => Object.fromEntries(range(11).map((row) => [`M${row + 1}`, terrain]));
const reports = (scene, keys) => textsOf(position(scene).type(keys));

describe('a move', () => {
  it.each([
    ['1', 'M11 FACING 1'],
    ['2', 'N11 FACING 2'],
    ['3', 'N12 FACING 3'],
    ['4', 'M13 FACING 4'],
    ['5', 'L12 FACING 5'],
    ['6', 'L11 FACING 6'],
    ['7', 'M12 FACING 6'],
    ['88', 'M12 FACING 3'],
    ['1111777', 'M8 FACING 4'],
  ])('of %s from M12 ends at %s', (order, end) => {
    const game = position({});
    expect(textsOf(game.type(`A${order}\n`))).toEqual([`A IS NOW AT ${end}`]);
    expect(game.screen[15]).toBe(`A IS NOW AT ${end}`);
  });

  it.each([
    ['plain', 'plain', 'M7'],
    ['depression', 'plain', 'M9'],
    ['rough', 'plain', 'M10'],
    ['forest', 'plain', 'M10'],
    ['road', 'plain', 'M2'],
    ['road', 'road', 'M1'],
  ])('of 11 points over %s, from %s, is cut short at %s', (ground, start, end) => {
    const scene = { players: ['M12 1 3'], terrain: { ...northOfM12(ground), M12: start } };
    const why = end === 'M1' ? 'THAT WAY IS OFF THE MAP' : 'OUT OF MOVEMENT POINTS';
    expect(reports(scene, `A${'1'.repeat(12)}8\n`)).toEqual([`CUT SHORT: ${why}`, `A IS NOW AT ${end} FACING 1`]);
  });

  it('stops at the shore of a lake', () => {
    expect(reports({ terrain: { M10: 'lake' } }, 'A111\n')).toEqual([
      'CUT SHORT: THAT WAY IS A LAKE',
      'A IS NOW AT M11 FACING 1',
    ]);
  });

  it('is typed and shown by the rose', () => {
    const rules = { ...PROGRAM_RULES, rose: [3, 2, 1, 6, 5, 4] };
    expect(reports({ rules }, 'A338\n')).toEqual(['A IS NOW AT M10 FACING 2']);
    expect(reports({ rules }, 'A1\n')).toEqual(['A IS NOW AT N12 FACING 1']);
  });

  it('may turn a gun', () => {
    expect(reports({ scenario: 2, players: ['M12 1 8'] }, 'A8\n')).toEqual(['A IS NOW AT M12 FACING 2']);
  });
});

it.each([
  ['THAT WAY IS OFF THE MAP', { players: ['A1'] }, 'A', '6\n'],
  ['THAT WAY IS A LAKE', { terrain: { M11: 'lake' } }, 'A', '1\n'],
  ['YOUR B IS IN THE WAY', { players: ['M12', 'M11'] }, 'A', '1\n'],
  ['A GUN CAN ONLY TURN', { players: ['M12 1 6'] }, 'A', '1\n'],
  ['THAT IS NOT AN ORDER', {}, 'A', '19\n'],
  ['FIRE IS F AND A LETTER FROM A TO P', {}, 'A', 'F\n'],
  ['A HAS NOT SIGHTED ENEMY A THIS TURN', {}, 'A', 'FA\n'],
  ['A HAS NOT SIGHTED ENEMY P THIS TURN', {}, 'AL\n', 'FP\n'],
  ['A HAS NOT SIGHTED ENEMY A THIS TURN', {}, 'AL\n0\nXA', 'FA\n'],
  ['B HAS NOT SIGHTED ENEMY A THIS TURN', { players: ['M12', 'M13'] }, 'AL\n0\nB', 'FA\n'],
  [
    'ENEMY A IS ALREADY LOST',
    { players: ['M12', 'M13'], computers: ['M11', 'A1'], dice: [0] },
    'BL\n\nAL\nFA\nB',
    'FA\n',
  ],
  ['A HAS LOOKED THIS TURN', {}, 'AL\n', 'L\n'],
  ['A HAS HAD ITS ORDER THIS TURN', {}, 'A0\n', 'A'],
  ['YOU HAVE NO UNIT B', {}, '', '2'],
])('says %s, and the order costs nothing', (message, scene, before, keys) => {
  const game = position(scene);
  game.type(before);
  const { state, generator } = game.snapshot();
  game.type(keys);
  expect(game.screen[21]).toBe(message);
  expect(game.snapshot()).toMatchObject({ state, generator });
});

describe('a look', () => {
  const scene = { computers: ['M2 4', 'W12 5'], terrain: { M4: 'forest' } };

  it('gives the hex and facing of what is seen, and leaves the unit free to act', () => {
    expect(reports(scene, 'AL\n1\n')).toEqual(['A SEES ENEMY B AT W12 FACING 5', 'A IS NOW AT M11 FACING 1']);
  });

  it('tells nothing of a hidden tank in the view, the events or the screen', () => {
    const [first, second] = ['M2 4', 'M1 3'].map((hidden) => {
      const game = position({ ...scene, computers: [hidden, 'W12 5'] });
      return [game.type('AL\nFA\n1\n'), game.view, game.screen];
    });
    expect(first).toEqual(second);
  });

  it("tells nothing of the computer's moves but the score", () => {
    const game = position({ ...HIDDEN, computers: ['FF1', 'FF3'] });
    expect(game.type('X').map(({ type }) => type)).toEqual(['prompt', 'report', 'turn', 'prompt']);
    expect(game.view.contacts).toEqual([]);
  });
});

it.each(['9', 'X'])('ends the turn on %s', (key) => {
  expect(reports(HIDDEN, key)).toEqual(['--- TURN 2 ---']);
});

it('passes on 0', () => {
  const game = position({});
  game.type('A0\n');
  expect(game.view.players).toMatchObject([{ hex: hex('M12'), facing: 1, acted: true }]);
});

it.each([
  ['program', 5, PROGRAM_RULES, 'FF7'],
  ['manual', 5, MANUAL_RULES, 'FF8'],
  ['manual', 6, MANUAL_RULES, 'FF8'],
  ['manual', 3, MANUAL_RULES, 'FF7'],
])("by the %s's rules, type %i gets as far along a road as it should", (_, type, rules, end) => {
  const road = Object.fromEntries(range(24).map((row) => [`FF${row + 1}`, 'road']));
  const game = position({
    rules,
    terrain: { ...HIDDEN.terrain, ...road },
    objective: 'FF24',
    computers: [`FF1 4 ${type}`],
  });
  game.type('X');
  expect(hexLabel(game.snapshot().state.computers[0].hex)).toBe(end);
});
