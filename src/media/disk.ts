/** A disk as numbered sectors, and the ways in which ATR and XFD images lay them out. */

import { InputError } from '../input/errors.js';
import { hasSignature, isBlank, wordAt } from './bytes.js';

export const SHORT_SECTOR: number = 128;
export const LONG_SECTOR: number = 256;
export const BOOT_SECTORS: number = 3;
export const STANDARD_SECTORS: number = 720;
export const ENHANCED_SECTORS: number = 1040;
export const ATR_SIGNATURE: string = '\x96\x02';
export const ATR_HEADER_BYTES: number = 16;
/** The unit of the size in an ATR's header. */
export const PARAGRAPH_BYTES: number = 16;

const ATR_FIELDS = { paragraphs: 2, sectorBytes: 4, paragraphsHigh: 6 } as const;
const HARD_DISK_SECTOR = 512;

export class Disk {
  readonly sectorBytes: number;
  /** As many as the image says it has. The last of them may be missing. */
  readonly sectorCount: number;
  readonly isCut: boolean;
  /** Sectors that the drive could not find when the image was made. They are given as zeros. */
  readonly unreadable: Set<number> = new Set();
  readonly #data: Uint8Array;
  /** How many bytes earlier the later sectors lie when the image's boot sectors are short. */
  readonly #shortBootOffset: number;

  constructor(data: Uint8Array, sectorBytes: number, hasShortBoot: boolean, statedBytes: number = data.length) {
    this.#data = data;
    this.#shortBootOffset = hasShortBoot ? BOOT_SECTORS * (sectorBytes - SHORT_SECTOR) : 0;
    this.sectorBytes = sectorBytes;
    this.sectorCount = Math.floor((Math.max(statedBytes, data.length) + this.#shortBootOffset) / sectorBytes);
    this.isCut = data.length < statedBytes;
  }

  /** The first boot sector, which every layout puts first. */
  get boot(): Uint8Array {
    return this.#data.subarray(0, SHORT_SECTOR);
  }

  /** Whether the image reaches to the end of a sector. */
  holds(number: number): boolean {
    return number <= BOOT_SECTORS ? number * SHORT_SECTOR <= this.#data.length : this.sector(number) !== undefined;
  }

  /** A sector after the boot sectors, if the image holds all of it. */
  sector(number: number): Uint8Array | undefined {
    const end = number * this.sectorBytes - this.#shortBootOffset;
    if (number <= BOOT_SECTORS || end > this.#data.length) return undefined;
    return this.#data.subarray(end - this.sectorBytes, end);
  }

  /** Any sector, as a drive would send it. What the image lacks of it is zeros. */
  paddedSector(number: number): Uint8Array {
    const length = sectorLength(this.sectorBytes, number);
    const isPacked = number <= BOOT_SECTORS && this.#hasPackedBoot();
    const start = isPacked ? (number - 1) * SHORT_SECTOR : (number - 1) * this.sectorBytes - this.#shortBootOffset;
    const sector = new Uint8Array(length);
    sector.set(this.#data.subarray(start, start + length));
    return sector;
  }

  /** SIO2PC's layout is told by a second sector where the padded one has padding, and a gap after the third. */
  #hasPackedBoot(): boolean {
    if (this.#shortBootOffset > 0) return true;
    if (this.sectorBytes !== LONG_SECTOR) return false;
    const gap = this.#data.subarray(BOOT_SECTORS * SHORT_SECTOR, BOOT_SECTORS * LONG_SECTOR);
    return isBlank(gap) && this.#data.subarray(SHORT_SECTOR, LONG_SECTOR).some((byte) => byte !== (gap[0] ?? 0));
  }
}

/** A double-density drive sends only half of a boot sector. */
export function sectorLength(sectorBytes: number, number: number): number {
  return sectorBytes === LONG_SECTOR && number <= BOOT_SECTORS ? SHORT_SECTOR : sectorBytes;
}

export function isAtr(bytes: Uint8Array): boolean {
  return hasSignature(bytes, ATR_SIGNATURE);
}

/** The possible layouts of an ATR, likeliest first. Its header is too often wrong to be trusted. */
export function atrLayouts(bytes: Uint8Array): Disk[] {
  if (bytes.length < ATR_HEADER_BYTES + SHORT_SECTOR) {
    throw new InputError('this ATR image is cut short before its first sector: find a whole copy');
  }
  const data = bytes.subarray(ATR_HEADER_BYTES);
  const sectorBytes = wordAt(bytes, ATR_FIELDS.sectorBytes);
  const stated = PARAGRAPH_BYTES * (wordAt(bytes, ATR_FIELDS.paragraphs) + 0x10000 * bytes[ATR_FIELDS.paragraphsHigh]);
  if (sectorBytes === LONG_SECTOR) return longLayouts(data, stated);
  if (sectorBytes === SHORT_SECTOR || sectorBytes === HARD_DISK_SECTOR) {
    return [new Disk(data, sectorBytes, false, stated)];
  }
  throw new InputError(`this ATR image claims sectors of ${sectorBytes} bytes, not 128, 256 or 512: find another copy`);
}

export function xfdLayouts(bytes: Uint8Array): Disk[] {
  const short = new Disk(bytes, SHORT_SECTOR, false);
  const long = longLayouts(bytes, bytes.length);
  return short.sectorCount > ENHANCED_SECTORS ? [...long, short] : [short, ...long];
}

export function hasStandardSize({ sectorCount, sectorBytes }: Disk): boolean {
  return sectorCount === STANDARD_SECTORS || (sectorCount === ENHANCED_SECTORS && sectorBytes === SHORT_SECTOR);
}

/** Padded boot sectors and SIO2PC's (three short ones, then a gap) both leave sector 4 at offset 768. */
function longLayouts(data: Uint8Array, statedBytes: number): Disk[] {
  const looksShort = data.length % LONG_SECTOR !== 0;
  return [looksShort, !looksShort].map((hasShortBoot) => new Disk(data, LONG_SECTOR, hasShortBoot, statedBytes));
}
