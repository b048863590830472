/** `tanktics/media`: disks, tapes and archives as lists of files, and back. */

export { InputError } from '../input/errors.js';
export { openVolume } from '../media/open.js';
export type { MediaFile, Volume } from '../media/volume.js';
export { writeAtr } from '../media/write-disk.js';
export { writeCas } from '../media/write-tape.js';
