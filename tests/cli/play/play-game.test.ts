/** Whole sittings, through stand-ins for a pipe and a terminal. */

import { describe, expect, it, vi } from 'vitest';
import { gameAfter, piped, seat } from './support.js';

const KEYS = '22341AL\n12\b3\nB0\nXAL\n0\nX';
const LEAVE_SCREEN = '\x1b[?1049l';

describe('a pipe', () => {
  it.each([false, true])('plays the keys as typed, in plain text (classic: %s)', async (classic) => {
    const game = gameAfter();
    const afterTurn = vi.fn();
    const bytes = Buffer.from(`\ufeff${KEYS.toLowerCase().replaceAll('\n', 'é\r\n')}`);
    const output = await piped(
      game,
      [...bytes].map((byte) => Buffer.of(byte)),
      { classic, afterTurn },
    );
    expect(game.snapshot()).toEqual(gameAfter(KEYS).snapshot());
    expect(afterTurn).toHaveBeenCalledTimes(3);
    expect(output).not.toContain('\x1b');
    expect(output).toContain('> 13\n');
    expect(output.match(/ last seen /g)?.length).toBe(classic ? undefined : 3);
    if (classic) expect(output.split('\n').slice(-25, -1)).toEqual(game.screen);
  });

  it('answers before the input ends', async () => {
    const { stdin, output, done } = seat(gameAfter());
    stdin.write('?9');
    await vi.waitFor(() => expect(output()).toMatch(/Pick a unit.*> 9\nTYPE 1 TO 5.*\nSCENARIO \(1-5\)\?\n$/s));
    stdin.end();
    await done;
  });

  it('asks for what the forces leave out or the scenario refuses, in the first game only', async () => {
    const game = gameAfter();
    const output = await piped(game, ['15AQ\n 1'], { forces: { tanks: [3, 8], enemy: 2 } });
    expect(output).toContain('scenario 1 takes no 88mm AT gun');
    expect(game.keys).toBe('12352AQ\n 1');
  });

  it('plays an automatic game to its end without reading or, if quiet, writing', async () => {
    const game = gameAfter();
    const { output, done } = seat(game, { auto: true, quiet: true, classic: true });
    await done;
    expect(game.view.result).toBeDefined();
    expect(output()).toBe('');
  });

  it('leaves on a signal while it waits', async () => {
    const before = process.listeners('SIGHUP');
    const { done } = seat(gameAfter());
    process.listeners('SIGHUP').at(-1)('SIGHUP');
    await done;
    expect(process.listeners('SIGHUP')).toEqual(before);
  });
});

describe('a terminal', () => {
  vi.stubEnv('TERM', 'xterm');

  it.each(['\x03', '\x04'])('keeps its own keys from the game, and is restored after %j', async (leave) => {
    const game = gameAfter();
    const { stdin, stdout, output, done } = seat(game, {}, true);
    stdin.write(`\x1b[A\x1b[15~??\t${KEYS.replaceAll('\n', '\r').replace('\b', '\x7f')}`);
    await vi.waitFor(() => expect(output()).toContain('Turn 3'));
    expect(stdin.isRaw).toBe(true);
    Object.assign(stdout, { columns: 60 }).emit('resize');
    await vi.waitFor(() => expect(output()).toContain('too small'));
    stdin.write(`${leave}X`);
    await done;
    expect(game.keys).toBe(KEYS);
    expect(stdin.isRaw).toBe(false);
    await vi.waitFor(() => expect(output().endsWith(LEAVE_SCREEN)).toBe(true));
  });

  it('is restored when a save fails', async () => {
    const afterTurn = () => {
      throw new Error('disk full');
    };
    const { stdin, output, done } = seat(gameAfter(), { afterTurn }, true);
    stdin.write('1131');
    await expect(done).rejects.toThrow('disk full');
    expect(stdin.isRaw).toBe(false);
    await vi.waitFor(() => expect(output()).toContain(LEAVE_SCREEN));
  });
});
