/** Reads back, as files, what a program has written to a disk's sectors or to a tape. */

import { InputError } from '../../input/errors.js';
import { readDiskMedium } from '../../media/disk-medium.js';
import type { DiskMedium, TapeBlock } from '../../media/medium.js';
import { readCas } from '../../media/tape.js';
import type { MediaFile, Volume } from '../../media/volume.js';
import { writeCasBlocks } from '../../media/write-tape.js';

/** What has no files that we can read gives none. */
function filesOf(read: () => Volume): readonly MediaFile[] {
  try {
    return read().files;
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

export function filesWritten(before: DiskMedium, now: DiskMedium): MediaFile[] {
  const originals = new Map(filesOf(() => readDiskMedium(before)).map(({ name, bytes }) => [name, bytes]));
  return filesOf(() => readDiskMedium(now)).filter(({ name, bytes }) => {
    const original = originals.get(name);
    return original?.length !== bytes.length || original.some((byte, index) => byte !== bytes[index]);
  });
}

export function filesOnTape(recorded: readonly TapeBlock[]): readonly MediaFile[] {
  return recorded.length === 0 ? [] : filesOf(() => readCas(writeCasBlocks(recorded)));
}
