/** From the words of the command to a program that is ready to run, with its watchers attached. */

import { dirname } from 'node:path';
import { InputError } from '../../input/errors.js';
import { within } from '../../input/text.js';
import type { Runner } from '../../run/runner.js';
import { startRun } from '../../run/start-run.js';
import { combineWatchers, tracingWatcher } from '../../run/usr-watchers.js';
import { hostFileOf, readVolume } from '../files/volumes.js';
import { note } from '../process/output.js';
import { openTrace } from '../trace/tracing.js';
import type { RunFlags } from './flags.js';
import { folderDisk } from './folder-disk.js';

export async function openRun(path: string | undefined, name: string | undefined, flags: RunFlags): Promise<Runner> {
  if (flags.resume !== undefined) {
    if (path !== undefined) throw new InputError('a suspended run holds its own program: give --resume or a file');
    return (await import('./suspending.js')).readSuspendedRun(flags.resume);
  }
  if (path === undefined) throw new InputError('name a disk, a tape or a program to run, or give --resume FILE');
  const volume = readVolume(path);
  const disk = volume.kind === 'file' ? folderDisk(dirname(hostFileOf(path))) : undefined;
  const run = within(path, () => startRun(volume, { program: name, disk }));
  for (const warning of run.warnings) note(`tanktics: warning: ${warning}`);
  return run;
}

/** Starts `--trace` and `--record`, and gives what ends them. */
export async function watchCalls(run: Runner, flags: RunFlags): Promise<() => void> {
  const { cpu } = run;
  const trace = openTrace(flags, []);
  const recording =
    flags.record === undefined ? undefined : (await import('./recording.js')).openRecording(flags.record, run);
  run.observe({ usr: combineWatchers(trace && tracingWatcher(trace, cpu), recording?.watcher) });
  return () => {
    trace?.close(cpu);
    recording?.close();
  };
}
