import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/input/errors.js';
import { openDiskMedium, readAtx, readDiskMedium } from '../../src/media/disk-medium.js';
import { atx, tracksOf } from './atx-images.js';
import { ascii, atr, concat, contents, dcm, pattern, SAMPLE, sampleDisk, xfd } from './images.js';

/** No DOS, and every sector different. */
const bootDisk = (count, size) =>
  Array.from({ length: count + 1 }, (_, number) => {
    const sector = new Uint8Array(size);
    if (number > 0) sector.set(pattern(size === 256 && number <= 3 ? 128 : size, number));
    return sector;
  });

function expectSectors(medium, sectors) {
  expect(medium.sectorCount).toBe(sectors.length - 1);
  for (const number of [1, 2, 3, 4, 5, sectors.length - 1]) {
    const isShort = number <= 3 && sectors[1].length === 256;
    expect(medium.sector(number), `sector ${number}`).toEqual(sectors[number].subarray(0, isShort ? 128 : 512));
  }
  expect([medium.sector(0), medium.sector(sectors.length)]).toEqual([undefined, undefined]);
}

describe('a disk by sector', () => {
  it.each([
    [720, 128, 'short'],
    [1040, 128, 'short'],
    [720, 256, 'short'],
    [720, 256, 'padded'],
    [720, 256, 'sio2pc'],
  ])('of %i sectors of %i bytes, %s, is the same as ATR, XFD and DCM', (count, size, layout) => {
    const sectors = bootDisk(count, size);
    const packed = concat(...dcm(sectors).passes);
    for (const image of [atr(sectors, layout), xfd(sectors, layout), packed]) {
      expectSectors(openDiskMedium(image), sectors);
    }
  });

  it.each([
    [4097, 128, 'short'],
    [1440, 256, 'short'],
    [800, 512, 'padded'],
  ])('may have %i sectors of %i bytes', (count, size, layout) => {
    const sectors = bootDisk(count, size);
    expectSectors(openDiskMedium(atr(sectors, layout)), sectors);
  });

  it('has zeros where the image stops short', () => {
    const sectors = bootDisk(5, 128);
    const medium = openDiskMedium(atr(sectors).subarray(0, -28));
    expect(medium.sectorCount).toBe(720);
    expect(medium.sector(5)).toEqual(concat(sectors[5].subarray(0, 100), new Uint8Array(28)));
    expect(medium.sector(720)).toEqual(new Uint8Array(128));
  });

  it('is a short XFD with no DOS only by its name', () => {
    const image = xfd(bootDisk(9, 128).map((sector) => sector.fill(0, 0, 1)));
    expect(openDiskMedium(image)).toBeUndefined();
    expect(openDiskMedium(image, 'GAME.XFD').sector(9)).toEqual(image.subarray(-128));
    expect(openDiskMedium(ascii('10 REM'.padEnd(128)), 'GAME.XFD')).toBeUndefined();
  });

  it('keeps what comes before the fault in a cut DCM, and says so', () => {
    const sectors = bootDisk(720, 128);
    const medium = openDiskMedium(concat(...dcm(sectors).passes).subarray(0, 2000));
    expect(medium.sector(3)).toEqual(sectors[3]);
    expect(medium.notes).toEqual([expect.stringMatching(/is cut short after sector/)]);
  });

  it.each([128, 256])('with sectors of %i bytes gives its DOS files again', (size) => {
    expect(contents(readDiskMedium(openDiskMedium(atr(sampleDisk(720, size)))))).toEqual(SAMPLE);
  });
});

const [ONE, TWO] = [pattern(128, 1), pattern(128, 2)];
const PROTECTED = atx([
  [
    { number: 1, at: 0.25, bytes: ONE, status: 0x08, weakFrom: 100 },
    { number: 1, at: 0.75, bytes: TWO },
    { number: 2, at: 0.5 },
    { number: 3, at: 0, bytes: ONE, sizeCode: 1 },
    { number: 4, at: 0.125, bytes: TWO, status: 0x20 },
  ],
  undefined,
  [{ number: 18, at: 0, bytes: ONE }],
]);

describe('ATX', () => {
  it('keeps the place and the faults of each sector', () => {
    const { tracks } = openDiskMedium(PROTECTED);
    expect(tracks[0].map(({ number, position, errors, weakFrom }) => [number, position, errors, weakFrom])).toEqual([
      [1, expect.closeTo(0.25), 0x08, 100],
      [1, expect.closeTo(0.75), 0, undefined],
      [2, expect.closeTo(0.5), 0x10, undefined],
      [3, 0, 0x06, undefined],
      [4, expect.closeTo(0.125), 0x20, undefined],
    ]);
    expect(tracks[1]).toEqual([]);
  });

  it('gives the soundest copy by number', () => {
    const medium = openDiskMedium(PROTECTED);
    expect([1, 2, 4, 19, 54].map((number) => medium.sector(number))).toEqual([TWO, undefined, TWO, undefined, ONE]);
  });

  it.each([
    [0, 720, 128, 18],
    [1, 1040, 128, 26],
    [2, 720, 256, 18],
  ])('of density %i holds DOS files', (density, count, size, perTrack) => {
    const volume = readAtx(atx(tracksOf(sampleDisk(count, size), perTrack), density));
    expect(contents(volume)).toEqual(SAMPLE);
    expect(volume.description).toContain(`ATX, ${count} sectors of ${size} bytes`);
  });

  it('marks a file that runs into a missing sector', () => {
    const tracks = tracksOf(sampleDisk());
    tracks[0].splice(5, 1);
    expect(readAtx(atx(tracks)).files.map(({ damage }) => damage)).toEqual([
      expect.stringMatching(/sector 6/),
      undefined,
    ]);
  });

  it('skips records that are not tracks, and padding', () => {
    const image = concat(PROTECTED, [12, 0, 0, 0, 0, 1, 0, 0, 1, 2, 3, 4], new Uint8Array(50));
    expect(openDiskMedium(image).tracks).toEqual(openDiskMedium(PROTECTED).tracks);
  });

  it.each([
    [PROTECTED.subarray(0, 20), /cut short in its header/],
    [PROTECTED.subarray(0, 48), /has no tracks/],
    [PROTECTED.subarray(0, 300), /cut short within a track/],
    [PROTECTED.with(18, 3), /unknown density, 3/],
    [PROTECTED.with(58, 99), /bad list of sectors on track 0/],
    [PROTECTED.with(94, 9), /lacks a sector's data on track 0/],
  ])('names what is wrong with a damaged image (%#)', (image, message) => {
    expect(() => openDiskMedium(image)).toThrow(message);
  });
});

describe('fuzzing', () => {
  const seeds = {
    atx: PROTECTED,
    atr: atr(bootDisk(4, 256)),
    dcm: concat(...dcm(bootDisk(4, 128)).passes),
  };

  it.each(Object.entries(seeds))('a changed or cut %s gives whole sectors or an InputError', (_, seed) => {
    const place = fc.oneof(fc.nat(20), fc.noBias(fc.nat(140)), fc.noBias(fc.nat(seed.length - 1)));
    const edits = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 6 });
    const property = fc.property(edits, fc.option(place, { freq: 2 }), (changes, kept) => {
      const bytes = seed.slice();
      for (const [at, byte] of changes) bytes[at] = byte;
      try {
        const medium = openDiskMedium(bytes.subarray(0, kept === null ? undefined : -kept || undefined));
        for (const number of [1, 3, 4, 54])
          expect([undefined, 128, 256, 512]).toContain(medium?.sector(number)?.length);
        expect(medium?.sectorCount ?? 0).toBeLessThanOrEqual(0xffff);
        if (medium?.tracks) readDiskMedium(medium);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    });
    fc.assert(property, { seed: 12, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
  });
});
