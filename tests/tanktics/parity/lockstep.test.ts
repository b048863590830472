import { expect, it } from 'vitest';
import { lockstepEngine } from '../../../src/tanktics/parity/lockstep.js';
import { ParityError } from '../../../src/tanktics/parity/mismatch-report.js';
import { RECONSTRUCTION } from '../../../src/tanktics/routines/reconstruction.generated.js';
import { createRig } from '../../../src/tanktics/routines/rom-set.js';
import { playOut } from '../../support/game.js';

it('stops a game at a changed code byte, and says where', () => {
  const block = RECONSTRUCTION.block.slice();
  const [CLC, SEC] = [0x18, 0x38];
  block[block.indexOf(CLC, RECONSTRUCTION.layout.entries.random.offset)] = SEC;
  const play = () => playOut(1, 1, { engine: lockstepEngine, rom: { ...RECONSTRUCTION, block } });
  expect(play).toThrow(ParityError);
  expect(play).toThrow(
    /^random \(1031\) differs .* line 13500\n.*\n.*roll .* last written at random\+\$07\n[\s\S]*again: tanktics trace random generator=/,
  );
});

it.each([
  ['random', 'roll', /line 100 called random \(1031\), which needs that the generator's table has an odd byte/],
  ['terrain', 'atColumn', /line 100 called terrain \(1035\), which needs that `at` is/],
] as const)('asserts the precondition of %s', (routine, variable, message) => {
  const rig = createRig(RECONSTRUCTION);
  rig.workspace.set(variable, 32);
  expect(() => lockstepEngine(rig).call(routine, 100)).toThrow(message);
});
