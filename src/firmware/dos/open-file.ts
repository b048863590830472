/** Reading, writing and seeking in a file on the disk, sector by sector as DOS 2 does. */

import { printable, quoted } from '../../input/text.js';
import { IS_LAST } from '../cio/handler-tables.js';
import { READ, WRITE } from '../cio/iocb.js';
import * as status from '../cio/status.js';
import { AtariError } from '../errors.js';
import type { DiskFile, FileStore } from './file-store.js';

export interface FileCursor {
  readonly fileId: number;
  readonly mode: number;
  /** Which of the file's sectors it is in. It stays at the end of one until a byte of the next is needed. */
  sector: number;
  /** The offset in the file at which that sector starts, and the offset within it. */
  sectorStart: number;
  byte: number;
}

export class OpenFile {
  readonly #disk: FileStore;
  readonly #file: DiskFile;
  readonly #cursor: FileCursor;

  constructor(disk: FileStore, cursor: FileCursor) {
    const file = disk.fileWithId(cursor.fileId);
    if (!file) throw new AtariError(status.WRONG_FILE_NUMBER, 'the file was deleted or replaced while it was open');
    this.#disk = disk;
    this.#file = file;
    this.#cursor = cursor;
  }

  get(): number {
    const bytes = this.#disk.bytesOf(this.#file);
    const offset = this.#takeExisting();
    const isLast = offset === bytes.length - 1 && !this.#disk.damageOf(this.#file);
    return bytes[offset] | (isLast ? IS_LAST : 0);
  }

  put(byte: number): void {
    const cursor = this.#cursor;
    if ((cursor.mode & WRITE) === 0) throw new AtariError(status.READ_ONLY, 'the file is not open for writing');
    // An update changes bytes, but cannot make the file longer.
    const offset = cursor.mode & READ ? this.#takeExisting() : this.#takeNew();
    this.#disk.edit(this.#file)[offset] = byte;
  }

  note(): { sector: number; byte: number } {
    return { sector: this.#file.sectors[this.#cursor.sector].number, byte: this.#cursor.byte };
  }

  point(sector: number, byte: number): void {
    const { sectors, name } = this.#file;
    const index = sectors.findIndex(({ number }) => number === sector);
    if ((this.#cursor.mode & READ) === 0) throw new AtariError(status.BAD_POINT, 'POINT needs mode 4 or 12');
    if (index < 0) throw new AtariError(status.WRONG_FILE_NUMBER, `sector ${sector} is not part of ${quoted(name)}`);
    if (byte > this.#disk.sectorBytes) throw new AtariError(status.BAD_POINT_BYTE, `a sector has no byte ${byte}`);
    const sectorStart = sectors.slice(0, index).reduce((total, { bytes }) => total + bytes, 0);
    Object.assign(this.#cursor, { sector: index, sectorStart, byte });
  }

  /** Moves to a new sector at the end of the file. */
  startSector(): void {
    this.#disk.extend(this.#file);
    const sectorStart = this.#disk.bytesOf(this.#file).length;
    Object.assign(this.#cursor, { sector: this.#file.sectors.length - 1, sectorStart, byte: 0 });
  }

  /** Steps over the next byte of the file, and gives its offset. */
  #takeExisting(): number {
    const cursor = this.#cursor;
    const { sectors } = this.#file;
    while (cursor.byte >= sectors[cursor.sector].bytes) {
      if (cursor.sector === sectors.length - 1) throw this.#endOfFile();
      cursor.sectorStart += sectors[cursor.sector++].bytes;
      cursor.byte = 0;
    }
    return cursor.sectorStart + cursor.byte++;
  }

  /** Makes the file a byte longer, and gives that byte's offset. */
  #takeNew(): number {
    const cursor = this.#cursor;
    const { sectors } = this.#file;
    if (cursor.byte >= this.#disk.sectorBytes || cursor.sector < sectors.length - 1) this.startSector();
    sectors[cursor.sector].bytes++;
    return cursor.sectorStart + cursor.byte++;
  }

  #endOfFile(): AtariError {
    const name = quoted(this.#file.name);
    const damage = this.#disk.damageOf(this.#file);
    if (damage) return new AtariError(status.WRONG_FILE_NUMBER, `${name} is damaged: ${printable(damage)}`);
    return new AtariError(status.END_OF_FILE, `${name} has ended`);
  }
}
