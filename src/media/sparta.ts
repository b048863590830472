/** The files of a SpartaDOS disk: versions 1.1, 2 and X, and BW-DOS, which all share one file system. */

import { hasSignature, piecesOf, wordAt } from './bytes.js';
import type { Disk } from './disk.js';
import { isSparta } from './disk-kind.js';
import { checkDiskLimits, DEEPEST_DIRECTORY } from './disk-limits.js';
import { nameAt } from './dos-directory.js';
import { UniqueNames } from './names.js';
import { type MappedFile, readMapped } from './sparta-map.js';
import type { MediaFile, Volume } from './volume.js';

const BOOT = { mainDirectory: 9, freeSectors: 13, version: 32 } as const;
const VERSIONS: Readonly<Record<number, string>> = { 17: 'SpartaDOS 1.1', 32: 'SpartaDOS 2', 33: 'SpartaDOS X' };
/** A directory is a file of these. Its first describes the directory itself, and has the parent's map in `map`. */
const ENTRY = { bytes: 23, status: 0, map: 1, length: 3, name: 6 } as const;
const STATUS = { locked: 0x01, inUse: 0x08, deleted: 0x10, directory: 0x20, openForOutput: 0x80 } as const;
/** SpartaDOS X's own limit. */
const LONGEST_DIRECTORY = 0x8000;

const lengthIn = (entry: Uint8Array): number => wordAt(entry, ENTRY.length) + 0x10000 * entry[ENTRY.length + 2];

export class SpartaDisk {
  readonly #disk: Disk;
  readonly #files: MediaFile[] = [];
  readonly #notes: string[] = [];
  readonly #directoriesSeen = new Set<number>();
  readonly #hasMainDirectory: boolean;
  #sectorsRead = 0;

  constructor(disk: Disk) {
    this.#disk = disk;
    const map = wordAt(disk.boot, BOOT.mainDirectory);
    this.#hasMainDirectory = isSparta(disk) && this.#isMainDirectory(map);
    if (this.#hasMainDirectory) this.#readFolder(map, []);
  }

  /** 0 if this is no SpartaDOS disk. A main directory counts for more than a file's bytes that look like DOS 2's VTOC. */
  get evidence(): number {
    return this.#hasMainDirectory ? this.#files.filter(({ damage }) => !damage).length + 2 : 0;
  }

  volume(format: string): Volume {
    const { sectorCount, sectorBytes, boot } = this.#disk;
    const dos = VERSIONS[boot[BOOT.version]] ?? 'SpartaDOS';
    return {
      kind: 'disk',
      description: `${format}, ${sectorCount} sectors of ${sectorBytes} bytes, ${dos}`,
      files: this.#files,
      freeSectors: wordAt(boot, BOOT.freeSectors),
      notes: this.#notes,
    };
  }

  #isMainDirectory(map: number): boolean {
    const { bytes: header, damage } = this.#read(map, ENTRY.bytes);
    if (damage) return false;
    const length = lengthIn(header);
    const hasWholeEntries = length > 0 && length % ENTRY.bytes === 0;
    return hasSignature(header, 'MAIN', ENTRY.name) || (hasWholeEntries && wordAt(header, ENTRY.map) === 0);
  }

  #read(map: number, length: number): MappedFile {
    const file = readMapped(this.#disk, map, length);
    this.#sectorsRead += file.sectorsRead;
    return file;
  }

  /** Its length is taken from its own first entry, as the copy in its parent is not kept up. */
  #entriesOf(map: number, title: string): Uint8Array[] {
    const header = this.#read(map, ENTRY.bytes);
    const isAstray = header.damage !== undefined || this.#directoriesSeen.has(map);
    this.#directoriesSeen.add(map);
    if (isAstray || lengthIn(header.bytes) < ENTRY.bytes) {
      this.#notes.push(`${title} is damaged and is left out`);
      return [];
    }
    const { bytes, damage } = this.#read(map, Math.min(lengthIn(header.bytes), LONGEST_DIRECTORY));
    const entries = piecesOf(bytes, ENTRY.bytes).filter(({ length }, index) => index > 0 && length === ENTRY.bytes);
    const end = entries.findIndex((entry) => entry[ENTRY.status] === 0);
    if (end >= 0) return entries.slice(0, end);
    if (damage) this.#notes.push(`${title} is damaged, so files may be missing: ${damage}`);
    return entries;
  }

  #readFolder(map: number, folders: readonly string[]): void {
    const title = folders.length > 0 ? `the directory ${folders.join('/')}` : 'the main directory';
    if (folders.length > DEEPEST_DIRECTORY) {
      this.#notes.push(`${title} is more than ${DEEPEST_DIRECTORY} deep and is left out`);
      return;
    }
    const names = new UniqueNames();
    for (const entry of this.#entriesOf(map, title)) {
      const status = entry[ENTRY.status];
      if (status & STATUS.deleted || !(status & STATUS.inUse)) continue;
      checkDiskLimits(this.#files.length + this.#notes.length, this.#sectorsRead);
      const path = [...folders, names.claim(nameAt(entry, ENTRY.name))];
      if (status & STATUS.directory) this.#readFolder(wordAt(entry, ENTRY.map), path);
      else if (status & STATUS.openForOutput) this.#notes.push(`${path.join('/')} was never closed, so it is left out`);
      else this.#readFile(entry, path.join('/'));
    }
  }

  #readFile(entry: Uint8Array, name: string): void {
    const { bytes, damage, hasGaps } = this.#read(wordAt(entry, ENTRY.map), lengthIn(entry));
    this.#files.push({
      name,
      locked: (entry[ENTRY.status] & STATUS.locked) !== 0,
      bytes,
      ...(damage ? { damage } : {}),
    });
    if (hasGaps && !damage) this.#notes.push(`${name} has parts that were never written, which are given as zeros`);
  }
}
