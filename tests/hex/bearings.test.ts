import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isInRow, tracksBetween } from '../../src/hex/bearings.js';
import { distance, neighbour, toAxial } from '../../src/hex/geometry.js';
import { straightestRoute } from '../../src/hex/routes.js';

const BOARD = { columns: 40, rows: 30 };
const anyHex = fc.record({ column: fc.nat(39), row: fc.nat(29) }, { noNullPrototype: true });
const forAnyTwo = (check) =>
  fc.assert(
    fc.property(anyHex, anyHex, (from, to) => {
      fc.pre(distance(from, to) > 0);
      check(from, to);
    }),
    { seed: 1974, numRuns: 200 },
  );

it('crosses the same hexes in both directions', () => {
  forAnyTwo((from, to) => {
    const entered = tracksBetween(from, to).map((track) =>
      track.map(({ hex, direction }) => neighbour(hex, direction)),
    );
    const left = tracksBetween(to, from).map((track) => track.map(({ hex }) => hex).reverse());
    expect(entered).toEqual(left.reverse());
  });
});

it('knows a straight row', () => {
  forAnyTwo((from, to) => {
    const [q, r] = [toAxial(to).q - toAxial(from).q, toAxial(to).r - toAxial(from).r];
    expect(isInRow(from, to)).toBe(q === 0 || r === 0 || q + r === 0);
  });
});

it('finds a shortest route, and keeps to a row of the map when it goes along one', () => {
  forAnyTwo((from, to) => expect(straightestRoute(from, to, BOARD, () => 1)).toHaveLength(distance(from, to) + 1));
  const route = straightestRoute({ column: 0, row: 9 }, { column: 38, row: 9 }, BOARD, () => 1);
  expect(route.every(({ row }) => row === 8 || row === 9)).toBe(true);
  expect(straightestRoute({ column: 0, row: 0 }, { column: 5, row: 5 }, BOARD, () => Infinity)).toBeUndefined();
});
