/** From the words of the command to a program that is ready to run, with its watchers attached. */

import { dirname } from 'node:path';
import { listedLines, syntaxErrors } from '../../basic/text/index.js';
import type { Program } from '../../basic/tokens.js';
import { InputError } from '../../input/errors.js';
import { printable, quoted, within } from '../../input/text.js';
import { ProgramRun } from '../../originals/program-run.js';
import { combineWatchers, tracingWatcher } from '../../originals/usr-watchers.js';
import { note } from '../output.js';
import { openTrace } from '../tracing.js';
import { hostFileOf, readVolume } from '../volumes.js';
import type { RunFlags } from './flags.js';
import { folderDisk } from './folder-disk.js';

const MOST_WARNINGS = 5;
const MAGAZINE_KEY = /♠(\d+ )?(CLEAR|CLR|UP|DOWN|LEFT|RIGHT|SPACES?|BELL|TAB|ESC|DELETE|INSERT|BACK S)[A-Z ]*↰/;

function warnOfSyntaxErrors(program: Program): void {
  const errors = syntaxErrors(program);
  for (const { line, text } of errors.slice(0, MOST_WARNINGS)) {
    note(`tanktics: warning: line ${line} is not Atari BASIC, and is error 17 if it is reached: ${quoted(text)}`);
  }
  if (errors.length > MOST_WARNINGS) note(`tanktics: warning: ${errors.length - MOST_WARNINGS} more lines have errors`);
}

/** Braces are the Atari's spade and clear-screen characters, which is how a listing shows them. */
function warnOfMagazineNotation(program: Program): void {
  const found = listedLines(program).find(({ text }) => MAGAZINE_KEY.test(text));
  if (!found) return;
  note(
    `tanktics: warning: line ${found.line} names a key in braces, as magazines did: type the character, or use CHR$`,
  );
}

export async function openRun(
  path: string | undefined,
  name: string | undefined,
  flags: RunFlags,
): Promise<ProgramRun> {
  if (flags.resume !== undefined) {
    if (path !== undefined) throw new InputError('a suspended run holds its own program: give --resume or a file');
    return (await import('./suspending.js')).readSuspendedRun(flags.resume);
  }
  if (path === undefined) throw new InputError('name a disk, a tape or a program to run, or give --resume FILE');
  const volume = readVolume(path);
  const disk = volume.kind === 'file' ? folderDisk(dirname(hostFileOf(path))) : undefined;
  const run = within(path, () => new ProgramRun(volume, name, { disk }));
  const { file } = run;
  if (file.damage) note(printable(`tanktics: warning: ${file.name} is damaged: ${file.damage}`));
  warnOfSyntaxErrors(run.program);
  warnOfMagazineNotation(run.program);
  return run;
}

/** Starts `--trace` and `--record`, and gives what ends them. */
export async function watchCalls(run: ProgramRun, flags: RunFlags): Promise<() => void> {
  const { cpu } = run.atari;
  const trace = openTrace(flags, []);
  const recording =
    flags.record === undefined ? undefined : (await import('../recording.js')).openRecording(flags.record, run);
  run.basic.usrWatcher = combineWatchers(trace && tracingWatcher(trace, cpu), recording?.watcher);
  return () => {
    trace?.close(cpu);
    recording?.close();
  };
}
