import { it } from 'vitest';
import { Token } from '../../src/basic/tokens.js';
import { PROGRAMS } from '../basic/peer-programs.js';
import { expectSameInSlices, expectToSurviveDamage, expectToSurviveFilling, INTERRUPTED } from '../basic/robustness.js';

it.each([...PROGRAMS, ...INTERRUPTED])(
  '$name ends the same in slices, moved to a new machine at each',
  expectSameInSlices,
);

it('gives only Atari errors or a ProgramError when it is overwritten', () => expectToSurviveDamage(500));

it('survives all of memory after a PRINT being one operator or function', () =>
  expectToSurviveFilling(Array(Token.FIRST_VARIABLE).keys()));
