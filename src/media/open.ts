/** Opens whatever a user brings as files, telling its format by content and looking inside zip and gzip files. */

import { InputError } from '../input/errors.js';
import { unwrap } from './archive.js';
import { isAtx } from './atx.js';
import { isDcm, readDcm } from './dcm.js';
import { isAtr } from './disk.js';
import { readAtx } from './disk-medium.js';
import { foreignFormat } from './foreign.js';
import { looseFiles } from './loose-files.js';
import { baseName, safeName } from './names.js';
import { isXfd, readAtr, readXfd } from './read-disk.js';
import { isCas, readCas } from './tape.js';
import type { Volume } from './volume.js';

/** `member` picks one image from a zip that holds several. */
export function openVolume(bytes: Uint8Array, name: string, member: string = ''): Volume {
  return unwrap(bytes, name, member, { isImage: isVolumeImage, file: openFile, looseFiles });
}

export function isVolumeImage(bytes: Uint8Array): boolean {
  return imageReader(bytes) !== undefined;
}

function openFile(bytes: Uint8Array, name: string): Volume {
  const read = imageReader(bytes);
  if (read) return read(bytes);
  const foreign = foreignFormat(bytes);
  if (foreign) throw new InputError(`this is ${foreign}`);
  return { kind: 'file', description: 'single file', files: [{ name: safeName(baseName(name)), bytes }] };
}

function imageReader(bytes: Uint8Array): ((bytes: Uint8Array) => Volume) | undefined {
  if (isAtx(bytes)) return readAtx;
  if (isAtr(bytes)) return readAtr;
  if (isCas(bytes)) return readCas;
  if (isDcm(bytes)) return readDcm;
  return !foreignFormat(bytes) && isXfd(bytes) ? readXfd : undefined;
}
