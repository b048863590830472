/** The disk in drive 1: a volume's files with a program's changes laid over them. The volume itself never changes. */

import { quoted } from '../../input/text.js';
import {
  DATA_SECTORS,
  DIRECTORY_ENTRIES,
  DOUBLE_DENSITY_BYTES,
  FIRST_DATA_SECTOR,
  isVtocOrDirectory,
  SINGLE_DENSITY_BYTES,
} from '../../media/dos-layout.js';
import type { MediaFile, Volume } from '../../media/volume.js';
import { DIRECTORY_FULL, DISK_FULL, FILE_LOCKED, FILE_NOT_FOUND } from '../cio/status.js';
import { AtariError } from '../errors.js';
import { type FilePattern, matches } from './file-names.js';

export interface Sector {
  readonly number: number;
  bytes: number;
}

export interface DiskFile {
  /** Its place among the volume's files; higher for one made since. */
  readonly id: number;
  name: string;
  locked: boolean;
  sectors: Sector[];
  /** Its contents, once they are no longer the volume's. */
  written?: number[];
}

export interface DiskState {
  /** In the order of the directory. A deleted file leaves a gap, which the next new one takes. */
  slots: (DiskFile | null)[];
  nextId: number;
}

export class FileStore {
  readonly sectorBytes: number;
  readonly #originals: readonly MediaFile[];
  readonly #capacity: number;
  #state: DiskState;
  #used = new Set<number>();
  /** No sector below this is free. */
  #searchFrom = FIRST_DATA_SECTOR;

  constructor(volume: Volume | undefined) {
    this.#originals = volume?.files ?? [];
    const slots = this.#originals.map(({ name, locked = false, sectors = [] }, id) => ({
      id,
      name,
      locked,
      sectors: sectors.map((sector) => ({ ...sector })),
    }));
    this.#state = { slots, nextId: slots.length };
    const isDouble = slots.some(({ sectors }) => sectors.some(({ bytes }) => bytes > SINGLE_DENSITY_BYTES));
    this.sectorBytes = isDouble ? DOUBLE_DENSITY_BYTES : SINGLE_DENSITY_BYTES;
    this.#countSectors();
    for (const file of slots) if (file.sectors.length === 0) this.#layOut(file);
    // If the loose files would overfill a disk, a whole empty disk's room is added to them.
    const used = this.#used.size;
    this.#capacity = used + (volume?.freeSectors ?? DATA_SECTORS.length - (used < DATA_SECTORS.length ? used : 0));
  }

  get state(): DiskState {
    return this.#state;
  }

  set state(state: DiskState) {
    this.#state = state;
    this.#countSectors();
  }

  get files(): DiskFile[] {
    return this.#state.slots.filter((file) => file !== null);
  }

  get freeSectors(): number {
    return this.#capacity - this.#used.size;
  }

  /** The files that have been written or renamed. */
  get changedFiles(): MediaFile[] {
    return this.files
      .filter(({ id, name, written }) => written || name !== this.#originals[id].name)
      .map((file) => ({ name: file.name, bytes: Uint8Array.from(this.bytesOf(file)), locked: file.locked }));
  }

  fileWithId(id: number): DiskFile | undefined {
    return this.#state.slots.find((file) => file?.id === id) ?? undefined;
  }

  bytesOf(file: DiskFile): ArrayLike<number> {
    return file.written ?? this.#originals[file.id].bytes;
  }

  damageOf(file: DiskFile): string | undefined {
    return file.written ? undefined : this.#originals[file.id].damage;
  }

  /** The file's contents, to be changed. */
  edit(file: DiskFile): number[] {
    file.written ??= Array.from(this.bytesOf(file));
    return file.written;
  }

  matching(pattern: FilePattern): DiskFile[] {
    const exact = this.files.filter(({ name }) => name.toUpperCase() === pattern.text);
    return exact.length > 0 ? exact : this.files.filter(({ name }) => matches(pattern, name));
  }

  /** At least one file. */
  find(pattern: FilePattern): DiskFile[] {
    const files = this.matching(pattern);
    if (files.length === 0)
      throw new AtariError(FILE_NOT_FOUND, `there is no file ${quoted(pattern.text)} on the disk`);
    return files;
  }

  create(name: string): DiskFile {
    const { slots } = this.#state;
    const gap = slots.indexOf(null);
    const room = DIRECTORY_ENTRIES + (this.#originals.length > DIRECTORY_ENTRIES ? this.#originals.length : 0);
    if (gap < 0 && slots.length >= room) throw new AtariError(DIRECTORY_FULL, `the disk holds only ${room} files`);
    const file = { id: this.#state.nextId++, name, locked: false, sectors: [], written: [] };
    this.extend(file);
    slots[gap < 0 ? slots.length : gap] = file;
    return file;
  }

  /** Adds an empty sector. */
  extend(file: DiskFile): void {
    if (this.freeSectors <= 0) throw new AtariError(DISK_FULL, `all ${this.#capacity} sectors of the disk are in use`);
    file.sectors.push({ number: this.#takeSector(), bytes: 0 });
  }

  remove(file: DiskFile): void {
    checkUnlocked(file);
    this.#state.slots[this.#state.slots.indexOf(file)] = null;
    this.#countSectors();
  }

  format(): void {
    this.state = { ...this.#state, slots: [] };
  }

  /** Gives a loose file the sectors that DOS would have given it. */
  #layOut(file: DiskFile): void {
    let left = this.bytesOf(file).length;
    do {
      file.sectors.push({ number: this.#takeSector(), bytes: Math.min(left, this.sectorBytes) });
      left -= this.sectorBytes;
    } while (left > 0);
  }

  #takeSector(): number {
    let number = this.#searchFrom;
    while (this.#used.has(number) || isVtocOrDirectory(number)) number++;
    this.#used.add(number);
    this.#searchFrom = number;
    return number;
  }

  #countSectors(): void {
    this.#used = new Set(this.files.flatMap(({ sectors }) => sectors.map(({ number }) => number)));
    this.#searchFrom = FIRST_DATA_SECTOR;
  }
}

export function checkUnlocked(file: DiskFile): void {
  if (file.locked) throw new AtariError(FILE_LOCKED, `${quoted(file.name)} is locked`);
}
