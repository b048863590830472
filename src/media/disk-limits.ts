/** How much is read from a disk's directories, which may be damaged into listing the same things without end. */

import { InputError } from '../input/errors.js';
import { MOST_FILES } from './volume.js';

export const DEEPEST_DIRECTORY: number = 16;
/** Twice the size of the largest disk: only files that share their sectors can add up to this. */
const MOST_SECTORS_READ = 0x20000;

/** To be asked before each entry is followed, with what has been found so far. */
export function checkDiskLimits(entries: number, sectorsRead: number): void {
  if (entries < MOST_FILES && sectorsRead <= MOST_SECTORS_READ) return;
  throw new InputError(
    `this disk lists more than the limit of ${MOST_FILES} files or ${MOST_SECTORS_READ} sectors: copy what you need to a smaller one`,
  );
}
