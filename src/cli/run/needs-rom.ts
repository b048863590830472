/** All that the built-in firmware cannot run, and so is refused without `--os`. */

import { InputError } from '../../input/errors.js';
import { printable } from '../../input/text.js';
import { readMedium } from '../files/volumes.js';
import { firstGiven, type MachineFlags, RUNNING_KEYS, SETUP_KEYS } from './machine-options.js';

const ADVICE = 'needs the whole machine, which runs on an image of an operating system';

export function refuseMachineFlags(flags: MachineFlags, isResumed: boolean = false): void {
  const flag = firstGiven(flags, [...SETUP_KEYS, ...RUNNING_KEYS]);
  if (flag) throw new InputError(`${flag} ${ADVICE}: ${isResumed ? 'start the run again with' : 'add'} --os ROM`);
}

/** `error` is why the built-in firmware has found no program to start. */
export function withRomAdvice(error: InputError, path: string): InputError {
  const medium = readMedium(path);
  if (medium.kind === 'executable' || medium.kind === 'cartridge') {
    return new InputError(`${printable(path)} is machine code, and so ${ADVICE}: add --os ROM`);
  }
  const bootSectors = medium.kind === 'disk' ? medium.sector(1)?.[1] : 0;
  const isBootable = medium.kind === 'tape' ? medium.isBootable : Boolean(bootSectors);
  if (!isBootable || /name one of/.test(error.message)) return error;
  return new InputError(`${error.message.replace(/: (boot|start) it .*/, '')}; booting it ${ADVICE}: add --os ROM`);
}
