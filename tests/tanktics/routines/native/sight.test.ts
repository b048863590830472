/** `sight` against a ruler laid on the drawn board, and against odds worked out on paper. */

import { describe, expect, it } from 'vitest';
import { hexLabel } from '../../../../src/hex/labels.js';
import { FIELDS } from '../../../../src/tanktics/routines/contracts/fields.js';
import { Dice, groundOf, look, sightLine } from '../../../../src/tanktics/routines/native/index.js';
import { anyHex, centre, EVERY_HEX, LANDMARKS, placeOf, stepsBetween } from '../../../hex/drawn-board.js';
import { anyMap, anyTable, call, deploy, forAll, hex, layMap, mapOf, recurrence, tableGiving } from './scenery.js';
import { ENGINES, NATIVE } from './subjects.js';

/** For each step, the one or two hexes of the board whose centres are nearest a ruler's mark. */
function underRuler(from, to) {
  const [start, end, steps] = [centre(from), centre(to), stepsBetween(from, to)];
  return Array.from({ length: steps }, (_, index) => {
    const [x, y] = ['x', 'y'].map((axis) => start[axis] + ((end[axis] - start[axis]) * (index + 1)) / steps);
    const gaps = EVERY_HEX.map(centre).map((point) => (point.x - x) ** 2 + (point.y - y) ** 2);
    const least = Math.min(...gaps);
    return EVERY_HEX.filter((_, place) => gaps[place] < least + 1e-9);
  });
}

describe('sightLine', () => {
  it('takes a hex nearest the ruler at every step', () => {
    const check = ({ from, to }) => {
      const line = sightLine(from, to);
      const candidates = underRuler(from, to);
      expect(line).toHaveLength(candidates.length);
      for (const [index, walked] of line.entries()) expect(candidates[index]).toContainEqual(walked);
    };
    forAll({ from: anyHex, to: anyHex }, 100, check);
    for (const to of LANDMARKS) for (const from of [hex('A1'), hex('FF24')]) check({ from, to });
  });

  it('with look, shows the coming rolls and leaves the generator alone', () => {
    const { memory } = NATIVE.setUp();
    const table = tableGiving([1, 2, 7]);
    layMap(memory, mapOf('forest', { E3: 'plain' }));
    memory.write(FIELDS.generator, table);
    const { visible, rolls } = look(hex('E1'), hex('E6'), groundOf(memory), new Dice(memory));
    const shown = rolls.map(({ obstacle, roll, blocks }) => [hexLabel(obstacle.hex), obstacle.walked, roll, blocks]);
    expect(shown).toEqual([
      ['E2', 1, 1, false],
      ['E4', 3, 2, true],
    ]);
    expect(visible).toBe(false);
    expect(memory.read(FIELDS.generator)).toEqual(table);
  });
});

describe.each(ENGINES)('$name sight', ({ setUp }) => {
  const bench = setUp();
  const { memory } = bench;

  function sees(from, to, table, [observer, target] = [2, 21]) {
    deploy(memory, { [observer]: from }, to);
    memory.write(FIELDS.generator, table);
    call(bench, 'sight', { observer, target });
    return memory.get('visible');
  }

  it.each([
    ['open ground at any range', 'E24', { E2: 'lake', E3: 'road', E4: 'depression' }, 1],
    ["the observer's own forest", 'E5', { E1: 'forest' }, 1],
    ['a target on rough', 'E5', { E5: 'rough' }, 1],
    ['a target in the next forest', 'E2', { E2: 'forest' }, 7 / 8],
    ['a target in a depression', 'E5', { E5: 'depression' }, 4 / 8],
    ['rough on the way', 'E9', { E4: 'rough' }, 5 / 8],
    ['three obstacles', 'E6', { E2: 'forest', E4: 'rough', E6: 'forest' }, (7 / 8) * (5 / 8) * (3 / 8)],
    ['the same from rough', 'E6', { E1: 'rough', E2: 'forest', E4: 'rough', E6: 'forest' }, (6 / 8) * (4 / 8)],
    ['forest 7 away', 'E8', { E8: 'forest' }, 1 / 8],
    ['forest 8 away', 'E9', { E9: 'forest' }, 0],
    ['forest 8 away from rough', 'E9', { E1: 'rough', E9: 'forest' }, 1 / 8],
    ['a target on the same hex', 'E1', { E1: 'forest' }, 1],
  ])('has the exact odds for %s', (_, target, terrain, odds) => {
    layMap(memory, mapOf('plain', terrain));
    const outcomes = 8 ** 3;
    let seen = 0;
    for (let outcome = 0; outcome < outcomes; outcome++) {
      const rolls = [outcome, outcome >> 3, outcome >> 6].map((bits) => (bits & 7) | 0xa8);
      seen += sees(hex('E1'), hex(target), tableGiving(rolls));
    }
    expect(seen / outcomes).toBe(odds);
  });

  it.each([
    ['E5', 'G5', 'F4', 'F5'],
    ['G5', 'E5', 'F5', 'F4'],
    ['E5', 'F3', 'E4', 'F4'],
    ['E5', 'G9', 'F6', 'E7'],
    ['E5', 'F8', 'E7', 'F6'],
    ['A1', 'C1', 'B1', 'B2'],
    ['D24', 'B24', 'C24', 'C23'],
  ])('from %s to %s passes through %s and not %s', (from, to, through, past) => {
    const seenWithForestOn = (label) => {
      layMap(memory, mapOf('plain', { [label]: 'forest' }));
      return sees(hex(from), hex(to), tableGiving([0]));
    };
    expect([through, past].map(seenWithForestOn)).toEqual([0, 1]);
  });

  it('is stopped by no forest that the ruler misses', () => {
    forAll({ from: anyHex, to: anyHex }, 60, ({ from, to }) => {
      const map = mapOf('forest');
      for (const crossed of underRuler(from, to).flat()) map[placeOf(crossed)] = 'plain';
      layMap(memory, map);
      expect(sees(from, to, tableGiving([0]))).toBe(1);
    });
  });

  it.each([
    [[0], 0],
    [[1, 2, 2], 0],
    [[1, 2, 3, 4], 1],
  ])('draws just %j through four forests', (rolls, visible) => {
    layMap(memory, mapOf('forest'));
    expect(sees(hex('E1'), hex('E5'), tableGiving(rolls))).toBe(visible);
    expect(memory.read(FIELDS.generator)).toEqual(recurrence(tableGiving(rolls), rolls.length).table);
  });

  it('is the same for either side', () => {
    forAll({ from: anyHex, to: anyHex, map: anyMap, table: anyTable }, 100, ({ from, to, map, table }) => {
      layMap(memory, map);
      const outcome = (slots) => [sees(from, to, table, slots), memory.read(FIELDS.generator)];
      expect(outcome([23, 0])).toEqual(outcome([7, 8]));
    });
  });
});
