/** `--screenshot` and `--pixels`: the last frame of a run. */

import { cropFrame } from '../../machine/gtia/picture.js';
import type { Machine } from '../../machine/machine.js';
import { TELEVISIONS } from '../../machine/models.js';
import { paletteOf } from '../../run/palette.js';
import { pngFile } from '../../run/png.js';
import { spareOthers } from '../files/failed-outputs.js';
import { writeWhole } from '../files/index.js';
import type { MachineFlags } from './machine-options.js';

/** The normal playfield. */
const PIXELS_WIDTH = 320;
/** With about as much of the border as a television shows. */
const SCREENSHOT_WIDTH = 336;

export function keepPicture({ frame, television }: Machine, { screenshot, pixels }: MachineFlags): void {
  if (pixels !== undefined) spareOthers(() => writeWhole(pixels, cropFrame(frame, PIXELS_WIDTH)));
  if (screenshot === undefined) return;
  const palette = paletteOf(television === TELEVISIONS.pal);
  spareOthers(() => writeWhole(screenshot, pngFile(cropFrame(frame, SCREENSHOT_WIDTH), SCREENSHOT_WIDTH, palette)));
}
