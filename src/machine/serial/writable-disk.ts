/** The disk in a drive: the user's image, which never changes, under whatever has been written since. */

import { sectorLength } from '../../media/disk.js';
import { densityOf, type Geometry, soundestCopy, trackAddressOf } from '../../media/disk-geometry.js';
import type { DiskMedium, PhysicalSector } from '../../media/medium.js';
import { formattedPosition } from './drive-timing.js';

interface WrittenSector {
  readonly number: number;
  /** Which of the sectors with that number, from 0. */
  readonly copy: number;
  readonly bytes: Uint8Array;
}

export interface WritableDiskState {
  /** Once the disk is formatted, nothing of the image is left. */
  readonly formatted: Geometry | null;
  readonly written: readonly WrittenSector[];
}

export class WritableDisk implements DiskMedium {
  readonly kind = 'disk';
  readonly #image: DiskMedium;
  #formatted: Geometry | null = null;
  readonly #written = new Map<number, WrittenSector>();

  constructor(image: DiskMedium) {
    this.#image = image;
  }

  get description(): string {
    return this.#image.description;
  }

  get sectorBytes(): number {
    return (this.#formatted ?? this.#image).sectorBytes;
  }

  get sectorCount(): number {
    return (this.#formatted ?? this.#image).sectorCount;
  }

  get isChanged(): boolean {
    return this.#formatted !== null || this.#written.size > 0;
  }

  /** Whether what a read gives, and when, may be part of a copy protection. */
  get hasRecordedTiming(): boolean {
    return this.#recordedTracks !== undefined;
  }

  sector(number: number): Uint8Array | undefined {
    return soundestCopy(this.copiesOf(number))?.bytes.subarray(0, sectorLength(this.sectorBytes, number));
  }

  /** Every sector on the disk that answers to a number. */
  copiesOf(number: number): PhysicalSector[] {
    if (number < 1 || number > this.sectorCount) return [];
    return this.#unwrittenCopies(number).map((sector, copy) => {
      const bytes = this.#written.get(keyOf(number, copy))?.bytes;
      return bytes ? { number: sector.number, position: sector.position, errors: 0, bytes } : sector;
    });
  }

  write(number: number, copy: number, bytes: Uint8Array): void {
    this.#written.set(keyOf(number, copy), { number, copy, bytes: bytes.slice() });
  }

  format({ sectorBytes, sectorCount }: Geometry): void {
    this.#formatted = { sectorBytes, sectorCount };
    this.#written.clear();
  }

  save(): WritableDiskState {
    return { formatted: this.#formatted, written: [...this.#written.values()] };
  }

  restore({ formatted, written }: WritableDiskState): void {
    this.#formatted = formatted;
    this.#written.clear();
    for (const { number, copy, bytes } of written) this.write(number, copy, bytes);
  }

  get #recordedTracks(): DiskMedium['tracks'] {
    return this.#formatted ? undefined : this.#image.tracks;
  }

  #unwrittenCopies(number: number): PhysicalSector[] {
    const { track, numberOnTrack } = trackAddressOf(this, number);
    const tracks = this.#recordedTracks;
    if (tracks) return tracks[track]?.filter((sector) => sector.number === numberOnTrack) ?? [];
    const bytes = this.#formatted ? new Uint8Array(this.sectorBytes) : this.#image.sector(number);
    const position = formattedPosition(densityOf(this), numberOnTrack);
    return bytes ? [{ number: numberOnTrack, position, errors: 0, bytes }] : [];
  }
}

function keyOf(number: number, copy: number): number {
  return copy * 0x10000 + number;
}
