/** `cover`, `flank` and `split` against walks on the drawn board and worked examples. */

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hexLabel } from '../../../../src/hex/labels.js';
import { FIELDS } from '../../../../src/tanktics/routines/contracts/fields.js';
import { anyHex, inside, placeOf, ROSE, stepsBetween, travel } from '../../../hex/drawn-board.js';
import { anyMap, anyTable, call, deploy, forAll, hex, layMap, mapOf, recurrence, tableGiving } from './scenery.js';
import { ENGINES } from './subjects.js';

const DRAWS_PER_TRY = 16;
const TRIES = 24;

describe.each(ENGINES)('$name', ({ setUp }) => {
  const bench = setUp();
  const { memory } = bench;

  describe('cover', () => {
    function cover(from, map, table) {
      layMap(memory, map);
      memory.write(FIELDS.generator, table);
      call(bench, 'cover', { from });
      return { to: memory.getHex('to'), placed: memory.get('placed'), table: memory.read(FIELDS.generator) };
    }

    const walking = (directions) => tableGiving([...directions.padEnd(DRAWS_PER_TRY, '0')].map(Number));

    it.each([
      ['M12', '444', 'M15'],
      ['M12', '1717170111', 'M6'],
      ['M12', '1234560000000444', 'M15'],
      ['A1', '1652444', 'A4'],
    ])('from %s, drawing %s, crosses lakes to %s', (from, directions, to) => {
      const table = walking(directions);
      const expected = { to: hex(to), placed: 1, table: recurrence(table, DRAWS_PER_TRY).table };
      expect(cover(hex(from), mapOf('lake', { [to]: 'road' }), table)).toEqual(expected);
    });

    it.each([
      ['plain', '444', mapOf('plain')],
      ['lake', '444', mapOf('lake')],
      ['forest 2 away', '44', mapOf('plain', { M14: 'forest' })],
      ['forest 7 away', '4444444', mapOf('plain', { M19: 'forest' })],
    ])('gives up after 24 tries with nothing but %s', (_, directions, map) => {
      const table = walking(directions);
      const expected = { to: hex('M12'), placed: 0, table: recurrence(table, TRIES * DRAWS_PER_TRY).table };
      expect(cover(hex('M12'), map, table)).toEqual(expected);
    });

    it('ends with the first walk that suits', () => {
      forAll({ from: anyHex, map: anyMap, table: anyTable }, 100, ({ from, map, table }) => {
        const { bytes } = recurrence(table, TRIES * DRAWS_PER_TRY);
        const stepBy = (at, byte) => [travel(at, (byte % 8) % 7), at].find(inside);
        const ends = Array.from({ length: TRIES }, () => bytes.splice(0, DRAWS_PER_TRY).reduce(stepBy, from));
        const suits = (end) => [3, 4, 5, 6].includes(stepsBetween(from, end)) && !/lake|plain/.test(map[placeOf(end)]);
        const tries = ends.findIndex(suits) + 1;
        expect(cover(from, map, table)).toEqual({
          to: ends[tries - 1] ?? from,
          placed: Math.sign(tries),
          table: recurrence(table, (tries || TRIES) * DRAWS_PER_TRY).table,
        });
      });
    });
  });

  const anyDirection = fc.constantFrom(...ROSE);
  const anyHalf = fc.integer({ min: 1, max: 8 });

  function farthestDry(from, direction, map) {
    const ray = [9, 8, 7, 6, 5, 4, 3, 2, 1].map((steps) => travel(from, direction, steps));
    return ray.find((at) => inside(at) && map[placeOf(at)] !== 'lake') ?? from;
  }

  describe('flank', () => {
    it.each([
      ['goes 9 hexes', 'M12', 1, {}, 'M3'],
      ['crosses a lake', 'M12', 4, { M13: 'lake', M20: 'lake' }, 'M21'],
      ['draws back from a lake', 'M12', 4, { M20: 'lake', M21: 'lake' }, 'M19'],
      ['stops at the edge and does not slide along it', 'M2', 2, {}, 'O1'],
      ['stays if there is only lake', 'M2', 1, { M2: 'lake', M1: 'lake' }, 'M2'],
      ['stays for direction 0', 'M12', 0, {}, 'M12'],
    ])('%s', (_, from, direction, lakes, to) => {
      layMap(memory, mapOf('plain', lakes));
      call(bench, 'flank', { from: hex(from), direction, computerCount: 2 });
      expect(hexLabel(memory.getHex('to'))).toBe(to);
    });

    it('finds the farthest dry hex of a ray, and halves the force', () => {
      forAll({ from: anyHex, direction: anyDirection, half: anyHalf, map: anyMap }, 200, (given) => {
        const { from, direction, half, map } = given;
        layMap(memory, map);
        call(bench, 'flank', { from, direction, computerCount: 2 * half });
        expect([memory.getHex('to'), memory.get('half')]).toEqual([farthestDry(from, direction, map), half]);
      });
    });
  });

  it('split sends the halves, dead or not, to opposite flanks and leaves the other goals', () => {
    const before = Array.from({ length: 16 }, (_, tank) => ({ column: tank, row: 20 - tank }));
    forAll({ objective: anyHex, bearing: anyDirection, half: anyHalf, map: anyMap }, 200, (given) => {
      const { objective, bearing, half, map } = given;
      layMap(memory, map);
      deploy(memory, { 9: objective });
      for (const [tank, goal] of before.entries()) memory.setHex('goal', goal, tank);
      call(bench, 'split', { objective, bearing, computerCount: 2 * half });
      const wing = (direction) => new Array(half).fill(farthestDry(objective, direction, map));
      const goals = before.map((_, tank) => memory.getHex('goal', tank));
      expect(goals).toEqual([...wing(bearing), ...wing(bearing + 3), ...before.slice(2 * half)]);
    });
  });
});
