import { expect, it } from 'vitest';
import { openMedium } from '../../src/media/open-medium.js';
import { codeOfHostKey, JOYSTICK, tapKey } from '../../src/run/live-input.js';
import { Pacer } from '../../src/run/pacer.js';
import { bootRun } from '../../src/run/start-run.js';

/** On a clock of its own, which moves only when told to, and by `msPerLook` at each look. */
function live(listing, options = {}, msPerLook = 0) {
  const run = bootRun(listing && openMedium(new TextEncoder().encode(listing), 'test.lst'), options);
  let now = 0;
  const pacer = new Pacer(run, () => {
    now += msPerLook;
    return now;
  });
  const tick = (ms, isFast = false) => {
    now += ms;
    return pacer.tick(isFast);
  };
  const pass = (seconds) => Array.from({ length: seconds * 50 }, () => tick(20)).at(-1).status;
  const tap = (text) => {
    for (const key of text) tapKey(run.live, codeOfHostKey(key));
  };
  return { run, tick, pass, tap, text: () => run.screen.join('\n') };
}

it.each([
  [false, 262, 599],
  [true, 312, 499],
])('runs whole frames at the rate of the television (PAL: %s)', (pal, lines, frames) => {
  const { run, pass } = live('10 A=A+1:GOTO 10', { pal });
  pass(10);
  expect(run.cycles / (114 * lines)).toBeCloseTo(frames, 2);
});

it('does not rush after a pause', () => {
  expect(live('10 A=A+1:GOTO 10').tick(60_000).frames).toBe(6);
});

it.each([
  ['30 GOTO 30', 5],
  ['10 IF STRIG(0) THEN 10', 125],
])('keeps %s running, and flat out, past the %i s that end a script', (listing, seconds) => {
  const { run, tick } = live(listing, {}, 0.1);
  while (run.seconds < seconds) expect(tick(0, true)).toMatchObject({ status: 'running', isFlatOut: true, restMs: 0 });
});

it('keeps time while a fast run waits for a key', () => {
  const { tick, pass } = live('10 INPUT A');
  pass(2);
  expect(tick(16.7, true)).toMatchObject({ status: 'waiting', isFlatOut: false, frames: 1 });
});

it('loses no key that is typed before or while a program is busy', () => {
  const { pass, tap, text } = live('10 DIM A$(20):FOR N=1 TO 2:FOR I=1 TO 500:NEXT I:INPUT A$:? "<";A$;">":NEXT N');
  tap('aab\n');
  for (let tries = 0; tries < 100 && !text().includes('<AAB>'); tries++) pass(0.1);
  expect(text()).toContain('<AAB>');
  tap('1100 zz\n');
  expect(pass(5)).toBe('ended');
  expect(text()).toContain('<1100 ZZ>');
});

it('gives keys at once to a game that never clears the last one', () => {
  const { run, pass, tap } = live('10 POKE 1536,PEEK(764):GOTO 10');
  pass(2);
  for (const key of 'ab') {
    tap(key);
    pass(1);
  }
  for (const key of 'cde') {
    tap(key);
    pass(0.1);
    expect(run.memory[1536]).toBe(codeOfHostKey(key));
    pass(0.2);
  }
});

it('takes commands after the program has ended, and BREAK drops what is typed ahead', () => {
  const { run, pass, tap, text } = live('10 END\n20 GOTO 20');
  expect(pass(2)).toBe('ended');
  tap('goto 20\nxyz');
  expect(pass(2)).toBe('running');
  run.live.pressBreak();
  pass(1);
  expect(text()).toMatch(/STOPPED +AT LINE 20/);
  expect(text()).not.toContain('YZ');
});

it('lets a program see the briefest touch of the fourth joystick', () => {
  const { run, pass, text } = live('10 S=STICK(3):IF S=15 THEN 10\n20 ? "STICK ";S');
  pass(2);
  run.live.setJoystick(3, JOYSTICK.left);
  run.live.setJoystick(3, 0);
  pass(1);
  expect(text()).toContain('STICK 11');
});
