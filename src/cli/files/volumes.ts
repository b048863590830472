/** Opens the disk, tape, archive or program at a path. The path may go on into a zip: `games.zip/side-a.atr`. */

import { existsSync, statSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { within } from '../../input/text.js';
import type { Medium } from '../../media/medium.js';
import { openVolume } from '../../media/open.js';
import { openMedium } from '../../media/open-medium.js';
import type { Volume } from '../../media/volume.js';
import { readBytes } from './index.js';

export const VOLUME_HELP: string =
  'an ATR, ATX, XFD, DCM or CAS image, also in a .zip or .gz; ZIP/IMAGE picks one of several';

export function readVolume(path: string): Volume {
  return readWith(openVolume, path);
}

export function readMedium(path: string): Medium {
  return readWith(openMedium, path);
}

function readWith<Opened>(open: (bytes: Uint8Array, name: string, member: string) => Opened, path: string): Opened {
  const file = hostFileOf(path);
  const bytes = readBytes(file);
  return within(file, () => open(bytes, file, relative(file, path).replaceAll(sep, '/')));
}

/** The file that `readVolume` reads, and that no output may replace. */
export function hostFileOf(path: string): string {
  let nearest = path;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  return existsSync(nearest) && statSync(nearest).isFile() ? nearest : path;
}
