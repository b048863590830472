import { expect, it } from 'vitest';
import { linkAddress, ROUTINE_NAMES } from '../../../src/tanktics/routines/contracts/contract.js';
import { NATIVE_ROUTINES } from '../../../src/tanktics/routines/native/index.js';
import { RECONSTRUCTION } from '../../../src/tanktics/routines/reconstruction.generated.js';
import { pokeLines, record, replay, volumeOf } from './support.js';

const { block, layout, files } = RECONSTRUCTION;
const { offset, bytes } = layout.entries.step;
const BLOCK = 0x5000;
const links = ROUTINE_NAMES.flatMap((name) => {
  const target = BLOCK + layout.entries[name].offset;
  return [0x68, 0x4c, target & 0xff, target >> 8];
});

/** One `step` from A1 that stays there, and so leaves every byte as it was. */
const recording = record(
  volumeOf(
    [
      pokeLines(10, linkAddress('path'), links),
      pokeLines(11, BLOCK + offset, block.subarray(offset, offset + bytes)),
      pokeLines(12, layout.files['tables.bin'], files['tables.bin']),
      `20 X=USR(${linkAddress('step')})`,
    ].join('\n'),
  ),
);

it.each([
  ['writes outside it', (m) => m.set('computerCount', 0), /wrote outside its contract.*computerCount/],
  ['reads outside it', (m) => m.getHex('objective'), /read outside its contract.*objectiveColumn/],
])('holds a replayed routine to its contract, and fails one that %s', (_, extra, fault) => {
  const step = (memory) => {
    NATIVE_ROUTINES.step(memory);
    extra(memory);
  };
  expect(replay(recording, { step })[0].mismatch.fault).toMatch(fault);
});

it('does not let a port pass on what an output held before', () => {
  expect(replay(recording, NATIVE_ROUTINES)[0].status).toBe('agreed');
  expect(replay(recording, { step() {} })[0].mismatch.differences).toMatchObject([
    { address: layout.variables.offMap },
  ]);
});
