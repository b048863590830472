/** Reads a file in pieces that end where lines do, so that reading can begin again at any of them. */

import { readBlob } from '../../file-bytes.js';

const PIECE_BYTES = 256 * 1024;
const LINE_ENDS: readonly number[] = [10, 13];

/** A line longer than a piece comes in several, of which only the last `endsLine`. */
export async function readPiece(
  file: Blob,
  start: number,
  encoding: string,
): Promise<{ bytes: Uint8Array; endsLine: boolean }> {
  const bytes = await readBlob(file.slice(start, start + PIECE_BYTES));
  if (start + bytes.length === file.size) return { bytes, endsLine: true };
  const width = encoding === 'utf-8' ? 1 : 2;
  const view = new DataView(bytes.buffer);
  for (let end = bytes.length; end >= width; end -= width) {
    const code = width === 1 ? bytes[end - 1] : view.getUint16(end - 2, encoding === 'utf-16le');
    if (LINE_ENDS.includes(code)) return { bytes: bytes.subarray(0, end), endsLine: true };
  }
  return { bytes, endsLine: false };
}
