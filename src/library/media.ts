/** `tanktics/media`: disks, tapes and archives as lists of files, and back; and anything that boots. */

export { InputError } from '../input/errors.js';
export type {
  CartridgeMedium,
  DiskMedium,
  ExecutableMedium,
  LooseMedium,
  Medium,
  PhysicalSector,
  Segment,
  TapeBlock,
  TapeMedium,
} from '../media/medium.js';
export { openVolume } from '../media/open.js';
export { openMedium } from '../media/open-medium.js';
export type { MediaFile, Volume } from '../media/volume.js';
export { writeAtr } from '../media/write-disk.js';
export { writeCas } from '../media/write-tape.js';
