import fc from 'fast-check';
import { expect, it } from 'vitest';
import { openExecutable } from '../../src/media/xex.js';
import { segment, xex } from '../support/executables.js';
import { concat } from './images.js';

const FIRST = segment(0x2000, [1, 2, 3]);
const SECOND = segment(0x3000, [4, 5]);
const BOTH = [
  [0x2000, 1, 2, 3],
  [0x3000, 4, 5],
];
const listed = ({ segments }) => segments.map(({ address, bytes }) => [address, ...bytes]);

it('reads segments with any number of marks between them', () => {
  const medium = openExecutable(concat(xex(), xex(FIRST), xex(), xex(SECOND), xex()));
  expect([listed(medium), medium.notes]).toEqual([BOTH, []]);
});

it('keeps what there is of a cut segment', () => {
  const medium = openExecutable(xex(FIRST, segment(0x3000, [4, 5, 6, 7])).slice(0, -2));
  expect([listed(medium), medium.notes]).toEqual([BOTH, ['the last segment is cut short, at 2 of 4 bytes']]);
});

it.each([
  ['zeros', Array(40).fill(0)],
  ["XMODEM's padding", Array(40).fill(0x1a)],
  ['half a header', [1, 2, 3]],
  ['a header alone', [0, 0x40, 9, 0x40]],
  ['a segment that ends before it starts', [0, 0x40, 0, 0x30, 1, 2]],
])('leaves out %s at the end', (_, junk) => {
  const medium = openExecutable(xex(FIRST, SECOND, junk));
  expect([listed(medium), medium.notes]).toEqual([BOTH, [`bytes after the last segment are left out: ${junk.length}`]]);
});

it('keeps a last segment that is all zeros', () => {
  expect(listed(openExecutable(xex(segment(0x80, [0, 0, 0]))))).toEqual([[0x80, 0, 0, 0]]);
});

it.each([[[]], [[0xff, 0xff]], [FIRST], [Array(999).fill(0xff)]])('finds no executable in file %#', (bytes) => {
  expect(openExecutable(Uint8Array.from(bytes))).toBeUndefined();
});

it('gives only segments that fit in memory, whatever follows the mark', () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 0xfe, 0xff));
  const property = fc.property(fc.array(byte, { maxLength: 60, size: 'max' }), (rest) =>
    (openExecutable(xex(rest))?.segments ?? []).every(
      ({ address, bytes }) => bytes.length > 0 && address + bytes.length <= 0x10000,
    ),
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
