import { expect, it } from 'vitest';
import { NO_INPUTS } from '../../../src/machine/inputs.js';
import { machineCode } from '../../support/executables.js';
import { textFile } from '../../support/runs.js';
import { bootListing, diskOf, FRAME, pokes, restOf } from './support.js';

it('runs a display-list interrupt while BASIC counts', () => {
  const run = bootListing([
    `10 ${pokes(1536, machineCode(1536, 'inc 1552|rti'))}`,
    '20 POKE PEEK(560)+256*PEEK(561)+10,130:POKE 512,0:POKE 513,6:POKE 54286,192',
    '30 FOR I=1 TO 200:NEXT I:PRINT PEEK(1552)>20',
  ]);
  expect(restOf(run)).toEqual(['ended', '1']);
});

it('sees two players collide', () => {
  const run = bootListing([
    '10 POKE 53248,120:POKE 53249,120:POKE 53261,255:POKE 53262,255:POKE 53278,0',
    '20 FOR I=1 TO 50:NEXT I:PRINT PEEK(53260)',
  ]);
  expect(restOf(run)).toEqual(['ended', '2']);
});

it('reads a sector through DSKINV, from a disk that it does not boot', () => {
  const lines = [
    `10 ${pokes(1536, machineCode(1536, 'pla|jmp $E453'))}`,
    '20 POKE 769,1:POKE 770,82:POKE 772,128:POKE 773,6:POKE 778,105:POKE 779,1',
    '30 U=USR(1536):PRINT PEEK(771);CHR$(PEEK(1669))',
  ];
  expect(restOf(bootListing(lines, { disks: [diskOf(textFile('Q', ['']))] }))).toEqual(['ended', '1Q']);
});

it.each([
  ['800xl', ['ended', 'OK']],
  ['800', ['failed', 'ERROR-   145 AT LINE 10']],
])('has GRAPHICS 12 only on an XL (%s)', (model, expected) => {
  expect(restOf(bootListing(['10 GRAPHICS 12:GRAPHICS 0:? "OK"'], { model }))).toEqual(expected);
});

it('sounds a voice until END, and shows the colour of SETCOLOR', () => {
  const run = bootListing(['10 SETCOLOR 2,3,4:SOUND 1,121,10,8:FOR I=1 TO 200:NEXT I']);
  const { pokey } = run.machine.chips;
  const swing = () => {
    run.wait(6 * FRAME);
    const samples = pokey.takeSamples(run.cycles).slice(-500);
    return Math.max(...samples) - Math.min(...samples);
  };
  run.setDrawing(true);
  pokey.listen(44_100, run.machine.television.cyclesPerSecond, run.cycles);
  expect(swing()).toBeGreaterThan(0.05);
  expect(run.frame.filter((colour) => colour === 0x34).length).toBeGreaterThan(run.frame.length / 2);
  run.runToRest(5);
  expect(swing()).toBeLessThan(0.001);
});

it('reads the fourth stick and a paddle', () => {
  const run = bootListing(['10 FOR I=1 TO 50:NEXT I:? STICK(3);" ";PADDLE(1)']);
  run.wait(FRAME);
  run.machine.inputs = { ...NO_INPUTS, sticks: [0, 0, 0, 1], paddles: NO_INPUTS.paddles.with(1, 100) };
  expect(restOf(run)).toEqual(['ended', '14 100']);
});

it('goes round an empty loop about 450 times in a second of its own clock', () => {
  const [, frames] = restOf(bootListing(['10 POKE 20,0:FOR I=1 TO 900:NEXT I:? PEEK(20)']));
  expect(Math.abs(frames - 120)).toBeLessThan(8);
});

it('draws different numbers within one statement, and others for another seed', () => {
  const drawn = (seed) => restOf(bootListing(['10 ? RND(0);" ";RND(0)'], { seed }))[1].split(' ');
  expect(new Set([...drawn(1), ...drawn(1), ...drawn(2)]).size).toBe(4);
});

it.each([
  [44_444, /\$AD9C, in the middle of Atari's BASIC.*--basic-rom/],
  [56_700, /\$DD7C, in the middle of Atari's.*--os/],
])('explains a jump to %d', (address, message) => {
  const run = bootListing([`10 X=USR(${address})`]);
  expect([run.runToRest(1), run.failure]).toEqual(['failed', { line: 10, message: expect.stringMatching(message) }]);
});
