/** Gzip files, such as `.atr.gz` and `.atz`. */

import { Gunzip } from 'fflate';
import { InputError } from '../input/errors.js';
import { hasSignature, joined, longAt } from './bytes.js';
import { crc32, feed, type UnpackBudget } from './unpack.js';

const TRAILER_BYTES = 8;
/** Old transfer programs pad a file to a whole block. */
const MOST_PADDING = 1024;

export function isGzip(bytes: Uint8Array): boolean {
  return hasSignature(bytes, '\x1f\x8b');
}

export function gunzip(bytes: Uint8Array, allowance: UnpackBudget): Uint8Array {
  const members: Uint8Array[] = [];
  let parts: Uint8Array[] = [];
  const endMember = (end: number): void => {
    const member = joined(parts);
    if (!hasTrailer(bytes.subarray(0, end), member)) {
      throw new InputError('this gzip file is damaged or cut short: find another copy');
    }
    members.push(member);
    parts = [];
  };
  const stream = new Gunzip((part) => {
    allowance.spend(part.length);
    parts.push(part);
  });
  stream.onmember = (offset) => {
    // Each member costs time even if it is empty.
    allowance.spend(MOST_PADDING * TRAILER_BYTES);
    endMember(offset);
  };
  feed(stream, bytes);
  endMember(bytes.length);
  return joined(members);
}

/**
 * A member ends with its checksum and length. An empty member's are zeros, and must not be confused with zeros in the
 * header or the padding.
 */
function hasTrailer(bytes: Uint8Array, member: Uint8Array): boolean {
  const crc = crc32(member);
  const last = bytes.length - TRAILER_BYTES;
  const first = member.length === 0 ? last : last - MOST_PADDING;
  for (let at = last; at >= Math.max(first, TRAILER_BYTES); at--) {
    if (longAt(bytes, at) === crc && longAt(bytes, at + 4) === member.length) return true;
  }
  return false;
}
