/** XEX executables: segments, each of them a first address, a last address and the bytes between. */

import { hasSignature, wordAt } from './bytes.js';
import type { ExecutableMedium, Segment } from './medium.js';

/** Begins the file, and may stand before any segment, since files are often joined end to end. */
const MARK = '\xff\xff';
const HEADER_BYTES = 4;

/** Loads as much as DOS would before it met an error. `notes` says what was left. */
export function openExecutable(bytes: Uint8Array): (ExecutableMedium & { readonly notes: string[] }) | undefined {
  if (!hasSignature(bytes, MARK)) return undefined;
  const segments: Segment[] = [];
  const notes: string[] = [];
  const paddingAt = startOfPadding(bytes);
  for (let at = 0; at < bytes.length; ) {
    if (hasSignature(bytes, MARK, at)) {
      at += MARK.length;
      continue;
    }
    const address = wordAt(bytes, at);
    const length = wordAt(bytes, at + 2) - address + 1;
    const data = bytes.subarray(at + HEADER_BYTES, at + HEADER_BYTES + Math.max(0, length));
    if (data.length === 0 || at >= paddingAt) {
      notes.push(`bytes after the last segment are left out: ${bytes.length - at}`);
      break;
    }
    if (data.length < length) notes.push(`the last segment is cut short, at ${data.length} of ${length} bytes`);
    segments.push({ address, bytes: data });
    at += HEADER_BYTES + length;
  }
  if (segments.length === 0) return undefined;
  return { kind: 'executable', description: 'XEX executable', segments, notes };
}

/** File transfers fill the last block with one value, which would read as segments of one byte. */
function startOfPadding(bytes: Uint8Array): number {
  return bytes.findLastIndex((byte) => byte !== bytes.at(-1)) + 1;
}
