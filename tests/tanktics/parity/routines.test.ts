import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { caseWords, parseCase } from '../../../src/tanktics/parity/case.js';
import { formatMismatch, reportMismatch } from '../../../src/tanktics/parity/mismatch-report.js';
import { RoutineComparison, RoutineSetup } from '../../../src/tanktics/parity/routine-checks.js';
import { ROUTINE_NAMES } from '../../../src/tanktics/routines/contracts/contract.js';
import { NATIVE_ROUTINES } from '../../../src/tanktics/routines/native/index.js';
import { RECONSTRUCTION } from '../../../src/tanktics/routines/reconstruction.generated.js';
import { caseArbitrary } from '../../support/case-arbitrary.js';

describe.each(ROUTINE_NAMES)('%s', (routine) => {
  const cases = caseArbitrary(routine, RECONSTRUCTION);

  it('leaves the same memory as its native twin, wherever it is loaded', () => {
    const setup = new RoutineSetup(RECONSTRUCTION);
    const comparison = new RoutineComparison(setup.rig);
    const parity = fc.property(cases, (testCase) => {
      fc.pre(setup.set(testCase) === undefined);
      const mismatch = comparison.compare(routine, NATIVE_ROUTINES[routine], 'code');
      expect(mismatch && formatMismatch(reportMismatch(testCase, mismatch, RECONSTRUCTION, 'random'))).toBeUndefined();
    });
    fc.assert(parity, { seed: 1981, numRuns: 500 });
  });

  it('has cases that read back from their words', () => {
    const roundTrip = fc.property(cases, (testCase) => {
      const read = parseCase(routine, caseWords(testCase, RECONSTRUCTION), RECONSTRUCTION);
      expect({ ...read, inputs: read.inputs.map((bytes) => Array.from(bytes)) }).toEqual(testCase);
    });
    fc.assert(roundTrip, { seed: 1981, numRuns: 20 });
  });
});
