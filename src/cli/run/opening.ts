/** From the words of the command to a program that is ready to run. */

import { InputError } from '../../input/errors.js';
import { printable, within } from '../../input/text.js';
import type { Runner } from '../../run/runner.js';
import { keysOfScript } from '../../run/typed-text.js';
import { makeFolder } from '../files/index.js';
import { hostFileOf } from '../files/volumes.js';
import { note } from '../process/output.js';
import { bootFrom } from './booting.js';
import { checkFlags, checkPortFlags, isInteractive, type RunFlags, reserveFiles } from './flags.js';
import { checkFramesAreAhead } from './frame-limit.js';
import { firstGiven, SETUP_KEYS } from './machine-options.js';

async function resume(path: string, flags: RunFlags): Promise<Runner> {
  const setup = firstGiven(flags, SETUP_KEYS);
  if (setup) throw new InputError(`a suspended run holds its own machine: leave out ${setup}`);
  const run = (await import('./suspending.js')).readSuspendedRun(path);
  if (flags.frames !== undefined) checkFramesAreAhead(run.machine, flags.frames);
  return run;
}

function start(path: string | undefined, program: string | undefined, flags: RunFlags): Runner {
  const run = bootFrom(path, program, flags);
  for (const warning of run.warnings) note(printable(`tanktics: warning: ${warning}`));
  return run;
}

/** A person expects another game each time, and a script the same one. */
function withLiveSeed(flags: RunFlags): RunFlags {
  const isLive = isInteractive(flags) && flags.input === undefined;
  return isLive ? { ...flags, seed: flags.seed ?? Math.floor(Math.random() * 2 ** 32) } : flags;
}

async function openRun(path: string | undefined, name: string | undefined, flags: RunFlags): Promise<Runner> {
  if (flags.resume !== undefined && path !== undefined) {
    throw new InputError('a suspended run holds its own program: give --resume or a file');
  }
  return flags.resume === undefined ? start(path, name, withLiveSeed(flags)) : resume(flags.resume, flags);
}

/** Checks the options and the outputs, and gives the run its keys. */
export async function prepareRun(path: string | undefined, name: string | undefined, flags: RunFlags): Promise<Runner> {
  checkFlags(flags);
  checkPortFlags(flags);
  if (flags.suspend !== undefined) (await import('./suspending.js')).checkSuspendPath(flags.suspend);
  const run = await openRun(path, name, flags);
  reserveFiles(flags);
  within('--keys', () => run.typeBytes(keysOfScript(flags.keys ?? '')));
  if (flags.input) run.setInputScript(flags.input);
  if (flags.writeTo !== undefined) makeFolder(flags.writeTo);
  return run;
}

export function sourceFileOf(path: string | undefined, { resume }: RunFlags): string | undefined {
  return path === undefined ? resume : hostFileOf(path);
}
