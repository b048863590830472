import { expect, it } from 'vitest';
import { STARP } from '../../src/basic/interpreter/pointers.js';
import { Token } from '../../src/basic/tokens.js';
import { readWord } from '../../src/cpu/words.js';
import { CYCLES_PER_SECOND } from '../../src/machine/clock.js';
import { PROGRAMS } from './peer-programs.js';
import { expectSameInSlices, expectToSurviveDamage, expectToSurviveFilling, INTERRUPTED } from './robustness.js';
import { started } from './support.js';

const SAMPLE = [...PROGRAMS.filter(({ name }) => ['files', 'tape-load'].includes(name)), INTERRUPTED[3]];

it.each(SAMPLE)('$name ends the same in slices, moved to a new machine at each', expectSameInSlices);

it('gives only Atari errors or a ProgramError when it is overwritten', () => expectToSurviveDamage(25));

it('survives all of memory after a PRINT being one token', () => expectToSurviveFilling([0, Token.SEMICOLON, 0x2b]));

it('stops a PRINT whose strings run on past the longest line', () => {
  const run = started('10 DIM A$(1):A$="X":? A$;A$');
  const { memory } = run;
  const lastItem = memory.lastIndexOf(Token.SEMICOLON, readWord(memory, STARP));
  // The DIM comes first, so that its space lies in what is overwritten.
  run.advance(1);
  memory.fill(Token.FIRST_VARIABLE, lastItem, lastItem + 600);
  run.advance(CYCLES_PER_SECOND);
  expect(run.failure?.code).toBe(17);
  expect(run.screen.join('').match(/X/g).length).toBeLessThan(256);
});
