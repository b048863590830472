import { expect, it } from 'vitest';
import { bootRun, resumeRun } from '../../../src/run/start-run.js';
import { bootListing, FRAME, restOf, rowsOf } from './support.js';

function after(run, press) {
  run.live[press]();
  run.wait(30 * FRAME);
  return rowsOf(run);
}

it('is an Atari to type on, with no medium', () => {
  const rows = ['READY', '10 ? 6*7', 'RUN', '42', 'READY', 'FOO BAR', 'ERROR-   FOO BAR', '? 1/0', 'ERROR-   11'];
  expect(restOf(bootRun(undefined), '10 ? 6*7\nRUN\nFOO BAR\n? 1/0\n')).toEqual(['waiting', ...rows]);
});

it('has the free memory of an Atari with no DOS', () => {
  expect(restOf(bootRun(undefined), '? FRE(0)\n')).toContain('37902');
});

it('goes on to READY after a program only when someone is there', () => {
  const run = bootListing(['10 A=5:? "DONE"']);
  expect(restOf(run, '? A\n')).toEqual(['ended', 'DONE']);
  run.live.isAttended = true;
  run.wait(60 * FRAME);
  expect(rowsOf(run)).toEqual(['DONE', 'READY', '? A', '5', 'READY']);
});

it.each([
  ['a loop', '10 GOTO 10'],
  ['INPUT', '10 INPUT A'],
  ['a long PRINT', '10 DIM A$(9999):A$=" ":A$(9999)=" ":A$(2)=A$:? A$;:END'],
])('stops %s at BREAK, whatever the TRAP, and goes on at CONT', (_, line) => {
  const run = bootListing(['5 TRAP 30', line, '20 ? "NEXT":END', '30 ? "TRAPPED"']);
  run.live.isAttended = true;
  run.wait(40 * FRAME);
  expect(after(run, 'pressBreak').at(-1)).toBe('STOPPED  AT LINE 10');
  run.type('CONT\n');
  run.wait(40 * FRAME);
  expect(rowsOf(run).slice(-3)).toEqual(['CONT', 'NEXT', 'READY']);
});

it.each(['800', '800xl'])('keeps the program, its variables and D: through RESET on an %s', (model) => {
  const run = bootListing(['10 A=7:GRAPHICS 8', '20 X=USR(ADR("h\xb8P\xfe"))'], { model });
  run.live.isAttended = true;
  run.wait(20 * FRAME);
  expect(after(run, 'pressReset')).toEqual(['READY']);
  run.type('SAVE "D:P":? A:LIST 10\n');
  run.wait(120 * FRAME);
  expect([rowsOf(run).slice(2), run.changedFiles.length]).toEqual([['7', '10 A=7:GRAPHICS 8', 'READY'], 1]);
});

it('leaves for the memo pad at BYE', () => {
  const rows = restOf(bootRun(undefined), 'BYE\n? 6*7\n');
  expect([rows.join(), rows.at(-1)]).toEqual([expect.stringMatching(/MEMO PAD/i), '? 6*7']);
});

it('goes through DOSVEC at DOS', () => {
  const keys = '10 ? 42\nPOKE 10,77:POKE 11,160:DOS:? 1\nRUN\n';
  expect(restOf(bootRun(undefined), keys).slice(-4)).toEqual(['READY', 'RUN', '42', 'READY']);
});

it('is the same when it is suspended in the middle of loading, listing and typing', () => {
  const lines = [
    '10 IF PEEK(1536) THEN LIST:INPUT A:? A*2:END',
    `20 POKE 1536,1:SAVE "D:P":RUN "D:P":REM ${'X'.repeat(80)}`,
  ];
  const [straight, first] = [bootListing(lines), bootListing(lines)];
  let broken = first;
  for (const run of [straight, first]) run.type('21\n');
  for (let slice = 0; slice < 30; slice++) {
    broken.wait(3001 + slice * slice * 40);
    broken = resumeRun(broken.suspend());
  }
  for (const run of [straight, broken]) run.wait(60 * FRAME - run.cycles);
  expect(rowsOf(broken).slice(-2)).toEqual(['?21', '42']);
  expect(JSON.parse(broken.suspend()).checksums).toEqual(JSON.parse(straight.suspend()).checksums);
});
