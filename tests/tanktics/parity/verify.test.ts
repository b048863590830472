import { describe, expect, it } from 'vitest';
import * as examplePort from '../../../examples/port.js';
import { OPCODES } from '../../../src/cpu/opcodes.js';
import { assertParity, NATIVE_ROUTINES, portOf, RECONSTRUCTION, verify } from '../../../src/index.js';
import { INPUT_SPACES } from '../../../src/tanktics/parity/verify/input-spaces.js';
import { mutantsFor, tryMutant } from '../../../src/tanktics/parity/verify/mutation.js';
import { settle } from '../../../src/tanktics/parity/verify/verify.js';
import { builtWith, patched } from '../../support/rom-sets.js';

const check = (routine, options) => verify({ routines: [routine], cases: 100, ...options })[0];
const withCode = (routine, from, to) => builtWith({ [`routines/${routine}.asm`]: (text) => text.replace(from, to) });

describe('verify', () => {
  it('measures coverage, and names what was missed', () => {
    const few = check('path', { cases: 1 });
    expect(few.instructionCoverage).toBeLessThan(1);
    expect(few.branchCoverage).toBeLessThanOrEqual(0.5);
    expect(few.uncovered[0]).toMatch(/^path\+\$\w+ never ran$/);
    expect(check('path', { cases: 500 })).toMatchObject({ instructionCoverage: 1, branchCoverage: 1, uncovered: [] });
  });

  it('counts an unmarked jump as a branch that goes only one way', () => {
    const rom = { ...RECONSTRUCTION, layout: { ...RECONSTRUCTION.layout, jumps: [] } };
    expect(check('flank', { rom }).uncovered).toEqual([expect.stringMatching(/always branched/)]);
    expect(check('flank').branchCoverage).toBe(1);
  });

  it.each([
    ['falls through a marked jump', 'reverse', 'bcc .done', 'bcc .done ; [always]', /reverse\+\$05 fell through/],
    ['reads another variable', 'reverse', 'clc', 'ldx spent\n clc', /read outside its contract, from \$\w+ \(spent\)/],
    ['reads hardware', 'reverse', 'clc', 'ldx $D20A\n clc', /read outside its contract, from \$D20A/],
    [
      'rewrites an input unchanged',
      'step',
      'ldx direction',
      'ldx direction\n stx direction',
      /wrote outside its contract.*\(direction\)/,
    ],
    ['leaves the block', 'reverse', 'clc', 'jsr $0600\n clc', /left the block/],
    ['loops for ever', 'reverse', '.done   rts', '.done   bne .done', /did not return within 200 cycles/],
    [
      'unbalances the stack',
      'reverse',
      '.done   rts',
      '.done   tay\n pla\n tax\n pla\n pha\n pha\n txa\n pha\n tya\n rts',
      /outside its contract|stack pointer/,
    ],
    ['leaves decimal mode on', 'reverse', '.done   rts', '.done   sed\n rts', /decimal mode/],
  ])('fails a routine that %s', (_, routine, from, to, fault) => {
    const verdict = check(routine, { rom: withCode(routine, from, to) });
    expect(verdict.status).toBe('failed');
    expect(verdict.mismatch.fault).toMatch(fault);
  });

  it('finds by walking what sampling misses', () => {
    const step = (memory) => {
      const isRare = memory.get('atColumn') === 17 && memory.get('atRow') === 9 && memory.get('direction') === 5;
      NATIVE_ROUTINES.step(memory);
      if (isRare) memory.set('offMap', 1);
    };
    expect(check('step', { port: { step } }).status).toBe('sampled');
    expect(check('step', { port: { step }, exhaustive: true }).mismatch.inputs).toEqual(['at=R10', 'direction=5']);
    expect(check('step', { exhaustive: true })).toMatchObject({ status: 'proved', cases: 768 * 7 });
  });

  it.each(['path', 'stagger', 'step', 'reverse'])('walks every input of %s once', (routine) => {
    const { size, inputsAt } = INPUT_SPACES[routine];
    const keys = Array.from({ length: size }, (_, index) =>
      inputsAt(index, [])
        .flat()
        .reduce((key, byte) => key * 32 + byte),
    );
    expect(new Set(keys).size).toBe({ path: 589_824, stagger: 768, step: 5376, reverse: 6 }[routine]);
  });

  it('names the byte and the instruction that wrote it, for the simplest case', () => {
    const { mismatch } = check('stagger', { rom: patched('stagger', 4, 0x18) });
    expect(mismatch).toMatchObject({ inputs: ['at=A1'], differences: [{ name: 'A', emulated: 0xff, native: 0 }] });
    const path = (memory) => {
      NATIVE_ROUTINES.path(memory);
      if (memory.get('length2') === 2) memory.set('length2', 3);
    };
    const { inputs, differences } = check('path', { port: { path } }).mismatch;
    expect(inputs.join(' ')).toMatch(/^from=[A-E][1-4] to=[A-E][1-4]$/);
    expect(differences).toMatchObject([
      { name: 'length2', emulated: 2, native: 3, writtenAt: expect.stringMatching(/^path\+\$/) },
    ]);
  });

  it('never passes what it could not check', () => {
    const { offMap: _, ...variables } = RECONSTRUCTION.layout.variables;
    const rom = { ...RECONSTRUCTION, layout: { ...RECONSTRUCTION.layout, variables } };
    expect(check('flank', { rom })).toMatchObject({
      status: 'unchecked',
      cases: 0,
      uncheckedBecause: 'the layout does not name offMap',
    });
    expect(() => assertParity({ port: portOf(examplePort), cases: 5 })).toThrow(/path is unchecked: the port lacks it/);
  });

  it('serves a test suite', () => {
    const routines = ['step', 'terrain', 'reverse'];
    expect(() => assertParity({ port: portOf(examplePort), routines, cases: 300 })).not.toThrow();
    expect(() => assertParity({ port: { step: async () => {} }, routines: ['step'] })).toThrow(/returned a promise/);
  });
});

describe('mutants', () => {
  it('change every instruction to another legal one of the same length', () => {
    const mutants = mutantsFor(settle({}));
    const covered = new Set(mutants.flatMap(({ offset, bytes }) => bytes.map((_, index) => offset + index)));
    expect(covered.size).toBe(RECONSTRUCTION.block.length - 384);
    for (const { offset, bytes } of mutants) {
      expect(OPCODES[bytes[0]]).toMatchObject({
        documented: true,
        length: OPCODES[RECONSTRUCTION.block[offset]].length,
      });
      expect(bytes).not.toEqual([...RECONSTRUCTION.block.subarray(offset, offset + bytes.length)]);
    }
  });

  it('survive too few cases, and the second look says so', () => {
    const survivors = (cases) => {
      const settings = settle({ routines: ['reverse'], cases, port: { reverse: NATIVE_ROUTINES.reverse } });
      return mutantsFor(settings).flatMap((mutant) => tryMutant(mutant, settings) ?? []);
    };
    expect(survivors(1).map(({ secondLook }) => secondLook)).toContain('differs');
    expect(survivors(100)).toEqual([]);
  });
});
