import { describe, expect, it } from 'vitest';
import { saveFileOf } from '../../src/basic/text/index.js';
import { startRun } from '../../src/run/start-run.js';
import { programOf, utf8 } from './text/support.js';

const TURBO_REPEAT = 0x3c;

function chained(line, bytes) {
  const files = [
    { name: 'GO.LST', bytes: utf8(line) },
    { name: 'NEXT', bytes },
  ];
  const run = startRun({ kind: 'disk', description: 'a test disk', files }, { program: 'GO.LST' });
  run.runToRest(5);
  return run;
}

function turboProgram() {
  const program = programOf('10 END');
  program.statementTable[4] = TURBO_REPEAT;
  return saveFileOf(program);
}

describe('a file that a program cannot load', () => {
  it.each([
    [turboProgram(), /D:NEXT: this is a Turbo-BASIC XL/],
    [saveFileOf(programOf('10 END', '20 ? "LONG ENOUGH"')).slice(0, -12), /D:NEXT: .* cut short after line 10/],
    [utf8('10 END\n'), /the file is not a SAVEd program/],
  ])('is error 21 with its cause (%#)', (bytes, message) => {
    const { failure } = chained('10 RUN "D:NEXT"', bytes);
    expect(failure).toMatchObject({ code: 21, message: expect.stringMatching(message) });
  });

  it('is named with its cause by ENTER', () => {
    expect(chained('10 ENTER "D:NEXT"', utf8('10 ? "é"\n')).failure.message).toMatch(/D:NEXT: line 1 .* "é"/);
  });

  it('can be trapped', () => {
    expect(chained('10 TRAP 20:RUN "D:NEXT"\n20 ? PEEK(195)', turboProgram()).screen.join()).toContain('21');
  });
});
