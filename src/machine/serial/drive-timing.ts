/**
 * How long a drive takes, in milliseconds, mostly from chapter 10 of the Altirra Hardware Reference Manual. A disk of
 * single density is in an 810, and any other in a 1050 that has been given double density.
 */

import { type Density, FDC } from '../../media/disk-geometry.js';

export interface DriveModel {
  readonly bitMs: number;
  readonly byteMs: number;
  /** For each track. */
  readonly stepMs: number;
  readonly settleMs: number;
  /** A 1050 goes half a track too far inward, and comes back. */
  readonly overshootMs: number;
  /** How often the firmware asks the controller for a sector before giving up. */
  readonly tries: number;
  /** How long the controller looks for a sector that is not there. */
  readonly searchTurns: number;
  /** The controller's status after it has met a sector with these errors. */
  statusAfter(errors: number): number;
}

/** 288 turns a minute. */
export const TURN_MS: number = 60_000 / 288;
/** From the end of the ACK to the firmware's first order to the controller. */
export const START_MS: number = 3.0;
/** From the end of a sector to Complete, while the firmware works out the checksum. */
export const FINISH_MS: number = 4.9;
/** For a command that leaves the disk alone. */
export const ANSWER_MS: number = 1;
export const MOTOR_IDLE_MS: number = 3000;
/** From a sector's address mark to the end of its data. */
export const SECTOR_MS: Readonly<Record<Density, number>> = { single: 9.66, enhanced: 5.9, double: 10 };

const ATARI_810: DriveModel = {
  bitMs: 0.052,
  byteMs: 0.53,
  stepMs: 5.3,
  settleMs: 10,
  overshootMs: 0,
  tries: 4,
  searchTurns: 2,
  statusAfter(errors) {
    const status = errors & FDC.deleted ? errors | FDC.recordType : errors;
    // It looks while a long sector is still passing, before a byte is lost or the CRC is checked.
    return errors & FDC.lostData ? (status & ~(FDC.lostData | FDC.crcError)) | FDC.busy : status;
  },
};

const ATARI_1050: DriveModel = {
  bitMs: 0.051,
  byteMs: 0.549,
  stepMs: 20.4,
  settleMs: 20,
  overshootMs: 20.4,
  tries: 2,
  searchTurns: 5,
  statusAfter: (errors) => errors,
};

export const DRIVE_MODELS: Readonly<Record<Density, DriveModel>> = {
  single: ATARI_810,
  enhanced: ATARI_1050,
  double: ATARI_1050,
};

/** Sectors are interleaved, so that the next comes round soon after one has been sent to the computer. */
const LAYOUTS: Readonly<Record<Density, { spacingMs: number; order: readonly number[] }>> = {
  single: { spacingMs: 11.072, order: [18, 1, 3, 5, 7, 9, 11, 13, 15, 17, 2, 4, 6, 8, 10, 12, 14, 16] },
  enhanced: {
    spacingMs: 7.68,
    order: [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26],
  },
  double: { spacingMs: 10.976, order: [6, 12, 18, 5, 11, 17, 4, 10, 16, 3, 9, 15, 2, 8, 14, 1, 7, 13] },
};

/** How far round its track the drive's own formatting puts a sector, from 0 up to 1. */
export function formattedPosition(density: Density, numberOnTrack: number): number {
  const { spacingMs, order } = LAYOUTS[density];
  return (order.indexOf(numberOnTrack) * spacingMs) / TURN_MS;
}
