import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hexAfterArrow } from '../../src/hex/cursor.js';
import { describeHex, GROUND_KINDS } from '../../src/hex/scene.js';
import { counterFace, sceneMapOf } from '../../src/tanktics/game/scene.js';
import { BOARD } from '../../src/tanktics/routines/terrain.js';
import { bordersOf } from '../../src/web/board/contours.js';
import { APOTHEM, centreOf } from '../../src/web/board/plane.js';
import { roadExits, roadThrough } from '../../src/web/board/roads.js';
import { paint, paintMap } from '../../src/web/board/terrain-art.js';
import { centre, EVERY_HEX, inside, placeOf, ROSE, travel } from '../hex/drawn-board.js';
import { hex } from '../support/game.js';

const SEEDED = { seed: 1981, numRuns: 60 };
const anyPatch = fc.subarray(
  EVERY_HEX.filter(({ column, row }) => column < 6 && row < 6),
  { minLength: 1 },
);
const memberOf = (hexes) => (each) => inside(each) && hexes.map(placeOf).includes(placeOf(each));
const middleOf = (from, direction) => {
  const [here, there] = [centre(from), centre(travel(from, direction))];
  return { x: (here.x + there.x) * APOTHEM, y: (here.y + there.y) * APOTHEM };
};
const gap = (first, second) => Math.hypot(first.x - second.x, first.y - second.y);

it('puts every hex where the compass does', () => {
  for (const each of EVERY_HEX) expect(gap(centreOf(each), middleOf(each, 0))).toBeCloseTo(0);
});

it('walks every outer hexside of a patch once, in closed runs', () => {
  fc.assert(
    fc.property(anyPatch, (patch) => {
      const outer = patch.flatMap((each) =>
        ROSE.filter((way) => !memberOf(patch)(travel(each, way))).map((way) => `${placeOf(each)} ${way}`),
      );
      const borders = bordersOf(patch);
      const walked = borders.flat().map((side) => `${placeOf(side.hex)} ${side.direction}`);
      expect(walked.sort()).toEqual(outer.sort());
      for (const border of borders) {
        const middles = border.map((side) => middleOf(side.hex, side.direction));
        for (const [index, middle] of middles.entries())
          expect(gap(middle, middles.at(index - 1))).toBeCloseTo(APOTHEM);
      }
    }),
    SEEDED,
  );
});

it('takes a road to the hexside that it shares with each road beside it, and to no other on the board', () => {
  fc.assert(
    fc.property(anyPatch, (roads) => {
      for (const each of roads) {
        const joined = ROSE.filter((way) => memberOf(roads)(travel(each, way)));
        if (joined.length === 0) continue;
        const points = [
          ...roadThrough(each, roadExits(each, memberOf(roads), BOARD), BOARD).matchAll(/(-?[\d.]+) (-?[\d.]+)/g),
        ];
        const reaches = (way) => points.some(([, x, y]) => gap({ x: +x, y: +y }, middleOf(each, way)) < 0.1);
        expect(ROSE.filter(reaches)).toEqual(joined);
      }
    }),
    SEEDED,
  );
});

it('runs a road straight off the edge where it ends there, but not where it passes by', () => {
  const isRoad = memberOf(['S1', 'S2', 'A5', 'A6', 'A7'].map(hex));
  expect(roadExits(hex('S1'), isRoad, BOARD).sort()).toEqual([1, 4]);
  expect(roadExits(hex('A6'), isRoad, BOARD).sort()).toEqual([1, 4]);
  expect(roadExits(hex('S2'), isRoad, BOARD)).toEqual([1]);
});

it.each(GROUND_KINDS)('paints a map of nothing but %s, the same each time, and once for each map', (terrain) => {
  const map = sceneMapOf(EVERY_HEX.map(() => terrain));
  const inks = paintMap(map);
  expect(Object.values(inks).join('')).not.toMatch(/NaN|Infinity|undefined/);
  expect(paintMap(map)).toBe(inks);
  expect(paint(map)).toEqual(inks);
});

it('lets the arrow keys reach every hex and no other', () => {
  const reached = new Map([['0,0', hex('A1')]]);
  for (const from of reached.values()) {
    for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
      const to = hexAfterArrow(key, from, BOARD);
      expect(inside(to)).toBe(true);
      reached.set(`${to.column},${to.row}`, to);
    }
  }
  expect(reached.size).toBe(EVERY_HEX.length);
  expect(hexAfterArrow('a', hex('A1'), BOARD)).toBeUndefined();
});

it('says what is in a hex', () => {
  const scene = {
    map: sceneMapOf(EVERY_HEX.map(() => 'forest')),
    objective: hex('N12'),
    counters: [{ ...counterFace('computer', 'B'), hex: hex('N12'), facing: 5, status: 'last-seen' }],
    marks: [{ hex: hex('N12'), kind: 'target', text: '47%' }],
  };
  expect(describeHex(hex('N12'), scene)).toBe(
    'N12, forest; the objective; enemy B, facing south-west, last seen; target 47%',
  );
  expect(describeHex(hex('N13'), scene)).toBe('N13, forest');
});
