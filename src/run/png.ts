/** A picture as an indexed PNG, whose indexes stay the Atari's own colour bytes. */

import { zlibSync } from 'fflate';
import { crc32 } from '../media/unpack.js';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Eight bits to a pixel, indexed; then the only compression and filtering there are, and no interlacing. */
const LAYOUT = [8, 3, 0, 0, 0];

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);
}

function chunk(type: string, data: Iterable<number>): number[] {
  const body = Uint8Array.from([...new TextEncoder().encode(type), ...data]);
  return [...bigEndian(body.length - type.length), ...body, ...bigEndian(crc32(body))];
}

/** `palette` is red, green and blue for each index. */
export function pngFile(pixels: Uint8Array, width: number, palette: Uint8Array): Uint8Array {
  const height = pixels.length / width;
  // Each row begins with its filter, and 0 is none.
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  return Uint8Array.from([
    ...SIGNATURE,
    ...chunk('IHDR', [...bigEndian(width), ...bigEndian(height), ...LAYOUT]),
    ...chunk('PLTE', palette),
    ...chunk('IDAT', zlibSync(rows)),
    ...chunk('IEND', []),
  ]);
}
