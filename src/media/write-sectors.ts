/** Any disk as an ATR image, sector for sector. */

import { textBytes, wordBytes } from './bytes.js';
import { ATR_HEADER_BYTES, ATR_SIGNATURE, PARAGRAPH_BYTES, sectorLength } from './disk.js';
import type { DiskMedium } from './medium.js';

/** An ATR cannot say that a sector is missing, so such a one is blank. */
export function atrOf(disk: DiskMedium): Uint8Array {
  const { sectorBytes, sectorCount } = disk;
  const lengths = Array.from({ length: sectorCount }, (_, index) => sectorLength(sectorBytes, index + 1));
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const image = new Uint8Array(ATR_HEADER_BYTES + total);
  const paragraphs = total / PARAGRAPH_BYTES;
  image.set([
    ...textBytes(ATR_SIGNATURE),
    ...wordBytes(paragraphs & 0xffff),
    ...wordBytes(sectorBytes),
    paragraphs >> 16,
  ]);
  let at = ATR_HEADER_BYTES;
  for (const [index, length] of lengths.entries()) {
    image.set(disk.sector(index + 1)?.subarray(0, length) ?? [], at);
    at += length;
  }
  return image;
}
