/** Any disk image as the sectors that a drive reads, whatever is on them; and such a disk as DOS files. */

import { InputError } from '../input/errors.js';
import { decodeAtx, isAtx } from './atx.js';
import { decodeDcm, isDcm } from './dcm.js';
import { atrLayouts, Disk, ENHANCED_SECTORS, isAtr, SHORT_SECTOR, STANDARD_SECTORS, xfdLayouts } from './disk.js';
import type { DiskMedium } from './medium.js';
import { bestLayout, isXfd, readDisk } from './read-disk.js';
import type { Volume } from './volume.js';

/** A command has two bytes for the sector's number. */
const MOST_SECTORS = 0xffff;

/** Undefined if the bytes are no disk image. Only `name` can tell an XFD that has neither a DOS nor a usual size. */
export function openDiskMedium(
  bytes: Uint8Array,
  name: string = '',
): (DiskMedium & { readonly notes?: readonly string[] }) | undefined {
  if (isAtx(bytes)) return decodeAtx(bytes);
  if (isAtr(bytes)) return sectorMedium('ATR', bestLayout(atrLayouts(bytes)));
  if (isDcm(bytes)) {
    const { disk, fault } = decodeDcm(bytes);
    if (fault && !disk.holds(1)) throw new InputError(fault);
    return { ...sectorMedium('DCM', disk), ...(fault ? { notes: [fault] } : {}) };
  }
  const isNamedXfd = /\.xfd$/i.test(name) && bytes.length > 0 && bytes.length % SHORT_SECTOR === 0 && bytes.includes(0);
  return isNamedXfd || isXfd(bytes) ? sectorMedium('XFD', bestLayout(xfdLayouts(bytes))) : undefined;
}

/** Throws, saying what the disk is instead, if it has no files that we can read. */
export function readDiskMedium(medium: DiskMedium): Volume {
  const { sectorBytes, sectorCount, description } = medium;
  const data = new Uint8Array(sectorCount * sectorBytes);
  const disk = new Disk(data, sectorBytes, false);
  for (let number = 1; number <= sectorCount; number++) {
    const sector = medium.sector(number);
    if (sector) data.set(sector, (number - 1) * sectorBytes);
    else disk.unreadable.add(number);
  }
  const volume = readDisk(description.split(',')[0], [disk]);
  const files = volume.files.map((file) => {
    const lost = file.sectors?.find(({ number }) => disk.unreadable.has(number));
    return lost ? { ...file, damage: `sector ${lost.number} is missing from the disk` } : file;
  });
  return { ...volume, files };
}

export function readAtx(bytes: Uint8Array): Volume {
  return readDiskMedium(decodeAtx(bytes));
}

function sectorMedium(format: string, disk: Disk): DiskMedium {
  const sectorCount = wholeSectorCount(disk);
  return {
    kind: 'disk',
    description: `${format}, ${disk.sectorCount} sectors of ${disk.sectorBytes} bytes`,
    sectorBytes: disk.sectorBytes,
    sectorCount,
    sector: (number) => (number >= 1 && number <= sectorCount ? disk.paddedSector(number) : undefined),
  };
}

/** Some tools drop the unused sectors from the end of an image. The disk had them all the same. */
function wholeSectorCount({ sectorBytes, sectorCount }: Disk): number {
  if (sectorCount <= STANDARD_SECTORS) return STANDARD_SECTORS;
  if (sectorCount <= ENHANCED_SECTORS && sectorBytes === SHORT_SECTOR) return ENHANCED_SECTORS;
  return Math.min(sectorCount, MOST_SECTORS);
}
