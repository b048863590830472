/** Starts a BASIC program on the built-in firmware. Whoever imports only this does not load the whole machine. */

import type { Volume } from '../media/volume.js';
import { BuiltInRunner } from './built-in-runner.js';
import type { Runner } from './runner.js';

export interface RunOptions {
  /** Which program on a disk or tape. Without it, the one that starts the others. */
  readonly program?: string;
  /** D: for a loose file or a tape. */
  readonly disk?: Volume;
}

export function startRun(volume: Volume, { program, disk }: RunOptions = {}): Runner {
  return new BuiltInRunner(volume, program, { disk });
}
