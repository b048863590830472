/** Reads a user's files, as far as they can be taken without asking them anything. */

import { zipSync } from 'fflate';
import { InputError } from '../../input/errors.js';
import { LARGEST_INPUT, LARGEST_RUN_FILE, overLimit } from '../../input/sizes.js';
import { decodeText, printable, within } from '../../input/text.js';
import { hasSignature } from '../../media/bytes.js';
import type { Medium } from '../../media/medium.js';
import { openMedium } from '../../media/open-medium.js';
import type { MediaFile } from '../../media/volume.js';
import { isZip, zipEntries } from '../../media/zip.js';
import { readBlob } from '../file-bytes.js';
import { DEMO_LISTING } from './demo.generated.js';
import { type Launch, launchOf, resumedLaunch, unlessUnclear } from './launch.js';

const OPENING_BYTES = 64;
const IMAGE_NAME = /^(?!__MACOSX\/).*\.(atr|atx|xfd|dcm|cas|xex|com|exe|car|rom|bin|zip|gz)$/i;
const OWN_DISK = 'tanktics.atr';
const DRIVES = 4;
const PICTURES = Object.entries({ PNG: '\x89PNG', JPEG: '\xff\xd8\xff', GIF: 'GIF8' });

/** Errors name the file. */
export async function readFile(file: File, limit: number = LARGEST_INPUT): Promise<MediaFile> {
  if (file.size > limit) throw new InputError(`${printable(file.name)}: it is ${overLimit(limit)}`);
  return { name: file.name, bytes: await readBlob(file) };
}

/** `image` is one of those in a zip. */
export function openImage(file: MediaFile, image?: string): Launch {
  const { name, bytes } = file;
  return within(name, () => {
    const [picture] = PICTURES.find(([, signature]) => hasSignature(bytes, signature)) ?? [];
    if (picture) throw new InputError(`this is a ${picture} picture, which an Atari cannot run`);
    const images = (isZip(bytes) ? zipEntries(bytes) : [])
      .map(({ path }) => path)
      .filter((path) => IMAGE_NAME.test(path));
    const medium = unlessUnclear(image ? 1 : images.length, () => openMedium(bytes, name, image));
    const archive = medium && !image ? undefined : { file, images, image };
    return { ...launchOf(medium, image ?? name), archive };
  });
}

export function openDisk({ name, bytes }: MediaFile): Medium {
  const medium = within(name, () => openMedium(bytes, name));
  if (medium.kind !== 'disk')
    throw new InputError(`${printable(name)} is not a disk image, so it cannot go in a drive`);
  return medium;
}

/** Disks fill the drives in the order of their names. Anything else is taken as a zip of it all would be. */
function openSeveral(files: readonly MediaFile[]): Launch {
  const sorted = files.toSorted((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
  const disks = sorted.flatMap((file) => unlessUnclear(files.length, () => openDisk(file)) ?? []);
  if (disks.length === files.length && disks.length <= DRIVES) {
    return { ...launchOf(disks[0], disks[0].name), disks: disks.slice(1) };
  }
  const bytes = zipSync(Object.fromEntries(sorted.map((file) => [file.name, file.bytes])), { level: 0 });
  const launch = openImage({ name: `${files.length} files`, bytes });
  const { medium } = launch;
  return medium?.kind === 'file' ? { ...launch, medium: { ...medium, description: 'as one drive' } } : launch;
}

/** Throws an InputError that says what is wrong with them. */
export async function openFiles(files: readonly File[]): Promise<Launch> {
  if (files.length > 1) {
    const size = files.reduce((sum, file) => sum + file.size, 0);
    if (size > LARGEST_INPUT) throw new InputError(`together these files are ${overLimit(LARGEST_INPUT)}`);
    return openSeveral(await Promise.all(files.map((file) => readFile(file))));
  }
  const isJson = /^\s*\{\s*"/.test(decodeText(await readBlob(files[0].slice(0, OPENING_BYTES))));
  const file = await readFile(files[0], isJson ? LARGEST_RUN_FILE : LARGEST_INPUT);
  return isJson ? within(file.name, () => resumedLaunch(decodeText(file.bytes), file.name)) : openImage(file);
}

export async function reconstructionDisk(): Promise<Launch> {
  const { exportFiles } = await import('../../tanktics/export/export.js');
  return openImage({ name: OWN_DISK, bytes: exportFiles()[OWN_DISK] });
}

export function demonstration(): Launch {
  return openImage({ name: 'sunset.lst', bytes: new TextEncoder().encode(DEMO_LISTING) });
}
