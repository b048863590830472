/** Cartridges and XEX files built from the formats' descriptions, sharing no code with src/media. */

import { ascii, concat, word } from './images.js';

const bigEndian = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

export function car(type, rom) {
  const sum = rom.reduce((total, byte) => total + byte, 0);
  return concat(ascii('CART'), bigEndian(type), bigEndian(sum), bigEndian(0), rom);
}

export const trailer = (start, init, flags = 4) => [...word(start), 0, flags, ...word(init)];

/** Each 4 KiB is filled with its own number, from 1. `trailers` are keyed by where they end. */
export function numberedRom(kibibytes, trailers = {}) {
  const rom = Uint8Array.from({ length: kibibytes * 1024 }, (_, at) => (at >> 12) + 1);
  for (const [end, bytes] of Object.entries<number[]>(trailers)) rom.set(bytes, Number(end) - bytes.length);
  return rom;
}

export function xex(segments) {
  const headed = segments.map(({ address, bytes }) => concat(word(address), word(address + bytes.length - 1), bytes));
  return concat([255, 255], ...headed);
}
