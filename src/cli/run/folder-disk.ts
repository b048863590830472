/** The folder of a loose program, as D:. Nothing is read unless the program uses the disk. */

import { accessSync, constants, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { MEBIBYTE } from '../../input/sizes.js';
import type { MediaFile, Volume } from '../../media/volume.js';
import { attempt, peekBytes } from '../files/index.js';
import { noteInput } from '../files/ledger.js';

const ATARI_NAME = /^[A-Z0-9_@]{1,8}(\.[A-Z0-9_@]{1,3})?$/i;
const LARGEST_FILE = MEBIBYTE;
const MOST_BYTES = 16 * MEBIBYTE;
const MOST_FILES = 1024;

function lazyFile(path: string, name: string): MediaFile {
  let bytes: Uint8Array | undefined;
  return {
    name,
    get bytes(): Uint8Array {
      // The drive measures every file once, as it is mounted. Only a second look is the program reading it.
      if (bytes) noteInput(path);
      bytes ??= peekBytes(path, LARGEST_FILE);
      return bytes;
    },
  };
}

function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

/** Links are left out with folders and devices, so that no name leads outside. */
function filesIn(folder: string): MediaFile[] {
  const files = new Map<string, MediaFile>();
  let total = 0;
  const names = attempt('read', folder, () => readdirSync(folder)).filter((name) => ATARI_NAME.test(name));
  for (const name of names.sort()) {
    const [path, atariName] = [join(folder, name), name.toUpperCase()];
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > LARGEST_FILE || total + stats.size > MOST_BYTES) continue;
    if (files.has(atariName) || files.size === MOST_FILES || !isReadable(path)) continue;
    total += stats.size;
    files.set(atariName, lazyFile(path, atariName));
  }
  return [...files.values()];
}

export function folderDisk(folder: string): Volume {
  let files: MediaFile[] | undefined;
  return {
    kind: 'disk',
    description: 'a folder',
    get files(): MediaFile[] {
      files ??= filesIn(folder);
      return files;
    },
  };
}
