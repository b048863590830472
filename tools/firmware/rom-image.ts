/** Lays assembled segments out as a ROM image, and writes one as source. */

import { formatAddress } from '../../src/input/numbers.js';
import type { Segment } from '../rom/dasm.js';

const JAM = 0x02;
const LINE = /.{1,112}/g;

/** What no segment fills is JAM, so that a stray jump stops there. */
export function romImage(segments: readonly Segment[], start: number, size: number): Uint8Array {
  const image = new Uint8Array(size).fill(JAM);
  let end = start;
  for (const { address, bytes } of [...segments].sort((a, b) => a.address - b.address)) {
    if (bytes.length === 0) continue;
    if (address < end) throw new Error(`code runs into ${formatAddress(address)}, up to ${formatAddress(end - 1)}`);
    image.set(bytes, address - start);
    end = address + bytes.length;
  }
  return image;
}

/** An expression for a string of base 64. */
export function base64Source(bytes: Uint8Array): string {
  const lines = Buffer.from(bytes).toString('base64').match(LINE) ?? [];
  return `[\n${lines.map((line) => `  '${line}',\n`).join('')}].join('')`;
}
