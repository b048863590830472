/** Writes files as a single-density DOS 2.0S data disk in an ATR image. */

import { InputError } from '../input/errors.js';
import { quoted } from '../input/text.js';
import { bootSector } from './boot-sector.js';
import { piecesOf, textBytes, wordBytes } from './bytes.js';
import { ATR_HEADER_BYTES, ATR_SIGNATURE, PARAGRAPH_BYTES, SHORT_SECTOR, STANDARD_SECTORS } from './disk.js';
import {
  DATA_SECTORS,
  DIRECTORY_ENTRIES,
  DIRECTORY_SECTOR,
  DOS_2_VERSION,
  ENTRY_BYTES,
  EXTENSION_BYTES,
  FLAG,
  NAME_BYTES,
  SINGLE_DENSITY_BYTES,
  VTOC,
  VTOC_SECTOR,
} from './dos-layout.js';
import type { MediaFile } from './volume.js';

const DISK_BYTES = STANDARD_SECTORS * SHORT_SECTOR;

export function writeAtr(files: readonly MediaFile[]): Uint8Array {
  // Even an empty file has a sector.
  const contents = files.map(({ bytes }) => (bytes.length > 0 ? piecesOf(bytes, SINGLE_DENSITY_BYTES) : [bytes]));
  checkFit(files, contents.flat().length);
  const image = new Uint8Array(ATR_HEADER_BYTES + DISK_BYTES);
  const put = (sector: number, offset: number, bytes: ArrayLike<number>): void =>
    image.set(bytes, ATR_HEADER_BYTES + (sector - 1) * SHORT_SECTOR + offset);
  image.set([...textBytes(ATR_SIGNATURE), ...wordBytes(DISK_BYTES / PARAGRAPH_BYTES), ...wordBytes(SHORT_SECTOR)]);
  put(1, 0, bootSector());
  const free = [...DATA_SECTORS];
  for (const [number, pieces] of contents.entries()) {
    const sectors = free.splice(0, pieces.length);
    put(DIRECTORY_SECTOR, number * ENTRY_BYTES, entryOf(files[number], sectors));
    for (const [index, piece] of pieces.entries()) {
      const [low, high] = wordBytes(sectors[index + 1] ?? 0);
      put(sectors[index], 0, piece);
      put(sectors[index], SINGLE_DENSITY_BYTES, [(number << 2) | high, low, piece.length]);
    }
  }
  put(VTOC_SECTOR, 0, vtocOf(free));
  return image;
}

function checkFit(files: readonly MediaFile[], sectors: number): void {
  if (files.length > DIRECTORY_ENTRIES || sectors > DATA_SECTORS.length) {
    throw new InputError(
      `a DOS 2 disk holds ${DIRECTORY_ENTRIES} files in ${DATA_SECTORS.length} sectors, not ${files.length} in ${sectors}: leave some out`,
    );
  }
  const names = files.map(({ name }) => name.toUpperCase());
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined) throw new InputError(`two files are called ${quoted(repeated)}: rename one`);
}

function entryOf({ name, locked }: MediaFile, sectors: readonly number[]): number[] {
  // Wider than what DOS lets one type, so that the names read from another disk can be written back.
  const match = /^([ -\-0-~]{1,8})(?:\.([ -\-0-~]{0,3}))?$/.exec(name.toUpperCase());
  if (!match) {
    throw new InputError(`${quoted(name)} cannot go on a DOS 2 disk: use up to 8 letters and digits, a dot and 3 more`);
  }
  return [
    FLAG.inUse | FLAG.dos2 | (locked ? FLAG.locked : 0),
    ...wordBytes(sectors.length),
    ...wordBytes(sectors[0]),
    ...textBytes(match[1].padEnd(NAME_BYTES) + (match[2] ?? '').padEnd(EXTENSION_BYTES)),
  ];
}

function vtocOf(free: readonly number[]): Uint8Array {
  const vtoc = new Uint8Array(SHORT_SECTOR);
  vtoc.set([DOS_2_VERSION, ...wordBytes(DATA_SECTORS.length), ...wordBytes(free.length)]);
  for (const sector of free) vtoc[VTOC.bitmap + (sector >> 3)] |= 0x80 >> (sector & 7);
  return vtoc;
}
