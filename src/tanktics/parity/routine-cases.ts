/** The cases of one of the sixteen routines, which know about hexes, units and maps. */

import type { Case, CaseSource } from '../../parity/cases/case.js';
import type { RoutineName } from '../routines/contracts/contract.js';
import { ROUTINE_NAMES } from '../routines/contracts/contract.js';
import type { RomSet } from '../routines/rom-set.js';
import type { RoutineCase } from './case.js';
import { caseWords, roomCheck } from './case.js';
import { randomCase } from './random-case.js';
import { simplerCases } from './simpler-cases.js';
import { INPUT_SPACES } from './verify/input-spaces.js';

export function routineCases(routine: RoutineName, rom: RomSet): CaseSource {
  const hasRoom = roomCheck(rom);
  const named = ({ inputs, loadAddress, noise }: Case): RoutineCase => ({ routine, inputs, loadAddress, noise });
  return {
    space: INPUT_SPACES[routine],
    movesBlock: true,
    whyNoCase: `layout.json leaves no room for a case of ${routine}: check the sizes and addresses in it`,
    streamAt: (start) => start * ROUTINE_NAMES.length + ROUTINE_NAMES.indexOf(routine),
    draw: (dice) => randomCase(routine, dice),
    fits: (testCase) => hasRoom(named(testCase)),
    simpler: (testCase) => simplerCases(named(testCase), rom),
    words: (testCase) => caseWords(named(testCase), rom),
  };
}
