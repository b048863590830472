import { describe, expect, it } from 'vitest';
import { openVolume } from '../../src/media/open.js';
import { atx, tracksOf } from './atx-images.js';
import { atr, contents, pattern, word, xfd } from './images.js';
import { spartaDisk } from './sparta-images.js';

const open = (bytes) => openVolume(bytes, 'disk');
const image = ({ sectors }) => atr(sectors, sectors[1].length === 512 ? 'padded' : 'short');
const LONG = pattern(9000);
const TREE = { 'LONG.DAT': LONG, EMPTY: pattern(0), GAMES: { 'A.BAS': pattern(300, 2), OLD: { B: pattern(128, 3) } } };
const FILES = { 'LONG.DAT': LONG, EMPTY: pattern(0), 'GAMES/A.BAS': pattern(300, 2), 'GAMES/OLD/B': pattern(128, 3) };

describe('a SpartaDOS disk', () => {
  it.each([
    [128, 0x11, 'SpartaDOS 1.1'],
    [128, 0x20, 'SpartaDOS 2'],
    [256, 0x20, 'SpartaDOS 2'],
    [512, 0x21, 'SpartaDOS X'],
  ])('of %i-byte sectors and version %i gives its files and subdirectories', (size, version, dos) => {
    const huge = pattern(140_000, 5);
    const volume = open(image(spartaDisk({ ...TREE, HUGE: huge }, { count: 1440, size, version })));
    const { HUGE, ...others } = contents(volume);
    expect(others).toEqual(FILES);
    expect(Buffer.compare(HUGE, huge)).toBe(0);
    expect([volume.description, volume.notes]).toEqual([`ATR, 1440 sectors of ${size} bytes, ${dos}`, []]);
  });

  it('is read from an XFD and an ATX, which may have lost a sector', () => {
    const { sectors } = spartaDisk(TREE);
    expect(contents(open(xfd(sectors)))).toEqual(FILES);
    const tracks = tracksOf(sectors);
    expect(contents(open(atx(tracks)))).toEqual(FILES);
    tracks[1][1].bytes = undefined;
    expect(open(atx(tracks)).files[0].damage).toBe('sector 20 is missing from the disk');
  });

  it('leaves out deleted and unclosed files, and keeps hidden and protected ones', () => {
    const statuses = { GONE: 0x10, OPEN: 0x88, HIDDEN: 0x0a, LOCKED: 0x09 };
    const tree = Object.fromEntries(Object.keys(statuses).map((name) => [name, pattern(5)]));
    const { files, notes } = open(image(spartaDisk(tree, { statuses })));
    expect(files).toMatchObject([
      { name: 'HIDDEN', locked: false },
      { name: 'LOCKED', locked: true },
    ]);
    expect(notes).toEqual(['OPEN was never closed, so it is left out']);
  });

  it('gives the gap in a sparse file as zeros', () => {
    const disk = spartaDisk(TREE);
    disk.sectors[disk.maps['LONG.DAT']].set([0, 0], 6);
    const { files, notes } = open(image(disk));
    expect(files[0].bytes).toEqual(LONG.slice().fill(0, 128, 256));
    expect(notes).toEqual([expect.stringMatching(/^LONG.DAT has parts that were never written/)]);
  });

  it.each([
    [0, 6, 62, 'its sectors loop back to sector 6'],
    [0, 0, 62, 'its sector map ends after 62 of 71 sectors'],
    [0, 700, 62, 'sector 700 is not its sector map'],
    [8, 9000, 2, 'it leads to sector 9000, outside the data'],
    [8, 7, 2, 'its sectors loop back to sector 7'],
  ])('keeps what comes before the damage if word %i of a map is %i', (at, number, kept, damage) => {
    const disk = spartaDisk(TREE);
    disk.sectors[disk.maps['LONG.DAT']].set(word(number), at);
    const { files } = open(image(disk));
    expect(files[0]).toMatchObject({ damage, bytes: LONG.subarray(0, kept * 128) });
    expect(files.slice(1).map((file) => file.damage)).toEqual([undefined, undefined, undefined]);
  });

  it('follows no directory twice, nor without end', () => {
    const disk = spartaDisk({ LOOP: {}, A: pattern(1) });
    const [low, high] = disk.sectors[disk.maps['']].subarray(4);
    disk.sectors[low + 256 * high].set(word(disk.maps['']), 24);
    expect(open(image(disk)).notes).toEqual(['the directory LOOP is damaged and is left out']);
    const deep = Array.from({ length: 40 }).reduce((inner) => ({ D: inner }), { A: pattern(1) });
    expect(open(image(spartaDisk(deep))).notes).toEqual([expect.stringMatching(/more than 16 deep/)]);
  });

  it('is refused if its files share more sectors than any disk has', () => {
    const names = Array.from({ length: 200 }, (_, index) => [`F${index}`, pattern(0)]);
    const disk = spartaDisk({ BIG: pattern(100_000), ...Object.fromEntries(names) }, { count: 1440 });
    const bytes = Buffer.from(image(disk));
    const big = bytes.indexOf('BIG     ') - 6;
    for (let index = 1; index <= 200; index++) bytes.copy(bytes, big + 23 * index, big, big + 6);
    expect(() => open(bytes)).toThrow(/limit of 4096 files or 131072 sectors/);
  });
});
