import { expect, it, onTestFinished, vi } from 'vitest';
import { runScripted } from '../../src/cli/run/scripted.js';
import { runOf } from '../support/runs.js';

it.each([
  [
    'ended',
    'works for minutes while it watches for a key',
    '10 FOR I=1 TO 330:FOR J=1 TO 200:NEXT J:K=PEEK(764):NEXT I',
  ],
  ['ended', 'gives three minutes to answer', '10 IF PEEK(764)=255 AND PEEK(19)<42 THEN 10'],
  ['waiting', 'only polls', '10 IF PEEK(764)=255 THEN 10'],
  ['waiting', 'redraws its prompt as it polls', '10 POSITION 2,2:? "KEY":A=SIN(1):IF PEEK(764)=255 THEN 10'],
  ['limit', 'never ends', '10 A=SIN(SIN(SIN(A+1))):GOTO 10'],
])('a scripted run is %s if it %s', async (stop, _, line) => {
  const run = runOf(line);
  // The host's time is made to run out at 200 Atari seconds, whatever the host.
  const usage = vi.spyOn(process, 'cpuUsage').mockImplementation(() => ({ user: run.seconds * 40_000, system: 0 }));
  onTestFinished(() => usage.mockRestore());
  expect(await runScripted(run, {})).toBe(stop);
  expect(run.seconds).toBeGreaterThan(120);
});

it.each([
  ['a few frames', 'nothing else', '', (seconds) => seconds < 0.5],
  ['a second', 'a DLI allowed', 'POKE 54286,192:', (seconds) => seconds > 1],
  ['a second', 'a timer running', 'POKE 541,9:', (seconds) => seconds > 1],
])('gives %s to a program that waits in K: with %s', async (_, __, setUp, isRight) => {
  const run = runOf(`10 ${setUp}OPEN #1,4,0,"K:":GET #1,K`);
  expect(await runScripted(run, {})).toBe('waiting');
  expect(run.seconds).toSatisfy(isRight);
});
