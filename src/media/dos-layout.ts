/** Where Atari DOS 2 and its relatives keep things on a disk. */

import { BOOT_SECTORS, LONG_SECTOR, SHORT_SECTOR, STANDARD_SECTORS } from './disk.js';

export const VTOC_SECTOR: number = 360;
export const DIRECTORY_SECTOR: number = 361;
export const DIRECTORY_SECTORS: number = 8;
export const ENTRIES_PER_SECTOR: number = 8;
export const DIRECTORY_ENTRIES: number = DIRECTORY_SECTORS * ENTRIES_PER_SECTOR;
export const ENTRY_BYTES: number = 16;
export const NAME_BYTES: number = 8;
export const EXTENSION_BYTES: number = 3;
/** Each data sector ends with the file's number and the next sector (6 and 10 bits), then its count of bytes. */
export const LINK_BYTES: number = 3;
/** How much of a file one sector holds. */
export const SINGLE_DENSITY_BYTES: number = SHORT_SECTOR - LINK_BYTES;
export const DOUBLE_DENSITY_BYTES: number = LONG_SECTOR - LINK_BYTES;
export const FIRST_DATA_SECTOR: number = BOOT_SECTORS + 1;
/** The sectors of a standard disk that files may use. DOS 2 cannot reach sector 720. */
export const DATA_SECTORS: readonly number[] = Array.from({ length: STANDARD_SECTORS }, (_, number) => number).filter(
  (number) => number >= FIRST_DATA_SECTOR && !isVtocOrDirectory(number),
);
export const DOS_2_VERSION: number = 2;

export const VTOC = { version: 0, total: 1, free: 3, bitmap: 10 } as const;
export const ENTRY = { flags: 0, sectors: 1, start: 3, name: 5, extension: 13 } as const;
export const FLAG = {
  openForOutput: 0x01,
  dos2: 0x02,
  longLinks: 0x04,
  directory: 0x10,
  locked: 0x20,
  inUse: 0x40,
  deleted: 0x80,
} as const;

export function isVtocOrDirectory(sector: number): boolean {
  return sector >= VTOC_SECTOR && sector < DIRECTORY_SECTOR + DIRECTORY_SECTORS;
}
