/** Formats that people bring and that hold no files for us to read, each with what to do about it. */

import { hasSignature, wordAt } from './bytes.js';
import { isCartridge } from './cartridge.js';

const RUN = 'with machine code and no BASIC: start it with "tanktics run"';
const UNPACK = 'unpack it, and name the disk or tape image inside';
const RECORDING = 'a sound recording: if it is of a tape, turn it into a CAS file with a8cas-convert or wav2cas';

const SIGNATURES: readonly (readonly [signature: string, at: number, what: string])[] = [
  ['WAVEfmt ', 8, `a WAV file, ${RECORDING}`],
  ['fLaC\0', 0, `a FLAC file, ${RECORDING}`],
  ['Rar!\x1a', 0, `a RAR archive: ${UNPACK}`],
  ['7z\xbc\xaf', 0, `a 7z archive: ${UNPACK}`],
  ['\xfd7zXZ', 0, `an xz archive: ${UNPACK}`],
  ['1AY&SY', 4, `a bzip2 archive: ${UNPACK}`],
  ['ustar\0', 257, `a tar archive: ${UNPACK}`],
  ['ustar  \0', 257, `a tar archive: ${UNPACK}`],
];

const PRO = { highestCountByte: 7, marks: ['P2', 'P3'], markAt: 2 };

/** Says what the bytes are and what to do, if they are in such a format. */
export function foreignFormat(bytes: Uint8Array): string | undefined {
  const signed = SIGNATURES.find(([signature, at]) => hasSignature(bytes, signature, at));
  if (signed) return signed[2];
  if (isCartridge(bytes)) return `a cartridge image, ${RUN}`;
  if (isPro(bytes)) return 'a PRO image of a copy-protected disk: look for an ATX or ATR image of it';
  return isXex(bytes) ? `an XEX executable, ${RUN}` : undefined;
}

/** It begins with its count of sectors, high byte first, and then P2 or P3. */
function isPro(bytes: Uint8Array): boolean {
  return (
    wordAt(bytes, 0) > 0 &&
    bytes[0] <= PRO.highestCountByte &&
    PRO.marks.some((mark) => hasSignature(bytes, mark, PRO.markAt))
  );
}

/** $FFFF, then the first segment's first and last address. */
export function isXex(bytes: Uint8Array): boolean {
  return hasSignature(bytes, '\xff\xff') && bytes.length > 6 && wordAt(bytes, 2) <= wordAt(bytes, 4);
}
