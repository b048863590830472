/** What `run` says when it stops. */

import { isInGraphicsMode, screenCells } from '../../firmware/screen.js';
import { ProgramError } from '../../input/errors.js';
import { CYCLES_PER_SECOND } from '../../machine/clock.js';
import { printedLines } from '../../run/printed-lines.js';
import type { ProgramRun } from '../../run/program-run.js';
import type { RunFlags } from './flags.js';
import type { RunStop } from './stop.js';

export function failureOf(run: ProgramRun, stop: RunStop, flags: RunFlags): ProgramError | undefined {
  const { failure, line } = run.basic;
  if (stop === 'failed' && failure) return new ProgramError(`${failure.message} (BASIC line ${failure.line})`);
  if (stop !== 'limit') return undefined;
  const seconds = flags.seconds ?? Math.round(run.atari.clock.seconds);
  return new ProgramError(
    `still running at line ${line} after ${seconds} seconds of Atari time: if it is not an endless loop, raise --seconds`,
  );
}

/** As the live screen showed it, without colour. */
export function lastPicture({ atari }: ProgramRun): string {
  const rows = screenCells(atari.memory).map((cells) =>
    cells
      .map(({ glyph }) => glyph)
      .join('')
      .trimEnd(),
  );
  return rows.join('\n').trimEnd();
}

export function remarksOn({ atari, basic, os, isInIdleLoop }: ProgramRun, stop: RunStop, wasLive: boolean): string[] {
  const wantsControl = atari.clock.cycles - os.lastControlPollAt < CYCLES_PER_SECOND;
  const hint = wantsControl
    ? ': it reads the console keys or the joystick, which --keys presses as {start} or {up}'
    : '';
  const isScreenUnseen = !wasLive && isInGraphicsMode(atari.memory);
  const unread = atari.keyboard.unreadControls.map((control) => `{${control}}`);
  return [
    stop !== 'left' && unread.length > 0 && `the program never read ${unread.join(' ')} where --keys has it`,
    stop === 'waiting' && `line ${basic.line} waits for input that will not come${hint}`,
    isInIdleLoop && `line ${basic.line} loops for ever and changes nothing, so the run ends there`,
    isScreenUnseen && 'the screen is in a graphics mode: --screen prints its text, and a terminal shows its picture',
  ].filter((remark) => remark !== false);
}

export function documentOf(
  run: ProgramRun,
  stop: RunStop,
  error: Error | undefined,
  output: readonly string[],
): object {
  const { basic, atari, os } = run;
  return {
    status: stop,
    line: basic.line,
    seconds: atari.clock.seconds,
    error: error
      ? { code: basic.failure?.code ?? null, line: basic.failure?.line ?? basic.line, message: error.message }
      : null,
    screen: run.screen,
    output,
    printed: printedLines(run),
    files: os.changedFiles.map(({ name, bytes }) => ({ name, bytes: bytes.length })),
    keysLeft: atari.keyboard.pending,
  };
}
