/** A frame of Atari colour bytes as the red, green, blue and alpha of a canvas. */

import { FRAME_HEIGHT, FRAME_WIDTH } from '../../../machine/gtia/picture.js';

/** The normal playfield and a little of the border, which is about what a television showed. */
export const PICTURE_WIDTH: number = 336;
export const PICTURE_HEIGHT: number = FRAME_HEIGHT;

const MARGIN = (FRAME_WIDTH - PICTURE_WIDTH) / 2;
const BRIGHTNESS = 0x0f;
const COLOURS = 256;
const OPAQUE = 255;
/** What one step of brightness in an even pixel adds to red, green and blue. An odd one takes it away. Sets differed. */
const ARTIFACT_TINT = [-11, 2, 17];

/** The width of the picture over its height. A pixel is narrower than it is high on NTSC, and a little wider on PAL. */
export function aspectOf(isPal: boolean): number {
  return (PICTURE_WIDTH * (isPal ? 1.04 : 6 / 7)) / PICTURE_HEIGHT;
}

export function drawPixels(frame: Uint8Array, palette: Uint8Array, rgba: Uint8ClampedArray): void {
  // A pixel is written as one word, in the order of bytes that this computer uses.
  const bytes = new Uint8Array(4 * COLOURS).fill(OPAQUE);
  for (let at = 0; at < 3 * COLOURS; at++) bytes[at + ((at / 3) | 0)] = palette[at];
  const [colours, pixels] = [new Int32Array(bytes.buffer), new Int32Array(rgba.buffer, rgba.byteOffset)];
  for (let row = 0, to = 0; row < PICTURE_HEIGHT; row++) {
    const start = row * FRAME_WIDTH + MARGIN;
    for (let from = start; from < start + PICTURE_WIDTH; from++) pixels[to++] = colours[frame[from]];
  }
}

/**
 * Two pixels last as long as one wave of NTSC's colour signal, so a television takes a brightness that changes from
 * pixel to pixel for a colour. Games in GRAPHICS 8 drew with that.
 */
export function drawArtifacts(frame: Uint8Array, palette: Uint8Array, rgba: Uint8ClampedArray): void {
  for (let row = 0, to = 0; row < PICTURE_HEIGHT; row++) {
    const start = row * FRAME_WIDTH + MARGIN;
    for (let from = start; from < start + PICTURE_WIDTH; from++) {
      const left = frame[from - 1];
      const middle = frame[from];
      const right = frame[from + 1];
      const ripple = (2 * (middle & BRIGHTNESS) - (left & BRIGHTNESS) - (right & BRIGHTNESS)) / 4;
      const wave = from & 1 ? -ripple : ripple;
      for (let part = 0; part < 3; part++) {
        const blurred = (palette[3 * left + part] + 2 * palette[3 * middle + part] + palette[3 * right + part]) / 4;
        rgba[to++] = blurred + wave * ARTIFACT_TINT[part];
      }
      rgba[to++] = OPAQUE;
    }
  }
}
