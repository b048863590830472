/** Opens whatever a user brings as something to put into the machine. */

import { InputError } from '../input/errors.js';
import { unwrap } from './archive.js';
import { isCartridge, openCartridge } from './cartridge.js';
import { openDiskMedium } from './disk-medium.js';
import { foreignFormat, isXex } from './foreign.js';
import { looseFiles } from './loose-files.js';
import type { Medium } from './medium.js';
import { isVolumeImage } from './open.js';
import { openTapeMedium } from './tape-medium.js';
import type { MediaFile } from './volume.js';
import { openExecutable } from './xex.js';

/** Tells the format by content, inside zip and gzip files too. `member` picks one image from a zip of several. */
export function openMedium(bytes: Uint8Array, name: string, member: string = ''): Medium {
  return unwrap(bytes, name, member, { isImage: isVolumeImage, standIns, file: openFile, looseFiles: openLoose });
}

/** Beside a BASIC program, machine code is only one of the files that it may load. */
function standIns(files: readonly MediaFile[]): readonly MediaFile[] {
  if (files.some(({ name }) => /\.(bas|lst|ent)$/i.test(name))) return [];
  return files.filter(({ bytes }) => isCartridge(bytes) || isXex(bytes));
}

/** A raw cartridge may begin with any bytes, and an XFD has no mark at all, so the order matters. */
function openFile(image: Uint8Array, name: string): Medium {
  const opened = openCartridge(image) ?? openTapeMedium(image) ?? openDiskMedium(image, name) ?? openExecutable(image);
  // A medium may be an instance of a class, whose methods a copy would lose.
  if (opened) return Object.assign(opened, { name, image });
  const foreign = foreignFormat(image);
  if (foreign) throw new InputError(`this is ${foreign}`);
  if (/\.(rom|car)$/i.test(name)) {
    throw new InputError(
      'this has neither a CAR header nor the size and last six bytes of a cartridge for an Atari computer: is it a 5200 cartridge, or an image for --os?',
    );
  }
  return { kind: 'file', description: 'single file', name, image };
}

function openLoose(files: readonly MediaFile[], image: Uint8Array, name: string): Medium {
  return { kind: 'file', description: looseFiles(files).description, name, image };
}
