/** The PERCOM block, in which a drive and a DOS tell each other a disk's shape. Its words have the high byte first. */

import { LONG_SECTOR, SHORT_SECTOR } from '../../media/disk.js';
import { densityOf, type Geometry, SECTORS_PER_TRACK, TRACKS } from '../../media/disk-geometry.js';

export const PERCOM_BYTES: number = 12;

const FIELD = { tracks: 0, stepRate: 1, perTrack: 2, lastSide: 4, encoding: 5, sectorBytes: 6, isPresent: 8 } as const;
const MFM = 4;
const SECTOR_SIZES = [SHORT_SECTOR, LONG_SECTOR, 2 * LONG_SECTOR];
const FLOPPIES = [
  { tracks: TRACKS, sides: 1 },
  { tracks: TRACKS, sides: 2 },
  { tracks: 2 * TRACKS, sides: 2 },
];

/** What is no floppy is described as hard disks are, as one long track. */
export function percomBlock(geometry: Geometry): Uint8Array {
  const { sectorBytes, sectorCount } = geometry;
  const density = densityOf(geometry);
  const floppy = FLOPPIES.find(({ tracks, sides }) => tracks * sides * SECTORS_PER_TRACK[density] === sectorCount);
  const { tracks, sides } = floppy ?? { tracks: 1, sides: 1 };
  const block = new DataView(new ArrayBuffer(PERCOM_BYTES));
  block.setUint8(FIELD.tracks, tracks);
  block.setUint8(FIELD.stepRate, 1);
  block.setUint16(FIELD.perTrack, sectorCount / tracks / sides);
  block.setUint8(FIELD.lastSide, sides - 1);
  block.setUint8(FIELD.encoding, density === 'single' ? 0 : MFM);
  block.setUint16(FIELD.sectorBytes, sectorBytes);
  block.setUint8(FIELD.isPresent, 0xff);
  return new Uint8Array(block.buffer);
}

/** Undefined for a shape that no disk can have. */
export function percomGeometry(bytes: Uint8Array): Geometry | undefined {
  const block = new DataView(bytes.buffer, bytes.byteOffset, PERCOM_BYTES);
  const sectorBytes = block.getUint16(FIELD.sectorBytes);
  const sectorCount = bytes[FIELD.tracks] * block.getUint16(FIELD.perTrack) * (bytes[FIELD.lastSide] + 1);
  const isPossible = SECTOR_SIZES.includes(sectorBytes) && sectorCount > 0 && sectorCount <= 0xffff;
  return isPossible ? { sectorBytes, sectorCount } : undefined;
}
