/** `path`, `stagger`, `step` and `reverse` against the drawn board and breadth-first search. */

import { describe, expect, it } from 'vitest';
import { centre, EVERY_HEX, inside, LANDMARKS, ROSE, stepsBetween, travel } from '../../../hex/drawn-board.js';
import { call, hex, valuesOf } from './scenery.js';
import { ENGINES } from './subjects.js';

describe.each(ENGINES)('$name', ({ setUp }) => {
  const bench = setUp();
  const { memory } = bench;

  describe('path', () => {
    function legs(from, to) {
      call(bench, 'path', { from, to });
      return valuesOf(memory, 'direction1', 'length1', 'direction2', 'length2', 'distance');
    }

    /** The first few ways, from a landmark to anywhere, that break a rule. */
    function breaking(rule) {
      const ways = LANDMARKS.flatMap((from) => EVERY_HEX.map((to) => ({ from, to, ...legs(from, to) })));
      return ways.filter((way) => !rule(way)).slice(0, 3);
    }

    it('is as short as breadth-first search finds', () => {
      const shortest = (way) =>
        way.distance === stepsBetween(way.from, way.to) && way.length1 + way.length2 === way.distance;
      expect(breaking(shortest)).toEqual([]);
    });

    it('arrives when its legs are walked', () => {
      const arrives = ({ from, to, direction1, length1, direction2, length2 }) => {
        const end = travel(travel(from, direction1, length1), direction2, length2);
        return end.column === to.column && end.row === to.row;
      };
      expect(breaking(arrives)).toEqual([]);
    });

    it('puts the longer leg first, or the anticlockwise of two equal ones', () => {
      const ordered = ({ direction1, length1, direction2, length2 }) =>
        length1 > length2 || length2 === 0 || (length1 === length2 && direction2 === (direction1 % 6) + 1);
      expect(breaking(ordered)).toEqual([]);
    });

    it('gives a direction from 1 to 6 to a leg, and 0 to an empty one', () => {
      const fits = (direction, length) => (length === 0 ? direction === 0 : ROSE.includes(direction));
      expect(breaking((way) => fits(way.direction1, way.length1) && fits(way.direction2, way.length2))).toEqual([]);
    });

    it('goes from A1 to C5 by three steps south and two south-east', () => {
      expect(legs(hex('A1'), hex('C5'))).toEqual({ direction1: 4, length1: 3, direction2: 3, length2: 2, distance: 5 });
    });
  });

  it('stagger gives the height at which a line to the north-west meets the first column', () => {
    for (const at of EVERY_HEX) {
      call(bench, 'stagger', { A: at.column, Y: at.row });
      const { x, y } = centre(at);
      expect(memory.get('A')).toBe(Math.round(y - x * Math.tan(Math.PI / 6)) & 0xff);
    }
  });

  it.each([0, ...ROSE])('step %i follows the compass from every hex, and stops at the edge', (direction) => {
    const taken = EVERY_HEX.map((at) => {
      call(bench, 'step', { at, direction });
      return [memory.getHex('at'), memory.get('offMap')];
    });
    const drawn = EVERY_HEX.map((at) => (inside(travel(at, direction)) ? [travel(at, direction), 0] : [at, 1]));
    expect(taken).toEqual(drawn);
  });

  it.each(ROSE)('reverse of %i leads back', (direction) => {
    call(bench, 'reverse', { A: direction });
    expect(ROSE).toContain(memory.get('A'));
    expect(travel(travel(hex('M12'), direction), memory.get('A'))).toEqual(hex('M12'));
  });
});
