/** Opens the disk, tape, archive or program at a path. The path may go on into a zip: `games.zip/side-a.atr`. */

import { existsSync, statSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { within } from '../../input/text.js';
import { openVolume } from '../../media/open.js';
import type { Volume } from '../../media/volume.js';
import { readBytes } from './index.js';

export const VOLUME_HELP: string =
  'an ATR, XFD, DCM or CAS image, also in a .zip or .gz; ZIP/IMAGE picks one of several';

export function readVolume(path: string): Volume {
  const file = hostFileOf(path);
  const bytes = readBytes(file);
  return within(file, () => openVolume(bytes, file, relative(file, path).replaceAll(sep, '/')));
}

/** The file that `readVolume` reads, and that no output may replace. */
export function hostFileOf(path: string): string {
  let nearest = path;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  return existsSync(nearest) && statSync(nearest).isFile() ? nearest : path;
}
