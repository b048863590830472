/** A drive's head and spindle: which sector a search finds, and when. The disk's angle follows from the time alone. */

import { densityOf, FDC, TRACKS, trackAddressOf } from '../../media/disk-geometry.js';
import type { PhysicalSector } from '../../media/medium.js';
import { DRIVE_MODELS, type DriveModel, SECTOR_MS, TURN_MS } from './drive-timing.js';
import { cyclesIn } from './protocol.js';
import type { WritableDisk } from './writable-disk.js';

export interface Search {
  /** The last sector that the controller met, and which of those with its number it is. */
  readonly found?: { readonly sector: PhysicalSector; readonly copy: number };
  /** Of the last try. */
  readonly errors: number;
  readonly endsAt: number;
}

const BAD_ADDRESS = FDC.notFound | FDC.crcError;
/** Each track is written, with some overlap, and later read back. */
const FORMAT_TURNS_PER_TRACK = 4;

export class DriveMechanism {
  /** Under the head. */
  track = 0;
  readonly cyclesPerTurn: number;
  readonly #disk: WritableDisk;
  readonly #cyclesPerSecond: number;

  constructor(disk: WritableDisk, cyclesPerSecond: number) {
    this.#disk = disk;
    this.#cyclesPerSecond = cyclesPerSecond;
    this.cyclesPerTurn = cyclesIn(TURN_MS, cyclesPerSecond);
  }

  get model(): DriveModel {
    return DRIVE_MODELS[densityOf(this.#disk)];
  }

  /** Goes on after an error as the firmware does, so of a bad and a good copy it ends with the good one. */
  search(number: number, purpose: 'read' | 'write', time: number): Search {
    const { tries, searchTurns } = this.model;
    const track = this.#trackOf(number);
    const copies = this.#disk.copiesOf(number);
    // Writing needs only a sound address: it makes the data anew.
    const candidates = copies.filter(({ errors }) =>
      purpose === 'read' ? !(errors & FDC.notFound) : (errors & BAD_ADDRESS) !== BAD_ADDRESS,
    );
    let endsAt = time + this.#seek(track);
    if (candidates.length === 0) {
      // Halfway through its tries, the firmware suspects the head's position and finds track 0 again.
      endsAt += tries * searchTurns * this.cyclesPerTurn + this.#seek(0) + this.#seek(track);
      return {
        errors: copies.reduce<number>((bits, { errors }) => bits | (errors & BAD_ADDRESS), FDC.notFound),
        endsAt,
      };
    }
    for (let tried = 1; ; tried++) {
      const waits = candidates.map((sector) => this.#waitFor(sector, endsAt));
      const wait = Math.min(...waits);
      const sector = candidates[waits.indexOf(wait)];
      const errors = purpose === 'read' ? sector.errors : 0;
      endsAt += wait + cyclesIn(SECTOR_MS[densityOf(this.#disk)], this.#cyclesPerSecond);
      if (errors === 0 || tried === tries) return { found: { sector, copy: copies.indexOf(sector) }, errors, endsAt };
    }
  }

  /** Goes in over every track and out again, and returns the time when that is done. */
  format(time: number): number {
    const seeks = this.#seek(0) + this.#seek(TRACKS - 1) + this.#seek(0);
    return time + seeks + TRACKS * FORMAT_TURNS_PER_TRACK * this.cyclesPerTurn;
  }

  /** An image larger than any floppy is spread over the same forty tracks. */
  #trackOf(number: number): number {
    const disk = this.#disk;
    const tracks = Math.max(TRACKS, trackAddressOf(disk, disk.sectorCount).track + 1);
    return Math.floor((trackAddressOf(disk, number).track * TRACKS) / tracks);
  }

  /** Returns the cycles that it takes. */
  #seek(track: number): number {
    const { stepMs, settleMs, overshootMs } = this.model;
    const steps = track - this.track;
    this.track = track;
    if (steps === 0) return 0;
    return cyclesIn(Math.abs(steps) * stepMs + settleMs + (steps > 0 ? overshootMs : 0), this.#cyclesPerSecond);
  }

  #waitFor({ position }: PhysicalSector, time: number): number {
    const turn = this.cyclesPerTurn;
    return (Math.round(position * turn) + turn - (time % turn)) % turn;
  }
}
