/** `random`, `terrain`, `find-player`, `find-computer` and `scroll`, each against a plain statement of its job. */

import { describe, expect, it } from 'vitest';
import { FIELDS } from '../../../../src/tanktics/routines/contracts/fields.js';
import { TERRAIN_CODES } from '../../../../src/tanktics/routines/terrain.js';
import { EVERY_HEX } from '../../../hex/drawn-board.js';
import { anyMap, anyTable, call, deploy, forAll, hex, layMap, mapOf, recurrence } from './scenery.js';
import { ENGINES } from './subjects.js';

describe.each(ENGINES)('$name', ({ setUp }) => {
  const bench = setUp();
  const { memory } = bench;

  function answer(routine, output, inputs = {}) {
    call(bench, routine, inputs);
    return memory.get(output);
  }

  describe('random', () => {
    const draw = (count) => Array.from({ length: count }, () => answer('random', 'roll'));

    it('follows its recurrence and keeps the last 17 bytes', () => {
      forAll({ table: anyTable }, 50, ({ table }) => {
        memory.write(FIELDS.generator, table);
        expect({ bytes: draw(60), table: memory.read(FIELDS.generator) }).toEqual(recurrence(table, 60));
      });
    });

    it('has the longest period that its lowest bit can have', () => {
      // The trinomial of lags 17 and 5 is primitive. The period is prime, so no shorter one divides it.
      const period = 2 ** 17 - 1;
      const seed = [1, ...new Array(16).fill(0)];
      memory.write(FIELDS.generator, seed);
      expect(draw(period).filter((byte) => byte % 2 === 1).length).toBe(2 ** 16);
      expect(memory.read(FIELDS.generator).map((byte) => byte % 2)).toEqual(seed);
    });
  });

  describe('terrain', () => {
    const groundAt = (at) => answer('terrain', 'ground', { at });

    it('finds the western hex in the high four bits, sixteen bytes to a row', () => {
      layMap(memory, mapOf('plain'));
      memory.poke(memory.pointer('mapPointer') + 17, 0x38);
      expect(['B2', 'C2', 'D2', 'E2'].map(hex).map(groundAt)).toEqual([0, 3, 8, 0]);
    });

    it('reads back every hex of a map', () => {
      forAll({ map: anyMap }, 5, ({ map }) => {
        layMap(memory, map);
        expect(EVERY_HEX.map(groundAt)).toEqual(map.map((terrain) => TERRAIN_CODES[terrain]));
      });
    });
  });

  describe.each([
    { routine: 'find-player', first: 0, last: 7, opponent: 8 },
    { routine: 'find-computer', first: 8, last: 23, opponent: 7 },
  ])('$routine', ({ routine, first, last, opponent }) => {
    const at = hex('F9');

    function found(living, current) {
      deploy(memory, living, at);
      return answer(routine, 'found', { at, current });
    }

    it('numbers its side from 1, and leaves out the current unit', () => {
      for (let slot = first; slot <= last; slot++) {
        expect(found({ [slot]: at }, opponent)).toBe(slot - first + 1);
        expect(found({ [slot]: at }, slot)).toBe(0);
      }
    });

    it('passes over the dead, the other side, and units that share only a row or a column', () => {
      expect(found({ [opponent]: at, [first]: hex('F10'), [first + 1]: hex('G9') }, last)).toBe(0);
    });

    it('gives the highest number of several', () => {
      const crowd = { [first]: at, [first + 2]: at, [first + 5]: at };
      expect([found(crowd, opponent), found(crowd, first + 5)]).toEqual([6, 3]);
    });
  });

  it('scroll drops the first row, blanks the sixteenth and leaves the rest of the screen', () => {
    const top = memory.pointer('screenPointer');
    const rowOf = (content) => Array.from({ length: 40 }, (_, column) => content(column));
    const rows = Array.from({ length: 24 }, (_, row) => rowOf((column) => ((row * 40 + column) % 251) + 1));
    for (const [offset, code] of rows.flat().entries()) memory.poke(top + offset, code);
    call(bench, 'scroll');
    const shown = rows.map((_, row) => rowOf((column) => memory.peek(top + row * 40 + column)));
    expect(shown).toEqual([...rows.slice(1, 16), rowOf(() => 0), ...rows.slice(16)]);
  });
});
