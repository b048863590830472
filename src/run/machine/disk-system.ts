/** What a disk brings with it to start itself: a boot sector, a DOS, an AUTORUN.SYS, Turbo-BASIC XL. */

import { sourceOf } from '../../basic/text/source.js';
import { isBlank, wordAt } from '../../media/bytes.js';
import { isXex } from '../../media/foreign.js';
import type { DiskMedium } from '../../media/medium.js';
import type { MediaFile, Volume } from '../../media/volume.js';

export interface DiskSystem {
  readonly isBootable: boolean;
  readonly hasDos: boolean;
  /** Whether its DOS lives under the ROM. */
  readonly needsXl: boolean;
  readonly autorun: MediaFile | undefined;
  /** Whether its programs may count on more of it than their files, so that they cannot be started at once. */
  readonly needsBooting: boolean;
  readonly turboBasic: MediaFile | undefined;
}

const DOS_FILE = /^DOS\.SYS$|\.DOS$/i;
/** SpartaDOS 2 and 3: XD23B.DOS, X32G.DOS and the like. */
const XL_DOS_FILE = /^X[CD]?[23]\d\w?\.DOS$/i;
/** In a SpartaDOS boot sector: the map of the file that it loads, or 0. */
const SPARTA_DOS_FILE = 40;
/** Words of its tables, less their last letters, which are marked. */
const TURBO_WORDS = ['ENDPRO', 'FCOLO', 'RENU'];

function isTurboBasic({ bytes }: MediaFile): boolean {
  if (!isXex(bytes)) return false;
  const text = sourceOf(bytes);
  return TURBO_WORDS.every((word) => text.includes(word));
}

export function diskSystemOf(disk: DiskMedium, { files, description }: Volume): DiskSystem {
  const boot = disk.sector(1) ?? new Uint8Array();
  const isBootable = !isBlank(boot);
  const isSparta = description.includes('SpartaDOS');
  const hasDosFile = isSparta ? wordAt(boot, SPARTA_DOS_FILE) !== 0 : files.some(({ name }) => DOS_FILE.test(name));
  const hasDos = isBootable && hasDosFile;
  const autorun = files.find(({ name, bytes }) => name === 'AUTORUN.SYS' && (hasDos || isXex(bytes)));
  return {
    isBootable,
    hasDos,
    needsXl: hasDos && files.some(({ name }) => XL_DOS_FILE.test(name)),
    autorun,
    needsBooting: autorun !== undefined || (hasDos && (isSparta || disk.tracks !== undefined)),
    turboBasic: (autorun ? [autorun, ...files] : files).find(isTurboBasic),
  };
}
