import fc from 'fast-check';
import { expect, it } from 'vitest';
import { likelyEntries } from '../../src/cpu/listing/flow.js';
import { listCode } from '../../src/cpu/listing/listing.js';
import * as locations from '../../src/firmware/locations.js';
import { OS_NAMES, osNamesAround } from '../../src/firmware/os-names.js';
import { reassemble } from '../support/reassemble.js';

function list(bytes, address, extras = {}) {
  const image = { bytes: Uint8Array.from(bytes), address };
  const symbols = osNamesAround(address, bytes.length);
  const listing = listCode({ ...image, entries: likelyEntries(image), title: ['test'], symbols, ...extras });
  expect(reassemble(listing.source)).toEqual({ address, bytes });
  return listing;
}

const texts = (...given) => list(...given).statements.map(({ text }) => text);

it('reassembles random bytes at random addresses, whatever the labels', () => {
  const names = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('a', 'X', 'end', 'org', 'include', 'lda', '1st', '.x', 'a-b', 'a_b', 'RANDOM', 'n'.repeat(255)),
  );
  const programs = fc.record({
    // Small numbers, $FF and `page` make operands that lie in zero page or in the program itself.
    values: fc.array(fc.oneof({ weight: 4, arbitrary: fc.noBias(fc.nat(255)) }, fc.constantFrom(0, 0xff, 'page')), {
      minLength: 1,
      maxLength: 400,
      size: 'max',
    }),
    place: fc.oneof(fc.nat(0xffff), fc.nat(0x110), fc.constantFrom(0, 0xffff)),
    entries: fc.array(fc.nat(400), { maxLength: 80, size: 'max' }),
    labels: fc.array(fc.tuple(names, fc.integer({ min: -20, max: 420 })), { maxLength: 40, size: 'max' }),
    title: fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('/* a', '"', 'a\n nop', 'include "x"')),
  });
  const property = fc.property(programs, ({ values, place, entries, labels, title }) => {
    const address = Math.min(place, 0x10000 - values.length);
    const symbols = labels.map(([name, offset]) => ({ name, address: (address + offset) & 0xffff, bytes: 1 }));
    list(
      values.map((value) => (value === 'page' ? address >> 8 : value)),
      address,
      {
        title: [title],
        entries: entries.map((offset) => address + offset),
        symbols: [...symbols, ...osNamesAround(address, values.length)],
      },
    );
  });
  // Shrinking would start the assembler thousands of times.
  fc.assert(property, { seed: 1981, numRuns: 40, endOnFailure: true });
});

it.each([
  [0x10, 0x00],
  [0xff, 0x20],
])('reassembles every opcode with the operand bytes %i, %i', (low, high) => {
  const codes = Array.from({ length: 256 }, (_, code) => code);
  const bytes = codes.flatMap((code) => [code, low, high, 0x60, 0x60]);
  list(bytes, 0x2000, { entries: codes.map((code) => 0x2000 + 5 * code) });
});

it('takes for code only what control reaches, through pointers too', () => {
  const bytes = [0x20, 0x09, 0x06, 0x6c, 0x07, 0x06, 0xea, 0x0b, 0x06, 0x60, 0xea, 0x40, 0xea];
  expect(texts(bytes, 0x600)).toEqual([
    'JSR sub_0609',
    'JMP (data_0607)',
    '.byte $EA',
    '.byte $0B,$06',
    'RTS',
    '.byte $EA',
    'RTI',
    '.byte $EA',
  ]);
});

it('does not fall through a branch that stands for a jump', () => {
  expect(texts([0xd0, 0x01, 0xea, 0x60], 0x600, { jumps: new Set([0x600]) })).toEqual([
    'BNE at_0603',
    '.byte $EA',
    'RTS',
  ]);
});

it('shows both instructions where a branch lands inside one', () => {
  const { statements } = list([0xf0, 0x01, 0x2c, 0xa9, 0x01, 0x60], 0x600);
  expect(statements.map(({ text }) => text)).toEqual(['BEQ at_0603', '.byte $2C', 'LDA #$01', 'RTS']);
  expect(statements[1].comment).toContain('BIT $01A9');
});

it('labels the operand that a program modifies', () => {
  expect(list([0xee, 0x04, 0x06, 0xa9, 0x00, 0x60], 0x600).source).toContain('data_0604 = * + 1\n        LDA #$00');
});

it('copes with the ends of memory and of the file', () => {
  expect(texts([0xd0, 0x10, 0xad, 0x00], 0xfffc)).toEqual(['.byte $D0,$10', '.byte $AD,$00']);
  expect(texts([0xd0, 0xf0, 0x96, 0x04, 0x60], 0)).toEqual(['.byte $D0,$F0', 'STX at_0004,Y', 'RTS']);
  expect(texts([0xd0, 0x10], 0x600)).toEqual(['BNE $0612']);
  expect(texts([0x60, 0x40, 0xf9, 0xff, 0, 0, 0, 0], 0xfff8)[1]).toBe('RTI');
  expect(list(Array(0xffff).fill(0x02), 1).statements.length).toBeLessThan(30);
});

it("uses Atari's names, by what the instruction does", () => {
  expect(texts([0xad, 0x0a, 0xd2, 0x8d, 0x0a, 0xd2, 0xad, 0x14, 0x00, 0x4c, 0x56, 0xe4], 0x600)).toEqual([
    'LDA RANDOM',
    'STA SKRES',
    'LDA.w RTCLOK+2',
    'JMP CIOV',
  ]);
});

it('agrees with the emulated machine about where those names are', () => {
  const known = new Map(Object.entries(locations));
  const shared = OS_NAMES.filter(({ name }) => known.has(name));
  expect(shared.length).toBeGreaterThan(30);
  expect(shared.filter(({ name, address }) => known.get(name) !== address)).toEqual([]);
});
