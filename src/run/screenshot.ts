/** The machine's picture as a PNG. */

import { cropFrame } from '../machine/gtia/picture.js';
import type { Machine } from '../machine/machine.js';
import { TELEVISIONS } from '../machine/models.js';
import { paletteOf } from './palette.js';
import { pngFile } from './png.js';

/** With about as much of the border as a television shows. */
const WIDTH = 336;

export function screenshotOf({ frame, television }: Machine): Uint8Array {
  return pngFile(cropFrame(frame, WIDTH), WIDTH, paletteOf(television === TELEVISIONS.pal));
}
