import { expect, it, vi } from 'vitest';
import { InteractiveRun } from '../../../src/cli/run/interactive.js';
import { runOf } from '../../support/runs.js';
import { FakeTerminal } from './fake-terminal.js';

const WATCH_STICK = ['10 POSITION 2,0:? "STICK ";STICK(0);" ";STRIG(0);" ":GOTO 10'];
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

function sitting(kind, lines, prepare = () => {}) {
  const terminal = new FakeTerminal(kind);
  const run = runOf(...lines);
  prepare(terminal);
  const live = new InteractiveRun(run, terminal, { colourLevel: 3 });
  const done = live.play(() => {});
  const press = (keys) => terminal.stdin.write(keys.replaceAll('^', '\x1b'));
  const sees = (text) => until(() => expect(terminal.text).toContain(text));
  return { terminal, run, live, done, press, sees };
}

it('holds the joystick until its keys come up, and gives the terminal back', async () => {
  const { terminal, run, done, press, sees } = sitting('kitty', WATCH_STICK);
  await sees('STICK 15 1');
  press('^[5~^[D^[A^[32;;32u');
  await sees('STICK 10 0');
  const pressedAt = run.seconds;
  await until(() => expect(run.seconds).toBeGreaterThan(pressedAt + 0.3));
  press('^[1;1:3A');
  await sees('STICK 11 0');
  press('^[O');
  await sees('STICK 15 1');
  expect([terminal.isRaw, terminal.reportsKeys]).toEqual([true, true]);
  press('^[99;5u');
  expect([await done, terminal.isRaw, terminal.reportsKeys]).toEqual(['left', false, false]);
  expect(terminal.stdin.read()).toBeNull();
});

it('gives the arrows to a picture that reads the joystick, and prints that picture at the end', async () => {
  const lines = ['10 GRAPHICS 3:COLOR 1:PLOT 0,0', '20 IF STICK(0)<>7 THEN 20', '30 ? "RIGHT"'];
  const { live, done, press, sees } = sitting('plain', lines);
  await sees('Arrows move');
  press('^[C');
  expect(await done).toBe('ended');
  expect(live.lastPicture.join('\n')).toMatch(/48;2;.*RIGHT/s);
});

it('stays at READY after BREAK, and takes keys and pastes there', async () => {
  const { done, press, sees } = sitting('plain', ['10 ? "GO"', '20 GOTO 20']);
  await sees('GO');
  press('^[F');
  await sees('STOPPED');
  press('^[200~? 6*7\r\n^[201~');
  await sees('42');
  press('? 9*9\r');
  await sees('81');
  press('\x03');
  expect(await done).toBe('left');
});

it('drops frames while the terminal is behind', async () => {
  const { terminal, run, done, press, sees } = sitting('plain', ['10 N=N+1:? "N=";N:GOTO 10']);
  await sees('N=');
  Object.assign(terminal, { isAnswering: false, output: '' });
  const stalledAt = run.seconds;
  await until(() => expect(run.seconds).toBeGreaterThan(stalledAt + 0.5));
  expect(terminal.output.split('\x1b[c').length - 1).toBeLessThan(5);
  terminal.isAnswering = true;
  press('^[?62c^[?62c\x03');
  await done;
});

it('runs in a terminal that answers nothing', async () => {
  const { done } = sitting('plain', ['10 ? "HI"'], (terminal) => Object.assign(terminal, { isAnswering: false }));
  expect(await done).toBe('ended');
});
