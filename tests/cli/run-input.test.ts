import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { LiveDisplay } from '../../src/cli/live/display.js';
import { remarksOn } from '../../src/cli/run/report.js';
import { screenCells } from '../../src/firmware/screen.js';
import { resumeRun } from '../../src/run/start-run.js';
import { keysOfScript } from '../../src/run/typed-text.js';
import { scratchFolder, tanktics } from '../support/cli.js';
import { runOf } from '../support/runs.js';

function played(keys, ...lines) {
  const run = runOf(...lines);
  run.typeBytes(keysOfScript(keys));
  return { run, status: run.runToRest(200), top: run.screen[0].trim() };
}

it('types small letters by the case lock, and capitals as with SHIFT', () => {
  const read = 'OPEN #1,4,0,"K:":GET #1,A:GET #1,B:? CHR$(125);CHR$(A);CHR$(B)';
  expect(played('aB', `10 ${read}`).top).toBe('AB');
  expect(played('aB', `10 POKE 702,0:${read}`).top).toBe('aB');
});

it.each([753, 555])('shows a held key at %i', (address) => {
  expect(played('A', `10 IF PEEK(${address})=0 THEN 10`, '20 ? CHR$(125);PEEK(764)').top).toBe('63');
});

const ARCADE = [
  '10 IF PEEK(53279)<>6 THEN 10',
  '20 ? CHR$(125);:FOR N=1 TO 3',
  '30 S=STICK(0):IF S=15 THEN 30',
  '40 IF STICK(0)<>15 THEN 40',
  '50 ? S;" ";:NEXT N',
  '60 IF STRIG(0) THEN 60',
  '70 INPUT A:? A',
];

it('presses controls in their turn among the keys, with a release between', () => {
  const { status, top } = played('{START}{up}{up}{left}{trigger}7\\n', ...ARCADE);
  expect([status, top]).toEqual(['ended', '14 14 11 ?7']);
});

it('presses a control for machine code', () => {
  // PLA; LDA CONSOL; CMP #5; BNE back; RTS.
  const code = ['10 FOR I=0 TO 8:READ B:POKE 1536+I,B:NEXT I:A=USR(1536)', '20 DATA 104,173,31,208,201,5,208,249,96'];
  expect(played('{select}', ...code).status).toBe('ended');
});

it('gives a key to machine code that looks for one only after long work', () => {
  // PLA; count X and Y round; LDA CH; CMP #255; BEQ to the counting; RTS.
  const data = '20 DATA 104,202,208,253,136,208,250,173,252,2,201,255,240,243,96';
  const { top, status } = played(
    'A',
    '10 FOR I=0 TO 14:READ B:POKE 1536+I,B:NEXT I:A=USR(1536):? CHR$(125);PEEK(764)',
    data,
  );
  expect([status, top]).toEqual(['ended', '63']);
});

it('keeps unpressed controls in a suspended run', () => {
  const run = runOf(...ARCADE);
  run.typeBytes(keysOfScript('{start}{down}{right}{up}{trigger}7\\n'));
  const resumed = resumeRun(run.suspend());
  expect([resumed.runToRest(200), resumed.screen[0].trim()]).toEqual(['ended', '13 7 14 ?7']);
});

it('says how to press a control that is waited for, and refuses one that does not exist', () => {
  expect(remarksOn(played('\\n', ...ARCADE).run, 'waiting', false)).toEqual([expect.stringContaining('{start}')]);
  expect(() => keysOfScript('{reset}')).toThrow(/no control "{reset}": use one of {start}/);
});

it('keeps the picture that a program ends on', () => {
  const { run } = played('', '10 GRAPHICS 24:COLOR 1:PLOT 0,0:DRAWTO 319,0', '20 GOTO 20');
  const display = new LiveDisplay(run, { colourLevel: 0 });
  run.setDrawing(true);
  run.wait(2 * run.machine.cyclesPerFrame);
  expect(display.lastPicture({ width: 80, height: 25 }).join('')).toMatch(/[▀█▄]{40}/);
  expect(remarksOn(run, 'ended', false).join()).toContain('graphics mode');
});

it('shows what a changed display list shows', () => {
  const { run } = played('', '10 POKE 1536,33:L=PEEK(560)+256*PEEK(561):POKE L+4,0:POKE L+5,6');
  expect(screenCells(run.memory)[0][0].glyph).toBe('A');
});

it("warns of a magazine's names for keys", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'p.lst'), '10 ? "}A"\n20 ? "{3 DOWN}HELLO"\n');
  expect(tanktics('run p.lst', { cwd }).stderr).toMatch(/^tanktics: warning: line 20 names a key in braces/);
});

it('passes over a control that stands before an awaited key, and says that it was never read', () => {
  const { run, status, top } = played('{start}7\\n', '10 INPUT A:? CHR$(125);"GOT ";A');
  expect([status, top]).toEqual(['ended', 'GOT 7']);
  expect(remarksOn(run, 'ended', false)).toEqual([expect.stringContaining('never read {start}')]);
  const polling = played('{up}A', '10 IF PEEK(764)=255 THEN 10');
  expect(remarksOn(polling.run, 'waiting', false)[0]).toContain('never read {up}');
});
