/** The entries of a zip. The directory is read here because fflate's reader does not give their checksums. */

import { Inflate } from 'fflate';
import { InputError } from '../input/errors.js';
import { decodeText } from '../input/text.js';
import { hasSignature, joined, longAt, wordAt } from './bytes.js';
import { crc32, feed, type UnpackBudget } from './unpack.js';
import { type MediaFile, MOST_FILES } from './volume.js';

export interface ZipEntry {
  /** With `/` between folders, and otherwise as the zip has it: not safe to show or to write to. */
  readonly path: string;
  unpack(allowance: UnpackBudget): Pick<MediaFile, 'bytes' | 'damage'>;
}

const END = { signature: 'PK\x05\x06', count: 10, start: 16, bytes: 22, longestComment: 0xffff } as const;
const LOCAL = { signature: 'PK\x03\x04', nameLength: 26, extraLength: 28, name: 30 } as const;
const CENTRAL = {
  signature: 'PK\x01\x02',
  flags: 8,
  method: 10,
  crc: 16,
  packedSize: 20,
  nameLength: 28,
  extraLength: 30,
  commentLength: 32,
  local: 42,
  name: 46,
} as const;
const STORED = 0;
const DEFLATED = 8;
const ENCRYPTED = 1;
/** Stands for a size that is kept in ZIP64's own field. */
const ZIP64_SIZE = 0xffffffff;

export function isZip(bytes: Uint8Array): boolean {
  return hasSignature(bytes, LOCAL.signature) || hasSignature(bytes, END.signature);
}

export function zipEntries(zip: Uint8Array): ZipEntry[] {
  const end = findEnd(zip);
  const count = wordAt(zip, end + END.count);
  if (count > MOST_FILES) {
    throw new InputError(`this zip has more than the limit of ${MOST_FILES} files: take out the image you want`);
  }
  let at = longAt(zip, end + END.start);
  return Array.from({ length: count }, () => {
    const header = zip.subarray(at);
    if (!hasSignature(header, CENTRAL.signature)) {
      throw new InputError('this zip is damaged, or is a ZIP64: unpack it with another tool');
    }
    const nameEnd = CENTRAL.name + wordAt(header, CENTRAL.nameLength);
    at += nameEnd + wordAt(header, CENTRAL.extraLength) + wordAt(header, CENTRAL.commentLength);
    return {
      path: decodeText(header.subarray(CENTRAL.name, nameEnd)).replaceAll('\\', '/'),
      unpack: (allowance: UnpackBudget) => unpackEntry(zip, header, allowance),
    };
  });
}

function findEnd(zip: Uint8Array): number {
  const last = zip.length - END.bytes;
  for (let at = last; at >= Math.max(0, last - END.longestComment); at--) {
    if (hasSignature(zip, END.signature, at)) return at;
  }
  throw new InputError('this zip is cut short: find a whole copy');
}

function unpackEntry(
  zip: Uint8Array,
  header: Uint8Array,
  allowance: UnpackBudget,
): Pick<MediaFile, 'bytes' | 'damage'> {
  const method = wordAt(header, CENTRAL.method);
  const packedSize = longAt(header, CENTRAL.packedSize);
  const unread = (damage: string): Pick<MediaFile, 'bytes' | 'damage'> => ({ bytes: new Uint8Array(), damage });
  if (wordAt(header, CENTRAL.flags) & ENCRYPTED) return unread('it needs a password');
  if (method !== STORED && method !== DEFLATED) return unread(`it is packed by method ${method}, not by deflate`);
  if (packedSize === ZIP64_SIZE) return unread('it is a ZIP64 entry');
  const local = zip.subarray(longAt(header, CENTRAL.local));
  const start = LOCAL.name + wordAt(local, LOCAL.nameLength) + wordAt(local, LOCAL.extraLength);
  const packed = local.subarray(start, start + packedSize);
  // Entries can share their data, so reading it counts too.
  allowance.spend(packed.length);
  const bytes = method === STORED ? packed : inflate(packed, allowance);
  return crc32(bytes) === longAt(header, CENTRAL.crc)
    ? { bytes }
    : { bytes, damage: 'its checksum in the zip is wrong' };
}

function inflate(packed: Uint8Array, allowance: UnpackBudget): Uint8Array {
  const parts: Uint8Array[] = [];
  const keep = (part: Uint8Array): void => {
    allowance.spend(part.length);
    parts.push(part);
  };
  feed(new Inflate(keep), packed);
  return joined(parts);
}
