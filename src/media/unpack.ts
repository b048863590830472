/** What zip and gzip share: inflating within a limit, and the checksum that fflate leaves unchecked. */

import { InputError } from '../input/errors.js';
import { piecesOf } from './bytes.js';

const MOST_UNPACKED_MEBIBYTES: number = 32;
/** Deflate grows a thousandfold at most, so one step cannot go far past the limit. */
const STEP_BYTES = 8192;
const CRC_POLYNOMIAL = 0xedb88320;
const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? (value >>> 1) ^ CRC_POLYNOMIAL : value >>> 1;
  return value;
});

/** One allowance serves an archive and all the archives in it. */
export class UnpackBudget {
  #bytesLeft = MOST_UNPACKED_MEBIBYTES * 2 ** 20;

  spend(bytes: number): void {
    this.#bytesLeft -= bytes;
    if (this.#bytesLeft < 0) {
      throw new InputError(
        `this archive unpacks to more than the limit of ${MOST_UNPACKED_MEBIBYTES} MiB: take out the image you want`,
      );
    }
  }
}

/** Stops quietly at bad data, as the caller's checksum tells whether what came out is whole. */
export function feed(stream: { push(piece: Uint8Array, isLast: boolean): void }, packed: Uint8Array): void {
  const pieces = piecesOf(packed, STEP_BYTES);
  try {
    for (const piece of pieces) stream.push(piece, piece === pieces.at(-1));
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
}

export function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}
