import fc from 'fast-check';
import { gzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/input/errors.js';
import { cartridgeOf } from '../../src/machine/cartridge.js';
import { cartridgeKinds } from '../../src/media/cartridge-kinds.js';
import { machineCodeOf } from '../../src/media/machine-code.js';
import { openMedium } from '../../src/media/open-medium.js';
import { car, numberedRom, trailer, xex } from './cartridge-images.js';
import { ascii, atr, cas, concat, sampleDisk, tapeFile } from './images.js';

const open = (bytes, member?) => openMedium(bytes, 'given', member);
const LEFT = trailer(0xb000, 0xb001);
const raw = (size, end = size * 1024, bytes = LEFT) => numberedRom(size, { [end]: bytes });
const XEX = xex([{ address: 0x600, bytes: [0x60] }]);

/** Which 4 KiB of the ROM each quarter of the slots shows: `-` is RAM, and `ff` is nothing. */
function view(cartridge) {
  const marks = [0x8000, 0x9000, 0xa000, 0xb000].map((address) => cartridge.blockAt(address)?.[0]);
  return marks.map((mark) => (mark === undefined ? '-' : mark === 255 ? 'ff' : mark - 1)).join(' ');
}

describe('switching banks', () => {
  // A step is a port that is read, or a port and the byte written to it.
  it.each([
    [1, 8, '- - 0 1', [[0, 1], '- - 0 1']],
    [2, 16, '0 1 2 3', [[0, 0x80], '0 1 2 3']],
    [58, 4, '- - ff 0', [[0], '- - ff 0']],
    [21, 8, '0 1 - -', [[0], '0 1 - -']],
    [3, 16, '- - 0 3', [[3], '- - 1 3', [4], '- - 2 3', [2], '- - ff 3', [8], '- - - -', [0x17], '- - 1 3']],
    [45, 16, '- - 0 3', [[3], '- - 2 3', [4], '- - 1 3']],
    [15, 16, '- - 1 0', [[1], '- - 3 0', [9], '- - 2 0', [8], '- - - -']],
    [44, 8, '- - 1 0', [[9], '- - 0 0', [1], '- - 1 0']],
    [13, 64, '0 1 14 15', [[0, 0x82], '4 5 14 15', [1], '4 5 14 15']],
    [34, 64, '0 1 14 15', [[0, 3], '6 7 14 15', [0, 0x83], '- - - -']],
    [8, 64, '- - 0 1', [[5], '- - 10 11', [0x11], '- - 2 3', [8], '- - - -']],
    [9, 64, '- - 0 1', [[0x76], '- - 2 3', [0xd0], '- - 2 3', [0x78], '- - - -']],
    [10, 64, '- - 0 1', [[0xd0], '- - 14 15']],
    [43, 128, '- - 0 1', [[0xe7], '- - 16 17', [0xf6], '- - 2 3', [0xe8], '- - - -']],
    [28, 64, '0 1 2 3', [[0, 2], '8 9 10 11', [0, 0x80], '- - - -']],
    [41, 128, '- - 0 1', [[0x0f, 0], '- - 30 31', [0x20], '- - 30 31', [0x10], '- - - -']],
    [75, 1024, '- - 0 1', [[0x40], '- - 128 129', [0x80], '- - - -']],
    [54, 128, '- - 2 3', [[0, 0x21], '4 5 6 7', [0, 0x40], '- - - -']],
    [39, 8, '- - 0 1', [[0], '- - - -', [0], '- - - -']],
  ])('CAR type %i', (type, size, atPowerOn, steps) => {
    const cartridge = cartridgeOf(open(car(type, numberedRom(size))));
    expect(view(cartridge)).toBe(atPowerOn);
    for (let at = 0; at < steps.length; at += 2) {
      const [port, value] = steps[at];
      cartridge.access(0xd500 + port, value);
      expect(view(cartridge), `after ${steps[at]}`).toBe(steps[at + 1]);
    }
  });

  it('stays inside the ROM of every kind, whatever is written', () => {
    for (const { banking, bytes, name } of cartridgeKinds()) {
      const accesses = fc.array(fc.tuple(fc.nat(255), fc.option(fc.nat(255), { nil: undefined })), { size: 'medium' });
      const property = fc.property(accesses, (all) => {
        const bank = all.reduce((state, [port, value]) => banking.next(state, port, value), banking.atPowerOn ?? 0);
        const offsets = [0x8000, 0x9fff, 0xa000, 0xbfff].map((address) => banking.offsetAt(bank, address) ?? 0);
        expect(
          offsets.filter((offset) => !Number.isInteger(offset) || offset >= bytes),
          name,
        ).toEqual([]);
      });
      fc.assert(property, { seed: 12, numRuns: 30 });
    }
  });
});

describe('telling the kind', () => {
  it.each([
    ['standard 2K', raw(2, 2048, trailer(0xb800, 0xb800))],
    ['standard 4K', raw(4)],
    ['standard 8K', raw(8).fill(255, 0, 100)],
    ['standard 8K', raw(8, 8192, trailer(0xa000, 0xe4c0))],
    ['standard 8K', concat([0, 0, 9, 9, 1], raw(8).subarray(5))],
    ['standard 16K', raw(16, 16384, trailer(0x8000, 0x8000))],
    ['right-slot 8K', raw(8, 8192, trailer(0x8000, 0x8000))],
    ['OSS 034M 16K', numberedRom(16, { 4096: [0], 8192: [3], 12288: [4], 16384: LEFT })],
    ['OSS 043M 16K', numberedRom(16, { 4096: [0], 8192: [4], 12288: [3], 16384: LEFT })],
    ['OSS one-chip 16K', numberedRom(16, { 4096: LEFT, 8192: [0], 12288: [9], 16384: [1] })],
    ['XEGS 64K', raw(64)],
  ])('knows a raw %s', (name, bytes) => expect(open(bytes).description).toBe(`raw cartridge, ${name}`));

  it.each([
    [raw(64, 8192), /64K does not say how it switches banks.*Williams is 8/],
    [car(18, numberedRom(40)), /Bounty Bob.*type 18/],
    [car(4, numberedRom(32)), /5200/],
    [car(999, numberedRom(8)), /unknown kind \(CAR type 999\)/],
    [car(12, numberedRom(16)), /XEGS 32K cartridge is cut short, with 16384/],
    [ascii('CART\0\0\0\x01'), /inside its header/],
  ])('says why it cannot take one: %#', (bytes, message) => expect(() => open(bytes)).toThrow(message));

  it('opens a patched CAR file, with a note', () => {
    expect(open(car(1, raw(8))).notes).toEqual([]);
    expect(open(car(1, raw(8)).with(99, 7)).notes).toEqual([expect.stringMatching(/checksum/)]);
  });
});

describe('any medium', () => {
  const images = {
    disk: atr(sampleDisk()),
    tape: cas(...tapeFile(concat([0, 1, 0, 7, 0, 7, 0x60]))),
    executable: XEX,
    cartridge: car(1, raw(8)),
  };

  it.each(Object.entries(images))('finds a %s inside archives, and again in its own image', (kind, bytes) => {
    const medium = open(gzipSync(zipSync({ 'game/a': bytes, 'notes.txt': ascii('Press START') })));
    expect([medium.kind, open(medium.image).kind, medium.image]).toEqual([kind, kind, bytes]);
  });

  it('asks which of several programs, and leaves machine code that lies beside BASIC', () => {
    const zip = zipSync({ 'a.xex': XEX, 'b.car': images.cartridge });
    expect(() => open(zip)).toThrow(/2 images \(a.xex, b.car\)/);
    expect(open(zip, 'b.car').kind).toBe('cartridge');
    expect(open(zipSync({ 'a.obj': XEX, 'main.lst': ascii('10 END\n') })).kind).toBe('file');
  });

  it.each(Object.entries({ ...images, raw: raw(16), banked: car(12, raw(32)) }))(
    'a changed or cut %s gives code that fits in memory, or an InputError',
    (_, seed) => {
      const end = Math.min(seed.length, 40) - 1;
      const place = fc.oneof(
        fc.nat(end),
        fc.nat(end).map((back) => seed.length - 1 - back),
      );
      const edits = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1 });
      const property = fc.property(edits, fc.option(place, { freq: 2, nil: undefined }), (changes, cut) => {
        const bytes = seed.slice();
        for (const [at, byte] of changes) bytes[at] = byte;
        try {
          const segments = machineCodeOf(open(bytes.subarray(0, cut)));
          for (const segment of segments) expect(segment.address + segment.bytes.length).toBeLessThanOrEqual(0x10000);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          expect(error.message).not.toMatch(/\p{Cc}|undefined|NaN/u);
        }
      });
      fc.assert(property, { seed: 12, numRuns: Number(process.env.FUZZ_RUNS ?? 200) });
    },
  );
});
