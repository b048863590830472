import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openVolume } from '../../../src/media/open.js';
import { writeAtr } from '../../../src/media/write-disk.js';
import { bytes, errorOf, rig, text, volume } from './rig.js';

const FILES = {
  'main.bas': 'M'.repeat(126),
  'MAP.DAT': { text: 'MAP\n', locked: true },
  BAD: { text: 'AB', damage: 'its sectors loop' },
};
const withFiles = (extra) => rig({ disk: volume('disk', FILES, extra) });

describe('D:', () => {
  it("lists the directory in DOS 2's columns", () => {
    const { read } = withFiles();
    expect(read('D:*.*', 6)).toBe('  MAIN    BAS 002\n* MAP     DAT 001\n  BAD         001\n703 FREE SECTORS\n');
    expect(read('D1:M??.*', 6)).toBe('* MAP     DAT 001\n703 FREE SECTORS\n');
    expect(withFiles({ freeSectors: 1010 }).read('D:*', 6)).toBe('  BAD         001\n999+FREE SECTORS\n');
  });

  it('finds files whatever their case, in folders, and under host names', () => {
    const { read } = rig({ disk: volume('disk', { 'a.txt': '1', 'SUB/B': '2', 'my-game.bas': '3', longername: '4' }) });
    const names = ['D:A.TXT  ', 'D:a.t*', 'D:SUB>B', 'D:MY-GAME.BAS', 'D:LONGERNA'];
    expect(names.map((name) => read(name)).join('')).toBe('11234');
  });

  it.each([
    [138, ({ read }) => read('D2:MAP.DAT')],
    [164, ({ read }) => read('D:BAD')],
    [165, ({ read }) => read('D:')],
    [165, ({ write }) => write('D:1ST', '')],
    [165, ({ write }) => write('D:../UP', '')],
    [135, ({ write }) => write('D:MAIN.BAS', 'A', 4)],
    [136, ({ write }) => write('D:MAIN.BAS', 'A'.repeat(127), 12)],
    [167, ({ write }) => write('D:MAP.DAT', '')],
    [167, ({ write }) => write('D:MAP.DAT', '', 12)],
    [167, ({ xio }) => xio(33, 'D:MAP.DAT')],
    [167, ({ xio }) => xio(32, 'D:MAP.DAT,NEW')],
    [168, ({ xio }) => xio(99, 'D:MAP.DAT')],
    [170, ({ write }) => write('D:NEW', '', 9)],
    [171, ({ open, cio }) => open(1, 'D:NEW', 8) ?? cio.point(1, 4, 0)],
  ])('gives error %i', (code, action) => {
    expect(errorOf(() => action(withFiles()))).toBe(code);
  });

  it('fills up', () => {
    const small = withFiles({ freeSectors: 2 });
    expect(errorOf(() => small.write('D:NEW', 'A'.repeat(251)))).toBe(162);
    expect(small.read('D:NEW')).toHaveLength(250);
    const { write } = rig();
    const errors = Array.from({ length: 65 }, (_, index) => errorOf(() => write(`D:F${index}`, '')));
    expect([errors.findIndex(Boolean), errors[64]]).toEqual([64, 169]);
  });

  it('renames, locks, deletes and formats', () => {
    const { xio, read } = withFiles();
    xio(36, 'D:*.*');
    xio(32, 'D:MA*.*,*.OLD');
    xio(35, 'D:MAIN.OLD');
    xio(33, 'D:BAD');
    expect(read('D:*.*', 6)).toBe('* MAIN    OLD 002\n  MAP     OLD 001\n704 FREE SECTORS\n');
    xio(254, 'D:');
    expect(read('D:*.*', 6)).toBe('707 FREE SECTORS\n');
  });

  it('writes, appends and updates in an overlay that a snapshot keeps', () => {
    const disk = volume('disk', { A: 'OLD', B: 'SAME' });
    const first = rig({ disk });
    first.write('D:A', 'X', 12);
    first.write('D:A', 'ER', 9);
    first.open(1, 'D:C', 8);
    first.print(1, 'NE');
    const { print, run, read } = first.resumed();
    print(1, 'W');
    expect(run.changedFiles.map((file) => `${file.name} ${text(file.bytes)}`)).toEqual(['A XLDER', 'C NEW']);
    expect([read('D:A'), text(disk.files[0].bytes)]).toEqual(['XLDER', 'OLD']);
  });

  it('gives status 3 with the last byte', () => {
    const { open, cio, memory } = rig({ disk: volume('disk', { A: 'AB' }) });
    open(1, 'D:A', 4);
    expect([cio.getByte(1), memory[851], cio.getByte(1), memory[851]]).toEqual([65, 1, 66, 3]);
  });

  it('POINTs to the bytes that lie at that place in a disk image', () => {
    const data = Uint8Array.from({ length: 400 }, (_, index) => index % 251);
    const image = writeAtr([
      { name: 'A', bytes: bytes('A') },
      { name: 'B', bytes: data },
    ]);
    const { open, cio } = rig({ disk: openVolume(image, 'test.atr') });
    open(1, 'D:B', 4);
    for (let count = 0; count < 260; count++) cio.getByte(1);
    const { sector, byte } = cio.note(1);
    expect(image[16 + (sector - 1) * 128 + byte]).toBe(data[260]);
    cio.point(1, sector - 1, 7);
    expect(cio.getByte(1)).toBe(image[16 + (sector - 2) * 128 + 7]);
    expect([errorOf(() => cio.point(1, 700, 0)), errorOf(() => cio.point(1, sector, 126))]).toEqual([164, 166]);
  });

  it('finds every record again where NOTE said that it was written', () => {
    const lengths = fc.array(fc.constantFrom(0, 1, 24, 123, 124, 125, 249), { minLength: 1, maxLength: 8 });
    const property = fc.property(lengths, (sizes) => {
      const { open, print, cio, input } = rig();
      const records = sizes.map((size, index) => {
        const line = `${String(index).repeat(size)}\n`;
        if (index % 3 === 0) cio.close(1) ?? open(1, 'D:A', index === 0 ? 8 : 9);
        const place = cio.note(1);
        print(1, line);
        return { line, ...place };
      });
      open(2, 'D:A', 4);
      for (const { line, sector, byte } of records.reverse()) {
        cio.point(2, sector, byte);
        expect(input(2)).toBe(line);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 40 });
  });
});
