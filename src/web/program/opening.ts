/** Reads a user's file, as far as it can be taken without asking them anything. */

import { programKind } from '../../basic/text/index.js';
import { InputError } from '../../input/errors.js';
import { LARGEST_INPUT, LARGEST_RUN_FILE, overLimit } from '../../input/sizes.js';
import { decodeText, within } from '../../input/text.js';
import { openVolume } from '../../media/open.js';
import type { Volume } from '../../media/volume.js';
import { isZip, zipEntries } from '../../media/zip.js';
import type { Runner } from '../../run/runner.js';
import { resumeRun, startRun } from '../../run/start-run.js';
import { readBlob } from '../file-bytes.js';

export interface OpenedMedium {
  readonly file: File;
  /** Those in a zip that holds several, and the one that has been picked. */
  readonly images: readonly string[];
  readonly image?: string;
  readonly volume?: Volume;
  /** D: for a loose program that was suspended by the command line. */
  readonly disk?: Volume;
  readonly programs: ReadonlySet<string>;
}

/** There is no run yet if the user has to pick an image or a program. */
export interface Opened {
  readonly medium: OpenedMedium;
  readonly run?: Runner;
}

const OPENING_BYTES = 64;
const IMAGE_NAME = /^(?!__MACOSX\/).*\.(atr|xfd|dcm|cas|zip|gz)$/i;
const OWN_DISK = 'tanktics.atr';

function programsOn({ files }: Volume): Set<string> {
  return new Set(files.filter(({ bytes }) => programKind(bytes) !== undefined).map(({ name }) => name));
}

/** If there are several `choices`, input that cannot be opened unaided is left for the user to pick from. */
function unlessUnclear<Result>(choices: number, open: () => Result): Result | undefined {
  try {
    return open();
  } catch (error) {
    if (error instanceof InputError && choices > 1) return undefined;
    throw error;
  }
}

function openMedium(file: File, bytes: Uint8Array, image: string | undefined): Opened {
  const paths = isZip(bytes) ? zipEntries(bytes).map(({ path }) => path) : [];
  const images = paths.filter((path) => IMAGE_NAME.test(path));
  const volume = unlessUnclear(image ? 1 : images.length, () => openVolume(bytes, file.name, image));
  if (!volume) return { medium: { file, images, programs: new Set() } };
  const programs = programsOn(volume);
  const run = unlessUnclear(programs.size, () => startRun(volume));
  return { medium: { file, images: image ? images : [], image, volume, programs }, run };
}

function openSuspended(file: File, bytes: Uint8Array): Opened {
  const run = resumeRun(decodeText(bytes));
  const { volume, disk } = run.source;
  return { medium: { file, images: [], volume, disk, programs: programsOn(volume) }, run };
}

/** Throws an InputError that says what is wrong with the file. */
export async function openFile(file: File, image?: string): Promise<Opened> {
  const isJson = /^\s*\{\s*"/.test(decodeText(await readBlob(file.slice(0, OPENING_BYTES))));
  const limit = isJson ? LARGEST_RUN_FILE : LARGEST_INPUT;
  const bytes = file.size <= limit ? await readBlob(file) : undefined;
  return within(file.name, () => {
    if (!bytes) throw new InputError(`it is ${overLimit(limit)}`);
    return isJson ? openSuspended(file, bytes) : openMedium(file, bytes, image);
  });
}

export async function reconstructionDisk(): Promise<File> {
  const { exportFiles } = await import('../../tanktics/export/export.js');
  return new File([exportFiles()[OWN_DISK].slice()], OWN_DISK);
}
