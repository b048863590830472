/** Reads one SpartaDOS file through its sector map: a chain of sectors that list the sectors of its data. */

import { joined, wordAt } from './bytes.js';
import { BOOT_SECTORS, type Disk, LONG_SECTOR } from './disk.js';

export interface MappedFile {
  readonly bytes: Uint8Array;
  /** Maps and gaps included. */
  readonly sectorsRead: number;
  /** A sparse file has no sectors for the parts that POINT jumped over. They read as zeros. */
  readonly hasGaps: boolean;
  readonly damage?: string;
}

const MAP = { next: 0, previous: 2, firstEntry: 4, entryBytes: 2 } as const;

/** Keeps what comes before any fault. */
export function readMapped(disk: Disk, firstMap: number, length: number): MappedFile {
  const parts: Uint8Array[] = [];
  const seen = new Set<number>();
  const gap = new Uint8Array(disk.sectorBytes);
  const wanted = Math.ceil(length / disk.sectorBytes);
  const take = (number: number): Uint8Array | string => {
    if (seen.has(number)) return `its sectors loop back to sector ${number}`;
    seen.add(number);
    return dataSector(disk, number);
  };
  const follow = (): string | undefined => {
    for (let number = firstMap, previous = 0; parts.length < wanted; ) {
      if (number === 0) return `its sector map ends after ${parts.length} of ${wanted} sectors`;
      const map = take(number);
      if (typeof map === 'string') return map;
      if (wordAt(map, MAP.previous) !== previous) return `sector ${number} is not its sector map`;
      for (let at = MAP.firstEntry; at < map.length && parts.length < wanted; at += MAP.entryBytes) {
        const part = wordAt(map, at) === 0 ? gap : take(wordAt(map, at));
        if (typeof part === 'string') return part;
        parts.push(part);
      }
      [previous, number] = [number, wordAt(map, MAP.next)];
    }
    // A file's last byte is always written, so it cannot end in a gap.
    return parts.at(-1) === gap ? 'its sector map ends before the file does' : undefined;
  };
  const damage = follow();
  const sectorsRead = seen.size + parts.filter((part) => part === gap).length;
  while (parts.at(-1) === gap) parts.pop();
  const bytes = joined(parts).subarray(0, length);
  return { bytes, sectorsRead, hasGaps: parts.includes(gap), ...(damage ? { damage } : {}) };
}

/** The sector, or why it cannot be had. A disk of 512-byte sectors has only one boot sector. */
function dataSector(disk: Disk, number: number): Uint8Array | string {
  const bootSectors = disk.sectorBytes > LONG_SECTOR ? 1 : BOOT_SECTORS;
  if (number <= bootSectors || number > disk.sectorCount) return `it leads to sector ${number}, outside the data`;
  if (!disk.holds(number)) return `the image is cut short before sector ${number}`;
  if (disk.unreadable.has(number)) return `sector ${number} is missing from the disk`;
  return disk.sector(number) ?? disk.paddedSector(number);
}
