/** What `run` says when it stops. */

import { isInGraphicsMode, screenCells } from '../../firmware/screen.js';
import { ProgramError } from '../../input/errors.js';
import { formatAddress } from '../../input/numbers.js';
import { CYCLES_PER_SECOND } from '../../machine/clock.js';
import { MODEL_NAMES, MODELS, TELEVISIONS } from '../../machine/models.js';
import type { MediaFile } from '../../media/volume.js';
import { printedLines } from '../../run/printed-lines.js';
import { describeRunFailure, type Runner } from '../../run/runner.js';
import { registersOf } from '../../trace/events.js';
import type { RunFlags } from './flags.js';
import type { RunStop } from './stop.js';

/** The BASIC line, or else where the 6502 is. */
export function placeOf({ line, cpu }: Runner): string {
  return line === undefined ? formatAddress(cpu.pc) : `line ${line}`;
}

function framesOf({ machine }: Runner): number {
  return Math.floor(machine.cycles / machine.cyclesPerFrame);
}

export function failureOf(run: Runner, stop: RunStop, flags: RunFlags): ProgramError | undefined {
  const { failure, line } = run;
  const hasHadItsFrames = flags.frames !== undefined && framesOf(run) === flags.frames;
  if (stop === 'failed' && failure && !hasHadItsFrames) return new ProgramError(describeRunFailure(failure));
  if (stop !== 'limit') return undefined;
  const seconds = flags.seconds ?? Math.round(run.seconds);
  const advice =
    line === undefined
      ? 'machine code seldom ends by itself, so say how long to run it with --frames'
      : 'if it is not an endless loop, raise --seconds';
  return new ProgramError(`still running at ${placeOf(run)} after ${seconds} seconds of Atari time: ${advice}`);
}

/** These matter however the run is shown. `error` is the one that the command ends with. */
export function machineRemarks({ failure, remarks }: Runner, stop: RunStop, error: Error | undefined): string[] {
  return stop === 'failed' && failure && !error ? [describeRunFailure(failure), ...remarks] : [...remarks];
}

/** As the live screen showed it, without colour. */
export function lastText({ memory }: Runner): string {
  const rows = screenCells(memory).map((cells) =>
    cells
      .map(({ glyph }) => glyph)
      .join('')
      .trimEnd(),
  );
  return rows.join('\n').trimEnd();
}

export function remarksOn(run: Runner, stop: RunStop, wasLive: boolean): string[] {
  const { cycles, memory, keys, line, activity } = run;
  const wantsControl = cycles - activity.lastControlPollAt < CYCLES_PER_SECOND;
  const hint = wantsControl
    ? ': it reads the console keys or the joystick, which --keys presses as {start} or {up}'
    : '';
  const isScreenUnseen = !wasLive && isInGraphicsMode(memory);
  const hasProgram = run.source.name !== '' || line !== undefined;
  const unread = keys.unreadControls.map((control) => `{${control}}`);
  return [
    stop !== 'left' && unread.length > 0 && `the program never read ${unread.join(' ')} where --keys has it`,
    stop === 'waiting' &&
      hasProgram &&
      `${line === undefined ? 'the program' : `line ${line}`} waits for input that will not come${hint}`,
    activity.isInIdleLoop && `line ${line} loops for ever and changes nothing, so the run ends there`,
    isScreenUnseen && 'the screen is in a graphics mode: --screen prints its text, and --screenshot keeps its picture',
  ].filter((remark) => remark !== false);
}

function sizesOf(files: readonly MediaFile[]): object[] {
  return files.map(({ name, bytes }) => ({ name, bytes: bytes.length }));
}

function machineOf(run: Runner): object {
  const { machine, romNames: roms, remarks, cycles } = run;
  const model = MODEL_NAMES.find((name) => MODELS[name] === machine.model);
  const pal = machine.television === TELEVISIONS.pal;
  return {
    model,
    pal,
    roms,
    frames: framesOf(run),
    cycles,
    registers: registersOf(run.cpu),
    disks: sizesOf(run.changedDisks),
    remarks,
  };
}

export function documentOf(run: Runner, stop: RunStop, error: Error | undefined, output: readonly string[]): object {
  const { seconds, failure } = run;
  const line = run.line ?? null;
  const message = error?.message ?? (stop === 'failed' && failure ? describeRunFailure(failure) : undefined);
  return {
    status: stop,
    line,
    seconds,
    error: message === undefined ? null : { code: failure?.code ?? null, line: failure?.line ?? line, message },
    screen: run.screen,
    output,
    printed: printedLines(run),
    files: sizesOf(run.changedFiles),
    keysLeft: run.keys.pending,
    machine: machineOf(run),
  };
}
