/** The character sets of the ROM, read from the text art in firmware/font.txt. */

import { readFileSync } from 'node:fs';
import { INVERSE, toScreenCode } from '../../src/firmware/atascii.js';

const SIZE = 8;
/** A glyph and the space after it. */
const COLUMN = SIZE + 1;

export interface Fonts {
  readonly standard: Uint8Array;
  readonly international: Uint8Array;
}

/** 1 KiB each: for $E000, and for the XL's $CC00. */
export function fonts(): Fonts {
  return parseFonts(readFileSync(new URL('../../firmware/font.txt', import.meta.url), 'utf8'));
}

export function parseFonts(text: string): Fonts {
  const [, first = '', second = ''] = text.replace(/^;.*|\r/gm, '').split(/^\[(?:standard|international)\]$/m);
  const standard = glyphsIn(first);
  return { standard: bytesOf(standard), international: bytesOf(new Map([...standard, ...glyphsIn(second)])) };
}

function glyphsIn(section: string): Map<number, number[]> {
  const glyphs = new Map<number, number[]>();
  for (const band of section.trim().split(/\n\s*\n/)) {
    const [heading, ...rows] = band.split('\n');
    for (let at = 0; at < heading.trimEnd().length; at += COLUMN) {
      const name = heading.slice(at, at + 2);
      const code = Number.parseInt(name, 16);
      const art = rows.map((row) => row.slice(at, at + SIZE));
      if (!/^[0-7][0-9A-F]$/.test(name) || glyphs.has(code)) throw new Error(`font.txt: ${name} is not a new code`);
      if (art.length !== SIZE || art.some((row) => !/^[.#]{8}$/.test(row))) {
        throw new Error(`font.txt: character ${name} must be 8 rows of 8 dots and hashes`);
      }
      glyphs.set(code, art.map(byteOf));
    }
  }
  return glyphs;
}

function byteOf(row: string): number {
  return Number.parseInt(row.replaceAll('.', '0').replaceAll('#', '1'), 2);
}

function bytesOf(glyphs: ReadonlyMap<number, number[]>): Uint8Array {
  const bytes = new Uint8Array(INVERSE * SIZE);
  for (let code = 0; code < INVERSE; code++) {
    const glyph = glyphs.get(code);
    if (!glyph) throw new Error(`font.txt lacks character ${code.toString(16).toUpperCase().padStart(2, '0')}`);
    bytes.set(glyph, toScreenCode(code) * SIZE);
  }
  return bytes;
}
