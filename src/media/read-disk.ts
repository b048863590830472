/** Picks the layout in which an image is a DOS disk, or says what kind of disk it is instead. */

import { InputError } from '../input/errors.js';
import { atrLayouts, type Disk, hasStandardSize, LONG_SECTOR, SHORT_SECTOR, xfdLayouts } from './disk.js';
import { describeNonDosDisk, isSurelySparta } from './disk-kind.js';
import { DosDisk } from './dos.js';
import { SpartaDisk } from './sparta.js';
import type { Volume } from './volume.js';

export function readDisk(format: string, layouts: readonly Disk[]): Volume {
  const best = bestReading(layouts);
  if (!best) throw new InputError(describeNonDosDisk(layouts[0]));
  return best.dos.volume(format);
}

export function readAtr(bytes: Uint8Array): Volume {
  return readDisk('ATR', atrLayouts(bytes));
}

/**
 * An XFD has no header. It is known by its DOS, or else by having a disk's size and a zero byte, which no listing has.
 */
export function isXfd(bytes: Uint8Array): boolean {
  if (!bytes.includes(0)) return false;
  const layouts = xfdLayouts(bytes);
  if (bytes.length % SHORT_SECTOR === 0 && (layouts.some(hasStandardSize) || isSurelySparta(layouts[0]))) return true;
  return bestReading(layouts) !== undefined;
}

export function readXfd(bytes: Uint8Array): Volume {
  return readDisk('XFD', xfdLayouts(bytes));
}

/** The layout in which DOS files make most sense, or else the likeliest. */
export function bestLayout(layouts: readonly Disk[]): Disk {
  return (layouts.length > 1 ? bestReading(layouts)?.disk : undefined) ?? layouts[0];
}

function bestReading(layouts: readonly Disk[]): { disk: Disk; dos: DosDisk | SpartaDisk } | undefined {
  return layouts
    .flatMap((disk) => [
      ...(disk.sectorBytes <= LONG_SECTOR ? [{ disk, dos: new DosDisk(disk) }] : []),
      { disk, dos: new SpartaDisk(disk) },
    ])
    .filter(({ dos }) => dos.evidence > 0)
    .sort((one, other) => other.dos.evidence - one.dos.evidence)[0];
}
