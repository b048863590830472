/**
 * The loops that turn the line buffer into pixels. They close over their arrays, which lets V8 treat those as constants
 * and about halves their time. `at` is the first pixel, and a `table` is one of `BYTE_PIXELS`.
 */

import { BYTE_PIXELS, SOLID_PIXELS } from '../gtia/byte-pixels.js';

export interface ByteDrawers {
  fill(at: number, end: number, colour: number): void;
  bitmap(at: number, first: number, end: number, table: number): void;
  /** A character whose name has its top bit set flips these bits of its place in `BYTE_PIXELS`. */
  text(at: number, first: number, end: number, table: number, font: number, flip: number): void;
}

const PIXELS_PER_BYTE = 8;

export function bindByteDrawers(frameBytes: Uint8Array, buffer: Uint8Array, memory: Uint8Array): ByteDrawers {
  const frame = new DataView(frameBytes.buffer);
  const pixels = BYTE_PIXELS;
  const solids = SOLID_PIXELS;
  return {
    fill(at, end, colour) {
      const solid = solids[colour];
      const last = (end - PIXELS_PER_BYTE) | 0;
      if (last < at) {
        for (let pixel = at; pixel < end; pixel++) frameBytes[pixel] = colour;
        return;
      }
      for (let pixel = at | 0; pixel < last; pixel = (pixel + PIXELS_PER_BYTE) | 0)
        frame.setFloat64(pixel, solid, true);
      frame.setFloat64(last, solid, true);
    },
    bitmap(at, first, end, table) {
      for (let index = first | 0, pixel = at | 0; index < end; index++, pixel = (pixel + PIXELS_PER_BYTE) | 0) {
        frame.setFloat64(pixel, pixels[table | buffer[index]], true);
      }
    },
    text(at, first, end, table, font, flip) {
      for (let index = first | 0, pixel = at | 0; index < end; index++, pixel = (pixel + PIXELS_PER_BYTE) | 0) {
        const name = buffer[index];
        frame.setFloat64(pixel, pixels[(table | memory[font | ((name & 0x7f) << 3)]) ^ (-(name >> 7) & flip)], true);
      }
    },
  };
}
