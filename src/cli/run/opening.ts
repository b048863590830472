/** From the words of the command to a program that is ready to run. */

import { dirname } from 'node:path';
import { InputError } from '../../input/errors.js';
import { printable, within } from '../../input/text.js';
import type { Runner } from '../../run/runner.js';
import { startRun } from '../../run/start-run.js';
import { hostFileOf, readVolume } from '../files/volumes.js';
import { note } from '../process/output.js';
import { isInteractive, type RunFlags } from './flags.js';
import { folderDisk } from './folder-disk.js';
import { checkFramesAreAhead } from './frame-limit.js';
import { firstGiven, SETUP_KEYS } from './machine-options.js';
import { refuseMachineFlags, withRomAdvice } from './needs-rom.js';

async function resume(path: string, flags: RunFlags): Promise<Runner> {
  const setup = firstGiven(flags, SETUP_KEYS);
  if (setup) throw new InputError(`a suspended run holds its own machine: leave out ${setup}`);
  const run = (await import('./suspending.js')).readSuspendedRun(path);
  if (!run.machine) refuseMachineFlags(flags, true);
  else if (flags.frames !== undefined) checkFramesAreAhead(run.machine, flags.frames);
  return run;
}

function startBuiltIn(path: string | undefined, program: string | undefined, flags: RunFlags): Runner {
  refuseMachineFlags(flags);
  if (path === undefined) throw new InputError('name a disk, a tape or a program to run, or give --resume FILE');
  try {
    const volume = readVolume(path);
    const disk = volume.kind === 'file' ? folderDisk(dirname(hostFileOf(path))) : undefined;
    return within(path, () => startRun(volume, { program, disk }));
  } catch (error) {
    throw error instanceof InputError && program === undefined ? withRomAdvice(error, path) : error;
  }
}

async function start(path: string | undefined, program: string | undefined, flags: RunFlags): Promise<Runner> {
  const { os } = flags;
  const run =
    os === undefined
      ? startBuiltIn(path, program, flags)
      : (await import('./booting.js')).bootFrom(path, program, os, flags);
  for (const warning of run.warnings) note(printable(`tanktics: warning: ${warning}`));
  return run;
}

/** A person expects another game each time, and a script the same one. */
function withLiveSeed(flags: RunFlags): RunFlags {
  const isLive = flags.os !== undefined && isInteractive(flags) && flags.input === undefined;
  return isLive ? { ...flags, seed: flags.seed ?? Math.floor(Math.random() * 2 ** 32) } : flags;
}

export async function openRun(path: string | undefined, name: string | undefined, flags: RunFlags): Promise<Runner> {
  if (flags.resume !== undefined && path !== undefined) {
    throw new InputError('a suspended run holds its own program: give --resume or a file');
  }
  return flags.resume === undefined ? start(path, name, withLiveSeed(flags)) : resume(flags.resume, flags);
}
