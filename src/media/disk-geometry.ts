/** How a disk's sectors are shared among its tracks, and what a drive's controller can find wrong with one. */

import { ENHANCED_SECTORS, SHORT_SECTOR } from './disk.js';
import type { PhysicalSector } from './medium.js';

export interface Geometry {
  readonly sectorBytes: number;
  readonly sectorCount: number;
}

export type Density = 'single' | 'enhanced' | 'double';

export const TRACKS: number = 40;
export const SECTORS_PER_TRACK: Readonly<Record<Density, number>> = { single: 18, enhanced: 26, double: 18 };

/** The bits of the controller's status, and of a `PhysicalSector`'s `errors`. */
export const FDC = {
  busy: 0x01,
  dataRequest: 0x02,
  lostData: 0x04,
  crcError: 0x08,
  notFound: 0x10,
  deleted: 0x20,
  recordType: 0x40,
} as const;

export function densityOf({ sectorBytes, sectorCount }: Geometry): Density {
  if (sectorBytes > SHORT_SECTOR) return 'double';
  return sectorCount === ENHANCED_SECTORS ? 'enhanced' : 'single';
}

/** Tracks count from 0, and the sectors on each from 1. */
export function trackAddressOf(geometry: Geometry, number: number): { track: number; numberOnTrack: number } {
  const perTrack = SECTORS_PER_TRACK[densityOf(geometry)];
  return { track: Math.floor((number - 1) / perTrack), numberOnTrack: ((number - 1) % perTrack) + 1 };
}

/** Of the sectors that share a number, the one to read when timing plays no part. */
export function soundestCopy(copies: readonly PhysicalSector[]): PhysicalSector | undefined {
  return copies.find(({ errors }) => errors === 0) ?? copies.find(({ errors }) => !(errors & FDC.notFound));
}
