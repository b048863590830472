/** The natives write their contracts' outputs and nothing else. */

import { describe, expect, it } from 'vitest';
import { ProgramError } from '../../../../src/input/errors.js';
import { ROUTINE_NAMES } from '../../../../src/tanktics/routines/contracts/contract.js';
import { FIELDS } from '../../../../src/tanktics/routines/contracts/fields.js';
import { CONTRACTS } from '../../../../src/tanktics/routines/contracts/index.js';
import { stage } from './battle.js';
import { call, hex, mapOf, tableGiving } from './scenery.js';
import { NATIVE } from './subjects.js';

const HEXES = { from: hex('C3'), to: hex('K9'), at: hex('M12') };
const BYTES = { A: 2, Y: 5, direction: 3, bearing: 2, computerCount: 6, observer: 11, target: 0, choice: 2, price: 3 };

function ready() {
  const bench = NATIVE.setUp();
  stage(bench.memory, { map: mapOf('forest'), units: { 0: 'M15' } });
  bench.memory.write(FIELDS.generator, tableGiving([4, 4, 4]));
  return bench;
}

describe('a native routine', () => {
  it.each(ROUTINE_NAMES)('%s writes to each of its outputs, and nowhere else', (name) => {
    const { memory, run } = ready();
    const written = new Set();
    const watch = (routine) => {
      memory.onWrite = (location) => written.add(location);
      run(routine);
    };
    call({ memory, run: watch }, name, { ...HEXES, ...BYTES });
    for (const output of CONTRACTS[name].outputs) {
      const locations = output.storage
        .map((storage) => memory.spanOf(storage))
        .flatMap(({ address, bytes }) => Array.from({ length: bytes }, (_, offset) => address + offset));
      expect(locations.filter((location) => written.delete(location)).length, output.name).toBeGreaterThan(0);
    }
    expect([...written]).toEqual([]);
  });

  it('names a hex whose code is no terrain', () => {
    const bench = ready();
    bench.memory.poke(bench.memory.pointer('mapPointer'), 0x0f);
    const overIt = () => call(bench, 'flank', { from: hex('B2'), direction: 1, computerCount: 2 });
    expect(overIt).toThrow(ProgramError);
    expect(overIt).toThrow('code 15 at B1');
  });
});
