import { describe, expect, it } from 'vitest';
import { startRun } from '../../src/run/start-run.js';
import { Transcript } from '../../src/run/transcript.js';
import { runOf, textFile, volumeOf } from '../support/runs.js';

describe('a run', () => {
  it('waits for keys, and takes them in upper case with one RETURN for CR LF', () => {
    const run = runOf('10 DIM A$(9):INPUT A$:? A$;"!":GOTO 20', '20 INPUT A$');
    expect(run.runToRest(10)).toBe('waiting');
    run.type('ab\r\n');
    expect(run.runToRest(10)).toBe('waiting');
    expect(run.screen.join('|')).toContain('  ?AB|  AB!|  ?|');
  });

  it('types none of a text that no keys can', () => {
    const run = runOf('10 END');
    expect(() => run.type('abé')).toThrow('no Atari key types "é" (character 3)');
    expect(run.keys.pending).toBe(0);
  });

  it('counts long polling as waiting, and goes on at a key', () => {
    const run = runOf('10 IF PEEK(764)=255 THEN 10', '20 FOR I=1 TO 2000:NEXT I');
    expect(run.runToRest(1000)).toBe('waiting');
    run.type('a');
    expect(run.runToRest(1000)).toBe('ended');
  });

  it.each([
    ['ended', ['100 GOTO 100']],
    ['ended', ['10 REM', '20 GOTO 30', '30 GO TO 10']],
    ['ended', ['10 POKE 19,0:POKE 20,0', '20 IF PEEK(19)<2 THEN 20', '30 POKE 1536,1']],
    ['running', ['10 A=A+1:GOTO 10']],
    ['running', ['10 POKE 1536,76:POKE 1537,0:POKE 1538,6:A=USR(1536)']],
    ['failed', ['10 GOTO 20']],
  ])('is %s after %j', (status, lines) => {
    const run = runOf(...lines);
    expect(run.runToRest(10)).toBe(status);
    expect(run.memory[1536] === 1).toBe(lines.at(-1).endsWith('1536,1'));
  });

  it('leaves a tape just past the program, having taken no key for it', () => {
    const first = textFile('TAPE1', ['10 DIM A$(9):POKE 764,12:OPEN #1,4,0,"C:":INPUT #1;A$:? A$']);
    const run = startRun(volumeOf('tape', first, textFile('TAPE2', ['SECOND'])));
    expect(run.runToRest(600)).toBe('ended');
    expect(run.screen).toContain('  SECOND');
  });
});

describe('a transcript', () => {
  it.each([
    ['FOR I=1 TO 30:? I:NEXT I', '', Array.from({ length: 30 }, (_, index) => `${index + 1}`)],
    ['FOR I=1 TO 50:? "X";:NEXT I', '', ['X'.repeat(50)]],
    ['? "A";:POSITION 9,9:? "B";:POSITION 12,9:? "C";:? CHR$(125);"D"', '', ['A', '       B  C', 'D']],
    ['? "N";:INPUT N:? N', '13\b2\n', ['N?12', '12']],
    ['GRAPHICS 7:? "A";"B":? "C"', '', ['AB', 'C']],
  ])('of %s', (statements, keys, lines) => {
    const run = runOf(`10 ${statements}`);
    const transcript = new Transcript(run.memory);
    run.observe({ output: transcript.listener });
    run.type(keys);
    run.runToRest(60);
    expect(transcript.take(true)).toEqual(lines);
  });
});
