import { crc32, inflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { paletteOf } from '../../src/run/palette.js';
import { pngFile } from '../../src/run/png.js';

const rgbOf = (palette, colour) => [...palette.subarray(3 * colour, 3 * colour + 3)];

it.each([false, true])('has greys, gold, red, blue and green where the manual puts them (PAL: %s)', (isPal) => {
  const palette = paletteOf(isPal);
  const order = (colour) => {
    const rgb = rgbOf(palette, colour);
    return [...'rgb'].sort((a, b) => rgb['rgb'.indexOf(b)] - rgb['rgb'.indexOf(a)]).join('');
  };
  expect([0x00, 0x05, 0x0f].map((colour) => rgbOf(palette, colour))).toEqual([0, 85, 255].map((y) => [y, y, y]));
  expect([0x18, 0x46, 0x94, 0xc6].map(order)).toEqual(['rgb', 'rbg', 'bgr', expect.stringMatching(/^g/)]);
  expect(rgbOf(palette, 0xf8)).toEqual(rgbOf(palette, 0x18));
});

it('writes a PNG whose indexes are the colour bytes', () => {
  const png = Buffer.from(pngFile(Uint8Array.of(1, 2, 3, 4, 5, 0x94), 3, paletteOf(false)));
  const chunks = {};
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    const end = at + 8 + png.readUInt32BE(at);
    expect(png.readUInt32BE(end)).toBe(crc32(png.subarray(at + 4, end)));
    chunks[png.toString('latin1', at + 4, at + 8)] = png.subarray(at + 8, end);
  }
  expect(Object.keys(chunks)).toEqual(['IHDR', 'PLTE', 'IDAT', 'IEND']);
  expect([...chunks.IHDR]).toEqual([0, 0, 0, 3, 0, 0, 0, 2, 8, 3, 0, 0, 0]);
  expect([...inflateSync(chunks.IDAT)]).toEqual([0, 1, 2, 3, 0, 4, 5, 0x94]);
});
