import { describe, expect, it } from 'vitest';
import { decodeDcm } from '../../src/media/dcm.js';
import { openVolume } from '../../src/media/open.js';
import {
  ascii,
  atr,
  concat,
  contents,
  dcm,
  formatted,
  pattern,
  putEntry,
  putFile,
  SAMPLE,
  sampleDisk,
  variedDisk,
  xfd,
} from './images.js';

const open = (bytes) => openVolume(bytes, 'misleading.txt');

describe('layouts', () => {
  it.each([
    [720, 128, 'short'],
    [1040, 128, 'short'],
    [721, 128, 'short'],
    [368, 128, 'short'],
    [1440, 128, 'short'],
    [720, 256, 'short'],
    [720, 256, 'padded'],
    [720, 256, 'sio2pc'],
    [523, 256, 'short'],
  ])('reads %i sectors of %i bytes (%s) as ATR and as XFD', (count, size, layout) => {
    for (const image of [atr, xfd]) {
      const volume = open(image(sampleDisk(count, size), layout));
      expect(contents(volume)).toEqual(SAMPLE);
      expect(volume.description).toContain(`${count} sectors of ${size} bytes`);
    }
  });

  it.each([128, 256])('needs no unused sectors, true size or clean end with sectors of %i', (size) => {
    const image = atr(sampleDisk(720, size));
    expect(contents(open(image.subarray(0, image.length - 359 * size)))).toEqual(SAMPLE);
    expect(contents(open(concat(image, new Uint8Array(128).fill(26))))).toEqual(SAMPLE);
    expect(contents(open(image.with(2, 0).with(3, 0)))).toEqual(SAMPLE);
  });
});

describe('DOS', () => {
  it('tells locks, sectors and free space', () => {
    const { files, freeSectors } = open(atr(sampleDisk()));
    expect([freeSectors, files[0].locked, files[1].locked]).toEqual([100, false, true]);
    expect(files[1].sectors.map(Object.values)).toEqual([
      [300, 125],
      [293, 125],
      [286, 50],
    ]);
  });

  it('reads DOS 2.5 files above sector 719, short sectors, and the last entry', () => {
    const sectors = formatted(1040, 128, 1010);
    for (let slot = 0; slot < 63; slot++)
      putEntry(sectors, { slot, name: 'GONE       ', flags: 0x80, start: 4, count: 1 });
    putFile(sectors, pattern(900), { slot: 63, name: 'HIGH    DAT', flags: 0x03, start: 1000, fill: 70 });
    sectors[1024][122] = 50;
    const volume = open(atr(sectors));
    expect([contents(volume), volume.freeSectors]).toEqual([{ 'HIGH.DAT': pattern(900) }, 150]);
  });

  it('reads DOS 1, which numbers its sectors', () => {
    const sectors = formatted();
    putFile(sectors, pattern(260), { slot: 0, name: 'OLD        ', flags: 0x40, start: 4 });
    for (const [index, byte] of [0, 1, 0x8a].entries()) sectors[4 + index][127] = byte;
    expect(contents(open(atr(sectors)))).toEqual({ OLD: pattern(260) });
  });

  it('reads MyDOS subdirectories and long links, and leaves a directory that holds itself', () => {
    const sectors = formatted(9000, 256, 8980);
    putEntry(sectors, { slot: 0, name: 'GAMES      ', flags: 0x10, start: 2000, count: 8 });
    putEntry(sectors, { slot: 0, name: 'LOOP       ', flags: 0x10, start: 2000, count: 8, directory: 2000 });
    putFile(sectors, pattern(999), { slot: 1, name: 'TANK    BAS', flags: 0x46, start: 8500, directory: 2000 });
    expect(open(atr(sectors))).toMatchObject({
      description: 'ATR, 9000 sectors of 256 bytes, MyDOS',
      files: [{ name: 'GAMES/TANK.BAS', bytes: pattern(999) }],
      notes: [expect.stringContaining('GAMES/LOOP')],
    });
  });

  it('leaves out what DOS does, and takes a title for an empty file', () => {
    const sectors = sampleDisk();
    putFile(sectors, pattern(9), { slot: 2, name: 'OPEN       ', flags: 0x43, start: 20 });
    putEntry(sectors, { slot: 3, name: '-TITLE-    ', start: 0, count: 0 });
    putFile(sectors, pattern(9), { slot: 5, name: 'BEYOND     ', start: 21 });
    const volume = open(atr(sectors));
    expect(contents(volume)).toEqual({ ...SAMPLE, '-TITLE-': new Uint8Array() });
    expect(volume.files[2].damage).toBeUndefined();
    expect(volume.notes).toEqual([expect.stringMatching(/OPEN was never closed/)]);
  });

  it('makes odd names safe and distinct', () => {
    const sectors = formatted();
    const names = [
      '../../X    ',
      '..         ',
      'A\x1b[2J\\     ',
      '\xc1\xc2      C\0\0',
      'ab      c  ',
      '           ',
    ];
    for (const [slot, name] of names.entries()) putFile(sectors, pattern(5), { slot, name, start: 4 + slot });
    expect(Object.keys(contents(open(atr(sectors))))).toEqual(['______X', '__', 'A_[2J_', 'AB.C', 'ab~2.c', '_']);
  });

  it('reads files although the VTOC is spoilt', () => {
    const sectors = sampleDisk();
    sectors[360].fill(0xff);
    expect(contents(open(atr(sectors)))).toEqual(SAMPLE);
  });

  it.each([
    [/loop back to sector 4/, [0, 4, 125], 250],
    [/sector 1000, outside/, [3, 232, 125], 250],
    [/sector 300 belongs to another/, [1, 44, 125], 250],
    [/sector 100 is blank/, [0, 100, 125], 250],
    [/claims 127 bytes/, [0, 6, 127], 125],
  ])('keeps the start of a damaged file, and the other files: %s', (damage, link, kept) => {
    const sectors = sampleDisk();
    sectors[5].set(link, 125);
    const [broken, sound] = open(atr(sectors)).files;
    expect([broken.damage, broken.bytes]).toEqual([expect.stringMatching(damage), pattern(kept)]);
    expect([sound.damage, sound.bytes]).toEqual([undefined, SAMPLE.DATA]);
  });

  it('refuses a disk whose entries all share one long chain', () => {
    const sectors = formatted(4000, 128, 3900);
    putFile(sectors, pattern(3000), { slot: 0, name: 'A          ', flags: 0x46, start: 400, fill: 1 });
    for (let slot = 1; slot < 64; slot++)
      putEntry(sectors, { slot, name: 'A          ', flags: 0x46, start: 400, count: 1 });
    expect(() => open(atr(sectors))).toThrow(/limit/);
  });

  it('tells an empty disk from a boot-only, SpartaDOS, DOS 3 or cut one', () => {
    const sectors = formatted();
    expect(open(atr(sectors)).files).toEqual([]);
    for (const number of [1, 4]) sectors[number].set(pattern(128));
    for (const image of [atr, xfd]) expect(() => open(image(sectors))).toThrow(/boot-only/);
    sectors[16][15] = 0xa5;
    expect(() => open(atr(sectors))).toThrow(/DOS 3/);
    sectors[1].set(ascii('\x4c\x80\x30'), 6);
    expect(() => open(atr(sectors))).toThrow(/SpartaDOS/);
    expect(() => open(atr(sampleDisk()).subarray(0, 9000))).toThrow(/cut short/);
  });

  const booting = (start) => {
    const sectors = formatted();
    for (const number of [1, 4]) sectors[number].set(ascii(start));
    return atr(sectors);
  };

  it.each([
    ['a whole boot program', '\0\x01\0\x07\x06\x07\x18\x60', /boot-only/],
    ['part of a boot program', '\0\x02\0\x07\x06\x07\x18\x60', /cut short/],
    ["DOS 2's boot code", '\0\x01\0\x07\x40\x15\x4c\x14\x07', /cut short/],
  ])('knows an image that stops after %s', (_, start, kind) => {
    expect(() => open(booting(start).subarray(0, 16 + 128))).toThrow(kind);
  });

  it.each([
    ['\0\x80\0', /SpartaDOS/],
    ['\x20\x40\x04', /SpartaDOS/],
    ['\xa9\x80\x8d', /boot-only/],
  ])('knows SpartaDOS by boot byte 7, unless that is an operand (%#)', (code, kind) => {
    expect(() => open(booting(`\0\x03\0\x30\xe0\x07${code}`))).toThrow(kind);
  });
});

describe('DCM', () => {
  it.each([
    [720, 128],
    [1040, 128],
    [720, 256],
  ])('decodes every block and several passes of %i by %i', (count, size) => {
    const sectors = variedDisk(count, size);
    const { passes, types } = dcm(sectors, { perPass: 7 });
    expect([passes.length, types.size]).toEqual([3, size === 128 ? 6 : 5]);
    const { disk, fault } = decodeDcm(concat(...passes));
    expect([fault, disk.sectorCount]).toEqual([undefined, count]);
    expect(sectors.findIndex((sector, number) => number > 3 && Buffer.compare(sector, disk.sector(number)))).toBe(-1);
    expect(contents(open(concat(...passes)))).toEqual(SAMPLE);
  });

  it('asks for the other parts', () => {
    const { passes } = dcm(sampleDisk(), { perPass: 4, kind: 0xf9 });
    for (const pass of passes) expect(() => open(pass)).toThrow(/join all its parts/);
  });

  it('keeps the files before a cut', () => {
    const sectors = sampleDisk();
    putFile(sectors, pattern(500), { slot: 2, name: 'LATE       ', start: 400 });
    const { files } = open(dcm(sectors).passes[0].subarray(0, -200));
    expect(files.map(({ damage }) => damage)).toEqual([undefined, undefined, expect.stringMatching(/cut short/)]);
  });
});
