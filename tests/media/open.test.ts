import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/input/errors.js';
import { openVolume } from '../../src/media/open.js';
import {
  ascii,
  atr,
  cas,
  concat,
  contents,
  dcm,
  pattern,
  SAMPLE,
  sampleDisk,
  tapeFile,
  variedDisk,
  xfd,
} from './images.js';
import { spartaDisk } from './sparta-images.js';

const DISK = atr(sampleDisk());
const TAPE = cas(...tapeFile(pattern(300)), ...tapeFile(pattern(10)));
const LISTING = ascii('10 PRINT "HI"\n');
const open = (bytes, member?) => openVolume(bytes, 'given.zip', member);

describe('archives', () => {
  const clutter = { '__MACOSX/._a.atr': DISK, 'ReadMe.1st': LISTING, 'd/': new Uint8Array(), '.DS_Store': LISTING };

  it.each([
    ['gzip', gzipSync(DISK)],
    ['padded gzip', concat(gzipSync(DISK), new Uint8Array(77).fill(26))],
    ['gzip of two members', concat(gzipSync(DISK.subarray(0, 999)), gzipSync(DISK.subarray(999)))],
    ['zip', zipSync({ ...clutter, 'd/a.bin': DISK, 'info.txt': LISTING })],
    ['stored zip', zipSync({ a: xfd(sampleDisk()) }, { level: 0 })],
    ['nest', zipSync({ 'a.zip': zipSync({ 'a.gz': gzipSync(DISK) }) })],
    ['zip of DCM parts', zipSync({ ...dcm(sampleDisk(), { perPass: 4, kind: 0xf9 }).passes })],
  ])('finds the disk in a %s', (_, bytes) => {
    expect(contents(open(bytes))).toEqual(SAMPLE);
  });

  it('lists several images, and opens the one that is picked', () => {
    const zip = zipSync({ 'a.atr': DISK, 'in.zip': zipSync({ 'b.cas': TAPE, 'c.atr': DISK }) });
    expect(() => open(zip)).toThrow('2 images (a.atr, in.zip): pick one, as in "given.zip/a.atr"');
    expect(() => open(zip, 'in.zip')).toThrow('"given.zip/in.zip/b.cas"');
    expect([open(zip, 'A.ATR').kind, open(zip, 'in.zip/b.cas').kind]).toEqual(['disk', 'tape']);
    expect(() => open(zip, 'z')).toThrow(/no "z": pick one of a.atr, in.zip/);
    expect(() => open(DISK, 'z')).toThrow(/not a zip/);
  });

  it('takes loose files for a disk, under safe names', () => {
    const volume = open(
      zipSync({ ...clutter, '../../main.bas': LISTING, 'c:\\x\\MAIN.BAS': LISTING, 'x/..': LISTING }),
    );
    expect([volume.kind, ...Object.keys(contents(volume))]).toEqual(['disk', 'MAIN.BAS', 'MAIN~2.BAS', '._']);
  });

  it('takes anything else for one file', () => {
    expect(openVolume(gzipSync(LISTING), 'some/where/a.lst.gz')).toMatchObject({
      kind: 'file',
      files: [{ name: 'a.lst', bytes: LISTING }],
    });
    expect(open(new Uint8Array(92160).fill(65)).kind).toBe('file');
  });

  it('notices a changed byte and a cut', () => {
    for (const bytes of [zipSync({ 'a.atr': DISK }, { level: 0 }), concat(gzipSync(DISK, { level: 0 }))]) {
      expect(() => open(bytes.with(5000, 1))).toThrow(/checksum|damaged/);
      expect(() => open(bytes.subarray(0, -30))).toThrow(/cut short/);
    }
  });

  it('stops at its limits', () => {
    const mebibyte = gzipSync(new Uint8Array(2 ** 20));
    expect(() => open(concat(...Array(33).fill(mebibyte)))).toThrow(/limit of 32 MiB/);
    // A zip whose one entry claims to be empty, and holds the deflate stream of a gzip.
    const zip = Buffer.from(zipSync({ a: gzipSync(new Uint8Array(33 * 2 ** 20)).subarray(10) }, { level: 0 }));
    zip.writeUInt16LE(8, zip.lastIndexOf('PK\x01\x02') + 10);
    zip.writeUInt32LE(0, zip.lastIndexOf('PK\x01\x02') + 24);
    expect(() => open(zip)).toThrow(/limit of 32 MiB/);
    expect(() => open([1, 2, 3, 4, 5].reduce((bytes) => gzipSync(bytes), DISK))).toThrow(/nested/);
  });
});

it.each([
  ['PRO', concat([2, 208], ascii('P2'), new Uint8Array(12 + 720 * 140))],
  ['XEX', concat([255, 255, 0, 6, 0, 6, 96])],
  ['cartridge', ascii('CART\0\0\0\x01')],
  ['cartridge', concat(pattern(8186), [0, 0xa0, 0, 4, 0, 0xa1])],
  ['WAV', ascii('RIFF\0\0\0\0WAVEfmt ')],
  ['RAR', ascii('Rar!\x1a\x07\0')],
  ['7z', ascii("7z\xbc\xaf'\x1c")],
])('says that it was given a %s, also in a zip', (name, bytes) => {
  expect(() => open(bytes)).toThrow(name);
  expect(() => open(zipSync({ game: bytes, 'notes.txt': LISTING }))).toThrow(name);
});

describe('fuzzing', () => {
  const folders = { A: LISTING, SUB: { 'B.BAS': LISTING, DEEP: { C: LISTING } } };
  const seeds = {
    atr: DISK,
    double: atr(sampleDisk(400, 256)),
    xfd: xfd(sampleDisk()),
    dcm: concat(...dcm(variedDisk(720, 128), { perPass: 7 }).passes),
    doubleDcm: concat(...dcm(variedDisk(720, 256), { perPass: 7 }).passes),
    sparta: atr(spartaDisk(folders, { count: 60 }).sectors),
    spartaX: atr(spartaDisk(folders, { count: 20, size: 512, version: 0x21 }).sectors, 'padded'),
    cas: TAPE,
    zip: zipSync({ 'a.cas': TAPE, b: LISTING }),
    gzip: concat(gzipSync(TAPE)),
  };

  it.each(Object.entries(seeds))('a changed or cut %s gives safe names or an InputError', (_, seed) => {
    // Most of a disk is blank, and changing that shows nothing.
    const places = [...seed.keys()].filter((at) => seed[at] || seed[at + 1] || seed[at + 2] || seed.length < 9000);
    const place = fc.noBias(fc.nat(places.length - 1)).map((index) => places[index]);
    const edits = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 30, size: 'max' });
    const property = fc.property(edits, fc.option(place, { freq: 2, nil: undefined }), (changes, end) => {
      const bytes = seed.slice();
      for (const [at, byte] of changes) bytes[at] = byte;
      let names = [];
      try {
        names = open(bytes.subarray(0, end)).files.map(({ name }) => name.toUpperCase());
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).not.toMatch(/\p{Cc}|undefined|NaN/u);
      }
      expect(new Set(names).size).toBe(names.length);
      for (const name of names) expect(name).not.toMatch(/(^|\/)\.{0,2}(\/|$)|[\\\p{Cc}]/u);
    });
    fc.assert(property, { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
  });
});
