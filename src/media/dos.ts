/** The files of an Atari DOS 1, 2.0, 2.5 or MyDOS disk. */

import { isBlank, wordAt } from './bytes.js';
import { BOOT_SECTORS, type Disk, SHORT_SECTOR, STANDARD_SECTORS } from './disk.js';
import { checkDiskLimits, DEEPEST_DIRECTORY } from './disk-limits.js';
import { readChain } from './dos-chain.js';
import { type DirectoryEntry, readDirectory } from './dos-directory.js';
import { DIRECTORY_SECTOR, DOS_2_VERSION, FLAG, VTOC, VTOC_SECTOR } from './dos-layout.js';
import { UniqueNames } from './names.js';
import type { MediaFile, Volume } from './volume.js';

/** MyDOS counts the sectors of its bitmap in the version byte. */
const HIGHEST_VERSION = 35;
const DOS_25 = { totals: [1010, 1011], secondVtoc: 1024, freeAt: 122 };

export class DosDisk {
  readonly #disk: Disk;
  readonly #files: MediaFile[] = [];
  readonly #notes: string[] = [];
  readonly #directoriesSeen = new Set<number>();
  #entryCount = 0;
  #sectorsRead = 0;
  #usesMyDos = false;

  constructor(disk: Disk) {
    this.#disk = disk;
    this.#readFolder(DIRECTORY_SECTOR, []);
  }

  /** 0 if this is no DOS disk. Protected disks spoil the VTOC, so sound files count even without one. */
  get evidence(): number {
    const soundFiles = this.#files.filter(({ damage, bytes }) => !damage && bytes.length > 0).length;
    if (!this.#vtoc) return soundFiles;
    // Boot disks were often written over a freshly formatted one, which leaves an empty directory.
    return this.#entryCount === 0 && this.#holdsData() ? 0 : soundFiles + 1;
  }

  volume(format: string): Volume {
    const { sectorCount, sectorBytes } = this.#disk;
    const vtoc = this.#vtoc;
    const upper = this.#secondVtoc;
    return {
      kind: 'disk',
      description: `${format}, ${sectorCount} sectors of ${sectorBytes} bytes, ${this.#dosName()}`,
      files: this.#files,
      freeSectors: vtoc ? wordAt(vtoc, VTOC.free) + (upper ? wordAt(upper, DOS_25.freeAt) : 0) : 0,
      notes: this.#notes,
    };
  }

  get #vtoc(): Uint8Array | undefined {
    const vtoc = this.#disk.sector(VTOC_SECTOR);
    if (!vtoc || vtoc[VTOC.version] === 0 || vtoc[VTOC.version] > HIGHEST_VERSION) return undefined;
    const total = wordAt(vtoc, VTOC.total);
    const mostSectors = Math.max(this.#disk.sectorCount, ...DOS_25.totals);
    return total >= VTOC_SECTOR / 2 && total <= mostSectors && wordAt(vtoc, VTOC.free) <= total ? vtoc : undefined;
  }

  get #isDos25(): boolean {
    const vtoc = this.#vtoc;
    return vtoc?.[VTOC.version] === DOS_2_VERSION && DOS_25.totals.includes(wordAt(vtoc, VTOC.total));
  }

  get #secondVtoc(): Uint8Array | undefined {
    return this.#isDos25 ? this.#disk.sector(DOS_25.secondVtoc) : undefined;
  }

  #dosName(): string {
    const vtoc = this.#vtoc;
    if (this.#isDos25) return 'DOS 2.5';
    if (this.#usesMyDos || (vtoc && wordAt(vtoc, VTOC.total) > STANDARD_SECTORS)) return 'MyDOS';
    if (vtoc && vtoc[VTOC.version] < DOS_2_VERSION) return 'DOS 1';
    return this.#disk.sectorBytes === SHORT_SECTOR ? 'DOS 2.0S' : 'DOS 2.0D';
  }

  #holdsData(): boolean {
    for (let number = BOOT_SECTORS + 1; number < VTOC_SECTOR / 2; number++) {
      const sector = this.#disk.sector(number);
      if (sector && !isBlank(sector)) return true;
    }
    return false;
  }

  #readFolder(start: number, folders: readonly string[]): void {
    const isAstray = this.#directoriesSeen.has(start) || !this.#disk.sector(start);
    if (isAstray || folders.length > DEEPEST_DIRECTORY) {
      if (folders.length > 0) this.#notes.push(`the directory ${folders.join('/')} is damaged and is left out`);
      return;
    }
    this.#directoriesSeen.add(start);
    const names = new UniqueNames();
    for (const entry of readDirectory(this.#disk, start)) {
      this.#count(entry);
      if (entry.kind === 'deleted') continue;
      if (entry.kind === 'unclosed') {
        this.#notes.push(`${[...folders, entry.name].join('/')} was never closed, so it is left out, as DOS leaves it`);
        continue;
      }
      const path = [...folders, names.claim(entry.name)];
      if (entry.flags & (FLAG.directory | FLAG.longLinks)) this.#usesMyDos = true;
      if (entry.kind === 'directory') this.#readFolder(entry.start, path);
      else this.#readFile(entry, path.join('/'));
    }
  }

  #count({ kind }: DirectoryEntry): void {
    this.#entryCount++;
    if (kind !== 'deleted') checkDiskLimits(this.#files.length + this.#notes.length, this.#sectorsRead);
  }

  #readFile(entry: DirectoryEntry, name: string): void {
    const chain = readChain(this.#disk, entry);
    const { length } = chain.sectors;
    this.#sectorsRead += length;
    this.#files.push({ name, locked: (entry.flags & FLAG.locked) !== 0, ...chain });
    if (!chain.damage && length < entry.sectorCount) {
      this.#notes.push(`${name} ends after ${length} sectors, though the directory says ${entry.sectorCount}`);
    }
  }
}
