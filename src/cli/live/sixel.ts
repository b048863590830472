/** DEC's sixel protocol: bands of six rows of pixels, each drawn once for every colour in it. */

import type { Bitmap } from './bitmap.js';

const BAND = 6;
const EMPTY = 0x3f;
const SHORTEST_REPEAT = 4;

function packed(sixels: Uint8Array): string {
  let text = '';
  for (let from = 0, to = 0; from < sixels.length; from = to) {
    while (sixels[to] === sixels[from]) to++;
    if (to === sixels.length && sixels[from] === 0) break;
    const character = String.fromCharCode(EMPTY + sixels[from]);
    text += to - from < SHORTEST_REPEAT ? character.repeat(to - from) : `!${to - from}${character}`;
  }
  return text;
}

function sixelsByColour({ pixels, width, height }: Bitmap, top: number): Map<number, Uint8Array> {
  const layers = new Map<number, Uint8Array>();
  for (let y = top; y < Math.min(top + BAND, height); y++) {
    for (let x = 0; x < width; ) {
      const colour = pixels[y * width + x];
      const layer = layers.get(colour) ?? new Uint8Array(width);
      layers.set(colour, layer);
      for (; x < width && pixels[y * width + x] === colour; x++) layer[x] |= 1 << (y - top);
    }
  }
  return layers;
}

/** Draws at the cursor. Registers are numbered from 0 in each image, as some terminals have only sixteen. */
export function sixelImage(bitmap: Bitmap, palette: Uint8Array): string {
  const used: number[] = [];
  const bands: string[] = [];
  for (let top = 0; top < bitmap.height; top += BAND) {
    const layers = [...sixelsByColour(bitmap, top)];
    for (const [colour] of layers) if (!used.includes(colour)) used.push(colour);
    bands.push(layers.map(([colour, sixels]) => `#${used.indexOf(colour)}${packed(sixels)}`).join('$'));
  }
  const registers = used.map((colour, register) => {
    const percents = Array.from(palette.subarray(3 * colour, 3 * colour + 3), (level) => Math.round(level / 2.55));
    return `#${register};2;${percents.join(';')}`;
  });
  // Square pixels, and the rest of a last short band left as it is.
  return `\x1bP0;1q"1;1;${bitmap.width};${bitmap.height}${registers.join('')}${bands.join('-')}\x1b\\`;
}
