/** The entries of one DOS 2 or MyDOS directory. */

import { piecesOf, wordAt } from './bytes.js';
import type { Disk } from './disk.js';
import {
  DIRECTORY_SECTORS,
  ENTRIES_PER_SECTOR,
  ENTRY,
  ENTRY_BYTES,
  EXTENSION_BYTES,
  FLAG,
  NAME_BYTES,
} from './dos-layout.js';
import { safeName } from './names.js';

export interface DirectoryEntry {
  /** Its place in the directory, which the file's sectors repeat. */
  readonly number: number;
  readonly kind: 'file' | 'directory' | 'unclosed' | 'deleted';
  readonly name: string;
  readonly flags: number;
  readonly sectorCount: number;
  readonly start: number;
}

const WITHOUT_INVERSE = 0x7f;

/** Like DOS, stops at the first entry that was never used. */
export function readDirectory(disk: Disk, firstSector: number): DirectoryEntry[] {
  const entries: DirectoryEntry[] = [];
  for (let index = 0; index < DIRECTORY_SECTORS; index++) {
    const sector = disk.sector(firstSector + index);
    if (!sector) break;
    for (const bytes of piecesOf(sector, ENTRY_BYTES).slice(0, ENTRIES_PER_SECTOR)) {
      const flags = bytes[ENTRY.flags];
      if (flags === 0) return entries;
      entries.push({
        number: entries.length,
        kind: kindOf(flags),
        name: nameAt(bytes, ENTRY.name),
        flags,
        sectorCount: wordAt(bytes, ENTRY.sectors),
        start: wordAt(bytes, ENTRY.start),
      });
    }
  }
  return entries;
}

function kindOf(flags: number): DirectoryEntry['kind'] {
  if (flags & FLAG.deleted) return 'deleted';
  if (flags & FLAG.directory) return 'directory';
  // Open for output without being in use is DOS 2.5's mark for a sound file that reaches above sector 719.
  return flags & FLAG.openForOutput && flags & FLAG.inUse ? 'unclosed' : 'file';
}

/** Eight characters and three, padded with spaces. */
export function nameAt(entry: Uint8Array, start: number): string {
  const field = (at: number, length: number): string =>
    String.fromCharCode(...entry.subarray(at, at + length).map((byte) => byte & WITHOUT_INVERSE))
      .replace(/[ \0]+$/, '')
      .replaceAll('.', '_');
  const extension = field(start + ENTRY.extension - ENTRY.name, EXTENSION_BYTES);
  return safeName((field(start, NAME_BYTES) || '_') + (extension && `.${extension}`));
}
