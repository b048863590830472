/** ATX (VAPI) images: each track as it was found, with the faults that a copy protection looks for. */

import { InputError } from '../input/errors.js';
import { hasSignature, longAt, wordAt } from './bytes.js';
import { ENHANCED_SECTORS, LONG_SECTOR, SHORT_SECTOR, STANDARD_SECTORS, sectorLength } from './disk.js';
import { FDC, type Geometry, soundestCopy, TRACKS, trackAddressOf } from './disk-geometry.js';
import type { DiskMedium, PhysicalSector } from './medium.js';

const HEADER = { bytes: 48, density: 18, firstRecord: 28 } as const;
const RECORD = { headerBytes: 8, type: 4, track: 8, sectorCount: 10, firstChunk: 20, trackHeaderBytes: 32 } as const;
const TRACK_RECORD = 0;
const CHUNK = { headerBytes: 8, type: 4, sectorIndex: 5, value: 6 } as const;
const CHUNK_TYPE = { sectorList: 0x01, weakBits: 0x10, sectorSize: 0x11 } as const;
const ENTRY = { bytes: 8, status: 1, position: 2, data: 4 } as const;
/** Positions are in units of 8 µs. */
const POSITIONS_PER_TURN = 26042;
/** A chunk names a sector by one byte. */
const MOST_SECTORS_ON_TRACK = 256;
const ERROR_BITS = FDC.dataRequest | FDC.lostData | FDC.crcError | FDC.notFound | FDC.deleted;
const LONG_ERRORS = FDC.dataRequest | FDC.lostData;
const GEOMETRIES: readonly Geometry[] = [
  { sectorBytes: SHORT_SECTOR, sectorCount: STANDARD_SECTORS },
  { sectorBytes: SHORT_SECTOR, sectorCount: ENHANCED_SECTORS },
  { sectorBytes: LONG_SECTOR, sectorCount: STANDARD_SECTORS },
];

export function isAtx(bytes: Uint8Array): boolean {
  return hasSignature(bytes, 'AT8X');
}

export function decodeAtx(bytes: Uint8Array): DiskMedium {
  if (bytes.length < HEADER.bytes) throw damaged('is cut short in its header');
  const geometry = GEOMETRIES[bytes[HEADER.density]];
  if (!geometry) throw damaged(`claims an unknown density, ${bytes[HEADER.density]}`);
  const { sectorBytes, sectorCount } = geometry;
  const tracks = readTracks(bytes, sectorBytes);
  return {
    kind: 'disk',
    description: `ATX, ${sectorCount} sectors of ${sectorBytes} bytes`,
    ...geometry,
    tracks,
    sector(number) {
      const { track, numberOnTrack } = trackAddressOf(geometry, number);
      const copies = tracks[track]?.filter((sector) => sector.number === numberOnTrack) ?? [];
      return soundestCopy(copies)?.bytes.subarray(0, sectorLength(sectorBytes, number));
    },
  };
}

/** A track with no record is unformatted. No drive reaches those past the fortieth. */
function readTracks(bytes: Uint8Array, sectorBytes: number): PhysicalSector[][] {
  const tracks: (PhysicalSector[] | undefined)[] = Array.from({ length: TRACKS });
  // The header's own figure for the end is often wrong. Padding after the last track is not a record.
  for (let at = longAt(bytes, HEADER.firstRecord); at + RECORD.headerBytes <= bytes.length; ) {
    const size = longAt(bytes, at);
    if (size < RECORD.headerBytes) break;
    const record = bytes.subarray(at, at + size);
    const track = record[RECORD.track];
    if (wordAt(record, RECORD.type) === TRACK_RECORD) {
      if (record.length < Math.max(size, RECORD.trackHeaderBytes)) throw damaged('is cut short within a track');
      if (track < TRACKS) tracks[track] ??= readTrack(record, sectorBytes);
    }
    at += size;
  }
  if (!tracks.some(Boolean)) throw damaged('has no tracks');
  return tracks.map((sectors) => sectors ?? []);
}

function readTrack(record: Uint8Array, sectorBytes: number): PhysicalSector[] {
  const count = wordAt(record, RECORD.sectorCount);
  if (count === 0) return [];
  const chunks = chunksOf(record);
  const list = chunks.find((chunk) => chunk[CHUNK.type] === CHUNK_TYPE.sectorList)?.subarray(CHUNK.headerBytes);
  if (!list || count > MOST_SECTORS_ON_TRACK || list.length < count * ENTRY.bytes) {
    throw damaged(`has a bad list of sectors on track ${record[RECORD.track]}`);
  }
  const valuesOf = (type: number): Map<number, number> =>
    new Map(
      chunks
        .filter((chunk) => chunk[CHUNK.type] === type)
        .map((chunk) => [chunk[CHUNK.sectorIndex], wordAt(chunk, CHUNK.value)]),
    );
  const [weakOffsets, sizeCodes] = [valuesOf(CHUNK_TYPE.weakBits), valuesOf(CHUNK_TYPE.sectorSize)];
  return Array.from({ length: count }, (_, index) => {
    const entry = list.subarray(index * ENTRY.bytes);
    const status = entry[ENTRY.status] & ERROR_BITS;
    const hasData = !(status & FDC.notFound);
    const isLong = status & FDC.lostData || SHORT_SECTOR << ((sizeCodes.get(index) ?? 0) & 3) > sectorBytes;
    const start = longAt(entry, ENTRY.data);
    const bytes = record.subarray(start, hasData ? start + sectorBytes : start);
    if (hasData && bytes.length < sectorBytes) throw damaged(`lacks a sector's data on track ${record[RECORD.track]}`);
    const weakFrom = weakOffsets.get(index);
    return {
      number: entry[0],
      position: (wordAt(entry, ENTRY.position) % POSITIONS_PER_TURN) / POSITIONS_PER_TURN,
      errors: hasData && isLong ? status | LONG_ERRORS : status & ~LONG_ERRORS,
      bytes,
      ...(weakFrom === undefined ? {} : { weakFrom }),
    };
  });
}

function chunksOf(record: Uint8Array): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  for (let at = longAt(record, RECORD.firstChunk); longAt(record, at) >= CHUNK.headerBytes; at += longAt(record, at)) {
    chunks.push(record.subarray(at, at + longAt(record, at)));
  }
  return chunks;
}

function damaged(fault: string): InputError {
  return new InputError(`this ATX image ${fault}: find another copy`);
}
