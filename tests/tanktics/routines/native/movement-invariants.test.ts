/** What must be true of any move, whatever the weights. */

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hexLabel } from '../../../../src/hex/labels.js';
import { FIELDS } from '../../../../src/tanktics/routines/contracts/fields.js';
import { anyHex, EVERY_HEX, placeOf, ROSE, stepsBetween } from '../../../hex/drawn-board.js';
import { play, stage } from './battle.js';
import { anyMap, call, forAll, hex, mapOf } from './scenery.js';
import { ENGINES } from './subjects.js';

const anyLabel = anyHex.map(hexLabel);
const anyFacing = fc.constantFrom(...ROSE);
const CORNER = EVERY_HEX.filter(({ column, row }) => column < 8 && row < 8).map(hexLabel);

/** Everyone is in one corner, so that units and the edge are often in the way. */
const CROWDED = {
  places: fc.shuffledSubarray(CORNER, { minLength: 24, maxLength: 24 }),
  current: fc.integer({ min: 8, max: 23 }),
  map: anyMap,
  facing: anyFacing,
  goal: anyLabel,
  objective: anyLabel,
  allowance: fc.integer({ min: 0, max: 15 }),
  costs: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 6, maxLength: 6 }),
};

const crowd = ({ places, ...scene }) => ({ ...scene, units: { ...places }, at: places[scene.current] });

describe.each(ENGINES)('$name move', ({ setUp }) => {
  const bench = setUp();
  const { memory } = bench;

  it('never overspends, ends in a lake or on a friend, or meets an enemy without a ram', () => {
    forAll(CROWDED, 500, (given) => {
      const { places, current, map, allowance, costs } = given;
      const { at, spent, rammed } = play(bench, 'move', crowd(given));
      expect(spent).toBeLessThanOrEqual(allowance);
      expect(spent).toBeGreaterThanOrEqual(stepsBetween(hex(places[current]), hex(at)) * Math.min(...costs));
      if (spent > 0) expect(map[placeOf(hex(at))]).not.toBe('lake');
      expect(places.filter((_, slot) => slot >= 8 && slot !== current)).not.toContain(at);
      expect(rammed).toBe(places.slice(0, 8).indexOf(at) + 1);
    });
  });

  it('changes no other unit', () => {
    forAll(CROWDED, 100, (given) => {
      const others = () => [
        memory.read(FIELDS.players),
        ...[FIELDS.computers, FIELDS.facings, FIELDS.goals].map((field) =>
          memory.read(field).filter((_, index) => index % 16 !== given.current - 8),
        ),
      ];
      stage(memory, crowd(given));
      const before = others();
      call(bench, 'move');
      expect(others()).toEqual(before);
    });
  });

  function arrives(scene, turns) {
    let tank = scene;
    for (let turn = 0; turn < turns && tank.at !== scene.objective; turn++) {
      tank = { ...scene, ...play(bench, 'move', tank) };
    }
    return tank.at === scene.objective;
  }

  it('crosses a plain by way of its goal, losing no more than a few steps to turning', () => {
    const inland = fc.constantFrom(...EVERY_HEX.filter(({ column, row }) => column % 31 > 0 && row % 23 > 0));
    forAll({ at: inland, goal: inland, objective: inland, facing: anyFacing }, 60, ({ facing, ...hexes }) => {
      const { at, goal, objective } = hexes;
      const steps = stepsBetween(at, goal) + stepsBetween(goal, objective);
      const scene = { at: hexLabel(at), goal: hexLabel(goal), objective: hexLabel(objective), facing, allowance: 2 };
      expect(arrives(scene, steps + 4)).toBe(true);
    });
  });

  it('arrives through any country without lakes', () => {
    forAll({ at: anyLabel, goal: anyLabel, objective: anyLabel, facing: anyFacing, map: anyMap }, 60, (scene) => {
      const map = scene.map.map((terrain) => (terrain === 'lake' ? 'forest' : terrain));
      expect(arrives({ ...scene, map, allowance: 6 }, 100)).toBe(true);
    });
  });

  it('finds its way round a small lake', () => {
    const map = mapOf('plain', { L8: 'lake', M8: 'lake', N8: 'lake', M9: 'lake' });
    expect(arrives({ at: 'M12', objective: 'M4', map }, 3)).toBe(true);
  });
});
