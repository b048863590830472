import { expect, it } from 'vitest';
import { CYCLES_PER_FRAME } from '../../src/machine/clock.js';
import { openVolume } from '../../src/media/open.js';
import { resumeRun, startRun } from '../../src/run/start-run.js';

const start = (listing) => startRun(openVolume(new TextEncoder().encode(listing), 'TEST.LST'));

const READINGS = `10 FOR I=1 TO 50:NEXT I
20 ? PEEK(53279);" ";STICK(0);" ";PEEK(54016);" ";STRIG(0);PEEK(53264);" ";PTRIG(0);PTRIG(1);" ";STICK(1);STRIG(1)
`;

it.each([
  [[], '7 15 255 11 11 151'],
  [['start'], '6 15 255 11 11 151'],
  [['select'], '5 15 255 11 11 151'],
  [['option', 'start'], '2 15 255 11 11 151'],
  [['up'], '7 14 254 11 11 151'],
  [['left'], '7 11 251 11 01 151'],
  [['down', 'right'], '7 5 245 11 10 151'],
  [['trigger'], '7 15 255 00 11 151'],
])('shows %j to a program', (controls, readings) => {
  const run = start(READINGS);
  for (const control of controls) run.controls.hold(control);
  run.runToRest(5);
  expect(run.screen[0].trim()).toBe(readings);
});

it('lets a waiting program see a tap come and go', () => {
  const run = start('10 IF STRIG(0) THEN 10\n20 IF STRIG(0)=0 THEN 20\n');
  expect(run.runToRest(200)).toBe('waiting');
  run.controls.tap('trigger');
  expect(run.runToRest(1)).toBe('ended');
});

it('holds a control until it is released, and not in a suspended run', () => {
  const run = start('10 IF PEEK(53279)=6 THEN 10\n');
  run.controls.hold('start');
  expect(run.runToRest(2)).toBe('running');
  expect(resumeRun(run.suspend()).advance(3 * CYCLES_PER_FRAME)).toBe('ended');
  run.controls.release('start');
  expect(run.advance(3 * CYCLES_PER_FRAME)).toBe('ended');
});
