/** The two ways to come by a `Runner`: from a medium, and from a suspended run. */

import type { Volume } from '../media/volume.js';
import { BuiltInRunner } from './built-in-runner.js';
import type { Runner } from './runner.js';
import { parseSuspendedRun } from './suspended-run.js';

export interface RunOptions {
  /** Which program on a disk or tape. Without it, the one that starts the others. */
  readonly program?: string;
  /** D: for a loose file or a tape. */
  readonly disk?: Volume;
}

export function startRun(volume: Volume, { program, disk }: RunOptions = {}): Runner {
  return new BuiltInRunner(volume, program, { disk });
}

export function resumeRun(text: string): Runner {
  const { program, volume, disk, memory, os, basic } = parseSuspendedRun(text);
  const run = new BuiltInRunner(volume, program, { disk });
  run.memory.set(memory);
  run.os.restore(os);
  run.basic.restore(basic);
  return run;
}
