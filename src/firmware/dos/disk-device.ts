/** D:, as DOS 2 serves it with one drive. */

import { readWord } from '../../cpu/words.js';
import { quoted } from '../../input/text.js';
import type { Device } from '../cio/handler-tables.js';
import * as io from '../cio/iocb.js';
import * as status from '../cio/status.js';
import { AtariError } from '../errors.js';
import { changeDirectory, listDirectory } from './directory.js';
import { type FilePattern, joinName, parsePattern } from './file-names.js';
import { checkUnlocked, type DiskFile, type FileStore } from './file-store.js';
import { type FileCursor, OpenFile } from './open-file.js';

/** DOS 2.5 adds the second. */
const DIRECTORY_MODES = [6, 7];
const APPEND = 9;
const FILE_MODES = [io.READ, io.WRITE, APPEND, io.READ | io.WRITE];

/** By channel: a place in a file, or what is left of a directory listing. */
export type DiskChannels = Record<number, FileCursor | number[] | undefined>;

export class DiskDevice implements Device {
  channels: DiskChannels = {};
  readonly #noteActivity: () => void;
  readonly #memory: Uint8Array;
  readonly #mount: () => FileStore;

  constructor(memory: Uint8Array, mount: () => FileStore, noteActivity: () => void) {
    this.#memory = memory;
    this.#noteActivity = noteActivity;
    this.#mount = mount;
  }

  get #disk(): FileStore {
    return this.#mount();
  }

  open(channel: number): void {
    const mode = this.#memory[io.ZIOCB + io.ICAX1];
    const pattern = parsePattern(this.#askDrive());
    if (DIRECTORY_MODES.includes(mode)) {
      this.channels[channel] = listDirectory(this.#disk, pattern);
      return;
    }
    if (!FILE_MODES.includes(mode)) throw new AtariError(status.BAD_DISK_COMMAND, `D: has no mode ${mode}`);
    const file = mode === io.WRITE ? this.#replace(pattern) : this.#disk.find(pattern)[0];
    if (mode & io.WRITE) checkUnlocked(file);
    const cursor = { fileId: file.id, mode, sector: 0, sectorStart: 0, byte: 0 };
    if (mode === APPEND) new OpenFile(this.#disk, cursor).startSector();
    this.channels[channel] = cursor;
  }

  close(channel: number): void {
    this.channels[channel] = undefined;
  }

  get(channel: number): number {
    this.#noteActivity();
    const listing = this.channels[channel];
    const byte = Array.isArray(listing) ? listing.shift() : this.#fileOn(channel).get();
    if (byte === undefined) throw new AtariError(status.END_OF_FILE, 'the directory has ended');
    return byte;
  }

  put(channel: number, byte: number): void {
    if (Array.isArray(this.channels[channel])) throw new AtariError(status.READ_ONLY, 'a directory cannot be written');
    this.#noteActivity();
    this.#fileOn(channel).put(byte);
  }

  /** On a closed channel, says whether the named file is there and unlocked. */
  status(channel: number): void {
    if (!this.channels[channel]) checkUnlocked(this.#disk.find(parsePattern(this.#askDrive()))[0]);
  }

  special(channel: number): void {
    const memory = this.#memory;
    const command = memory[io.ZIOCB + io.ICCOM];
    const iocb = io.iocbOf(channel);
    if (command === io.POINT) this.#fileOn(channel).point(readWord(memory, iocb + io.ICAX3), memory[iocb + io.ICAX5]);
    else if (command === io.NOTE) {
      const { sector, byte } = this.#fileOn(channel).note();
      memory.set([sector, sector >> 8, byte], iocb + io.ICAX3);
    } else changeDirectory(this.#disk, command, this.#askDrive());
  }

  #replace(pattern: FilePattern): DiskFile {
    const old = this.#disk.matching(pattern).at(0);
    if (old) this.#disk.remove(old);
    else if (!/^[A-Z][^?]*$/.test(pattern.field)) {
      throw new AtariError(status.BAD_FILE_NAME, `a new file cannot be called ${quoted(pattern.text)}`);
    }
    return this.#disk.create(old?.name ?? joinName(pattern));
  }

  /** Checks the drive, and gives the name that follows "D:". */
  #askDrive(): string {
    const drive = this.#memory[io.ZIOCB + io.ICDNO];
    this.#noteActivity();
    if (drive !== 1) throw new AtariError(status.TIMEOUT, `there is no drive ${drive}: the disk is in drive 1`);
    const name = io.nameInBuffer(this.#memory);
    const device = /^..?:/s.exec(name);
    if (!device) throw new AtariError(status.BAD_FILE_NAME, `${quoted(name)} has no colon after its device`);
    return name.slice(device[0].length);
  }

  #fileOn(channel: number): OpenFile {
    const cursor = this.channels[channel];
    if (cursor && !Array.isArray(cursor)) return new OpenFile(this.#disk, cursor);
    throw new AtariError(status.NOT_OPEN, `no file is open on channel ${channel}`);
  }
}
