import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { toScreenCode } from '../../../src/firmware/atascii.js';
import { builtInOs } from '../../../src/firmware/rom/index.js';
import { parseFonts } from '../../../tools/firmware/font.js';

const ROM = builtInOs('800xl').bytes;
const [STANDARD, INTERNATIONAL] = [0xe000, 0xcc00];
const CODES = [...Array(128).keys()];
const glyph = (code, set = STANDARD) => [...ROM.subarray(set - 0xc000 + 8 * toScreenCode(code)).subarray(0, 8)];

it.each([STANDARD, INTERNATIONAL])('has 128 different characters at %i', (set) => {
  expect(new Set(CODES.map((code) => glyph(code, set).join())).size).toBe(128);
});

it('has accented letters in place of 29 graphics characters', () => {
  const changed = CODES.filter((code) => glyph(code).join() !== glyph(code, INTERNATIONAL).join());
  expect(changed).toEqual([...CODES.slice(0, 27), 96, 123]);
});

it.each([
  [0x01, 'NSE'],
  [0x03, 'NW'],
  [0x04, 'NSW'],
  [0x05, 'SW'],
  [0x11, 'SE'],
  [0x12, 'WE'],
  [0x13, 'NSWE'],
  [0x17, 'SWE'],
  [0x18, 'NWE'],
  [0x1a, 'NE'],
  [0x7c, 'NS'],
])('joins the lines of character %i to its neighbours at %s', (code, sides) => {
  const rows = glyph(code);
  const column = (shift) => rows.reduce((bits, row) => (bits << 1) | ((row >> shift) & 1), 0);
  expect([rows[0], rows[7], column(7), column(0)]).toEqual(
    [...'NSWE'].map((side) => (sides.includes(side) ? 0x18 : 0)),
  );
});

it('names the character that is badly drawn, doubled or missing', () => {
  const text = readFileSync(new URL('../../../firmware/font.txt', import.meta.url), 'utf8');
  expect(() => parseFonts(text.replace('.##..##. ...##...', '.##..#o. ...##...'))).toThrow('character 00 must be');
  expect(() => parseFonts(text.replace('41 A', '40 A'))).toThrow('40 is not a new code');
  expect(() => parseFonts(text.replace(' 7F tab', ''))).toThrow('lacks character 7F');
  expect(parseFonts(text.replaceAll('\n', '\r\n'))).toEqual(parseFonts(text));
});
