/** What `run` says when it stops. */

import { isInGraphicsMode, screenCells } from '../../firmware/screen.js';
import { ProgramError } from '../../input/errors.js';
import { CYCLES_PER_SECOND } from '../../machine/clock.js';
import { printedLines } from '../../run/printed-lines.js';
import { describeRunFailure, type Runner } from '../../run/runner.js';
import type { RunFlags } from './flags.js';
import type { RunStop } from './stop.js';

export function failureOf(run: Runner, stop: RunStop, flags: RunFlags): ProgramError | undefined {
  const { failure, line } = run;
  if (stop === 'failed' && failure) return new ProgramError(describeRunFailure(failure));
  if (stop !== 'limit') return undefined;
  const seconds = flags.seconds ?? Math.round(run.seconds);
  return new ProgramError(
    `still running at line ${line} after ${seconds} seconds of Atari time: if it is not an endless loop, raise --seconds`,
  );
}

/** As the live screen showed it, without colour. */
export function lastPicture({ memory }: Runner): string {
  const rows = screenCells(memory).map((cells) =>
    cells
      .map(({ glyph }) => glyph)
      .join('')
      .trimEnd(),
  );
  return rows.join('\n').trimEnd();
}

export function remarksOn({ cycles, memory, keys, line, activity }: Runner, stop: RunStop, wasLive: boolean): string[] {
  const wantsControl = cycles - activity.lastControlPollAt < CYCLES_PER_SECOND;
  const hint = wantsControl
    ? ': it reads the console keys or the joystick, which --keys presses as {start} or {up}'
    : '';
  const isScreenUnseen = !wasLive && isInGraphicsMode(memory);
  const unread = keys.unreadControls.map((control) => `{${control}}`);
  return [
    stop !== 'left' && unread.length > 0 && `the program never read ${unread.join(' ')} where --keys has it`,
    stop === 'waiting' && `line ${line} waits for input that will not come${hint}`,
    activity.isInIdleLoop && `line ${line} loops for ever and changes nothing, so the run ends there`,
    isScreenUnseen && 'the screen is in a graphics mode: --screen prints its text, and a terminal shows its picture',
  ].filter((remark) => remark !== false);
}

export function documentOf(run: Runner, stop: RunStop, error: Error | undefined, output: readonly string[]): object {
  const { line, seconds, failure } = run;
  return {
    status: stop,
    line,
    seconds,
    error: error ? { code: failure?.code ?? null, line: failure?.line ?? line, message: error.message } : null,
    screen: run.screen,
    output,
    printed: printedLines(run),
    files: run.changedFiles.map(({ name, bytes }) => ({ name, bytes: bytes.length })),
    keysLeft: run.keys.pending,
  };
}
