/**
 * Tables of the eight pixels that a byte of graphics shows in four given colours. The pixels are held as one double,
 * the widest value that JavaScript moves at once. None is a NaN, whose bits could change, since a colour has no lowest bit.
 */

const SLOT_BITS = 7;
const SLOTS = 1 << SLOT_BITS;
const SCATTER = 0x9e3779b1;
const IS_HIRES = 1;
const EMPTY = -1;

/** Two shelves of tables, each kept until other colours want its slot. A table on one never displaces one on the other. */
export const BYTE_PIXELS: Float64Array = new Float64Array(2 * SLOTS * 0x100);
const words = new Int32Array(BYTE_PIXELS.buffer);
const keys = new Int32Array(2 * SLOTS).fill(EMPTY);
const nibbles = new Int32Array(16);

/** By colour: eight pixels of it. */
export const SOLID_PIXELS: Float64Array = new Float64Array(
  Uint8Array.from({ length: 8 * 0x100 }, (_, index) => (index >> 3) & 0xfe).buffer,
);

/** Where in `BYTE_PIXELS` the table begins. `colours` has a byte for each value of two bits, the lowest for 0. */
export function colourTable(shelf: number, colours: number): number {
  const slot = (shelf << SLOT_BITS) | (Math.imul(colours, SCATTER) >>> (32 - SLOT_BITS));
  if (keys[slot] !== colours) fill(slot, colours);
  return slot << 8;
}

/** A lit pixel keeps the hue of the others. */
export function hiresTable(unlit: number, luminance: number): number {
  return colourTable(0, IS_HIRES | unlit | (((unlit & 0xf0) | (luminance & 0x0f)) << 8));
}

function fill(slot: number, key: number): void {
  keys[slot] = key;
  for (let nibble = 0; nibble < 16; nibble++)
    nibbles[nibble] = pairOf(key, nibble >> 2) | (pairOf(key, nibble & 3) << 16);
  for (let byte = 0, at = slot << 9; byte < 0x100; byte++, at += 2) {
    words[at] = nibbles[byte >> 4];
    words[at + 1] = nibbles[byte & 0x0f];
  }
}

function pairOf(key: number, bits: number): number {
  const left = key & IS_HIRES ? bits >> 1 : bits;
  const right = key & IS_HIRES ? bits & 1 : bits;
  return ((key >> (8 * left)) & 0xfe) | (((key >> (8 * right)) & 0xfe) << 8);
}
