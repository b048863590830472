/** Switches the machine on, with the user's media and any ROMs of theirs. */

import { dirname } from 'node:path';
import { basicImage, osImage } from '../../firmware/rom-images.js';
import { InputError } from '../../input/errors.js';
import { MEBIBYTE } from '../../input/sizes.js';
import { printable, within } from '../../input/text.js';
import type { Medium } from '../../media/medium.js';
import type { Runner } from '../../run/runner.js';
import { bootRun } from '../../run/start-run.js';
import { readBytes } from '../files/index.js';
import { hostFileOf, readMedium } from '../files/volumes.js';
import { folderDisk } from './folder-disk.js';
import type { SetupFlags } from './machine-options.js';

/** A wrong size is found here, where the file can be named. */
function readRom(path: string | undefined, check: (bytes: Uint8Array) => unknown): Uint8Array | undefined {
  if (path === undefined) return undefined;
  const bytes = readBytes(path, MEBIBYTE);
  within(path, () => check(bytes));
  return bytes;
}

function readDisk(path: string): Medium {
  const medium = readMedium(path);
  if (medium.kind === 'disk') return medium;
  throw new InputError(`--disk takes a disk image, and ${printable(path)} is not one`);
}

export function bootFrom(path: string | undefined, program: string | undefined, flags: SetupFlags): Runner {
  const { basic, model, pal, slowIo, boot, seed } = flags;
  const [os, basicRom] = [readRom(flags.os, osImage), readRom(flags.basicRom, basicImage)];
  const options = { os, basicRom, basic, model, pal, slowIo, boot, seed, program, disks: flags.disk?.map(readDisk) };
  if (path === undefined) return bootRun(undefined, options);
  const medium = readMedium(path);
  const disk = medium.kind === 'file' ? folderDisk(dirname(hostFileOf(path))) : undefined;
  const onlyBoots = boot ?? (basic === false && medium.kind !== 'file' && program === undefined ? true : undefined);
  if (basic === false && !onlyBoots) throw new InputError('a BASIC program cannot be run with --no-basic');
  return within(path, () => bootRun(medium, { ...options, boot: onlyBoots, disk }));
}
