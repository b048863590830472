/** The ways to come by a `Runner`: from a volume's files, from a medium, and from a suspended run. */

import type { Medium } from '../media/medium.js';
import type { Volume } from '../media/volume.js';
import type { BootOptions } from './machine/boot-plan.js';
import { MachineRunner } from './machine/machine-runner.js';
import { MACHINE_RUN_VERSION, parseSuspendedMachine } from './machine/suspended-machine.js';
import { parseRunFile } from './run-file.js';
import type { Runner } from './runner.js';
import { migrateRun } from './version-1/migrate.js';
import { parseStoredRun } from './version-1/stored-run.js';

export type { BootOptions };

export interface RunOptions {
  /** Which program on a disk or tape. Without it, the one that starts the others. */
  readonly program?: string;
  /** D: for a loose file or a tape. */
  readonly disk?: Volume;
}

/** Starts a BASIC program at once, on the built-in firmware. */
export function startRun(volume: Volume, { program, disk }: RunOptions = {}): Runner {
  return new MachineRunner(volume, { program, disk });
}

/** Switches the whole machine on, with a medium in it or with none. */
export function bootRun(medium: Medium | undefined, options: BootOptions = {}): Runner {
  return new MachineRunner(medium, options);
}

export function resumeRun(text: string): Runner {
  const { version, data } = parseRunFile(text);
  return version === MACHINE_RUN_VERSION ? resumeMachine(data) : migrateRun(parseStoredRun(data));
}

function resumeMachine(data: unknown): Runner {
  const { source, options, state, picture } = parseSuspendedMachine(data);
  return new MachineRunner(source, options, { state, picture });
}
