import { expect, it, vi } from 'vitest';
import { openVolume } from '../../../src/media/open.js';
import { parseInputScript } from '../../../src/run/input-script.js';
import { startRun } from '../../../src/run/start-run.js';

const WORK = '1000 FOR I=1 TO 900:X=X+I/7:NEXT I:RETURN\n';
const SUMS = '20 X=X+1:GOTO 20\n';
const REPORT = '? PEEK(19);" ";PEEK(20);" ";PEEK(53760);" ";PEEK(54283);" ";RND(0)';

/** A run that is drawn passes over no frame. */
function outcome(listing, isDrawing, { input = '', seconds = 13, meddle, ...options }) {
  const run = startRun(openVolume(new TextEncoder().encode(listing + WORK), 'work.lst'), options);
  const repeats = vi.spyOn(run.machine, 'repeatFrames');
  if (input) run.setInputScript(parseInputScript(input));
  run.setDrawing(isDrawing);
  if (meddle) {
    run.runToRest(3);
    run.advance(20 * run.machine.cyclesPerFrame - (run.cycles % run.machine.cyclesPerFrame));
    meddle(run.machine);
  }
  const status = run.runToRest(seconds);
  const { cpu, ram, chips } = run.machine.save();
  const state = { status, cycles: run.cycles, screen: run.screen, cpu, pokey: chips.pokey, frame: chips.antic.frame };
  const { colours } = chips.gtia;
  return {
    state: { ...state, colours, ram: Buffer.from(ram).toString('base64') },
    skips: repeats.mock.calls.length > 0,
  };
}

it.each([
  ['reads the clocks between sums', true, `10 GOSUB 1000:${REPORT}:GOTO 10\n`, {}],
  ['does so on a PAL XL', true, `10 GOSUB 1000:${REPORT}:GOTO 10\n`, { model: '800xl', pal: true }],
  ['turns the screen off, and ends in an error', true, '10 POKE 559,0:GOSUB 1000:X=1/0\n', {}],
  ['runs off its last line', true, '10 GOTO 2000\n2000 GOSUB 1000:X=1\n', {}],
  ['goes into attract mode', true, `10 POKE 77,125\n${SUMS}`, { seconds: 27 }],
  ['lets the clock carry twice over', true, `10 POKE 77,128:POKE 19,252\n${SUMS}`, { seconds: 27 }],
  ['waits for a timer', true, '10 POKE 540,90:POKE 554,255:GOSUB 1000:? PEEK(554)\n', {}],
  ['is sent a key, and then BREAK', true, '10 GOSUB 1000:? PEEK(764):GOTO 10\n', { input: '200-204:a 700-704:break' }],
  [
    'has pointed a string at the clock',
    false,
    '10 DIM C$(1):C$="A":V=PEEK(134)+256*PEEK(135):O=65556-ADR(C$):POKE V+3,INT(O/256):POKE V+2,O-256*INT(O/256)\n20 T=T+ASC(C$):GOTO 20\n',
    {},
  ],
  [
    'has a vertical blank of its own',
    false,
    '10 FOR A=1536 TO 1541:READ B:POKE A,B:NEXT A:POKE 66,1:POKE 548,0:POKE 549,6:POKE 66,0:GOSUB 1000\n20 DATA 238,64,6,76,98,228\n',
    {},
  ],
])('gives the same machine with frames counted off, for a program that %s', (_, skips, listing, options) => {
  expect(outcome(listing, false, options)).toEqual({ ...outcome(listing, true, options), skips });
});

it.each([
  ['a shadow', ({ memory }) => memory.fill(0, 559, 560)],
  ['the display list', ({ memory }) => memory.fill(0x70, 0x9c28, 0x9c30)],
  ['a chip', (machine) => machine.poke(0xd40e, 0)],
  ['the interrupt mask', ({ cpu }) => Object.assign(cpu, { p: cpu.p | 4 })],
  ['a joystick', (machine) => Object.assign(machine, { inputs: { ...machine.inputs, sticks: [1, 0, 0, 0] } })],
])('notices a change to %s between two advances', (_, meddle) => {
  const options = { meddle, seconds: 0.5 };
  expect(outcome(SUMS, false, options)).toEqual({ ...outcome(SUMS, true, options), skips: true });
});
