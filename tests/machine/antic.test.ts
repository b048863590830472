/** The expected cycles and pictures are the Altirra Hardware Reference Manual's. */

import { describe, expect, it } from 'vitest';
import { chipRig, FONT, LIST, lms, R, range, SCREEN } from './chip-rig.js';

const REFRESH = range(25, 57, 4);
const sorted = (...lists) => lists.flat().sort((one, other) => one - other);

describe('DMA', () => {
  it('takes nine cycles for refresh, even in the vertical blank', () => {
    expect(chipRig().stolen(3)).toEqual(REFRESH);
  });

  it.each([
    ['narrow mode F', 0x21, 0x0f, range(28, 90, 2)],
    ['normal mode F', 0x22, 0x0f, range(20, 98, 2)],
    ['wide mode F, stopping at cycle 105', 0x23, 0x0f, range(12, 104, 2)],
    ['mode A', 0x22, 0x0a, range(20, 96, 4)],
    ['mode 8', 0x22, 0x08, range(20, 92, 8)],
  ])('fetches %s', (_, DMACTL, mode, playfield) => {
    expect(chipRig(lms(mode), { DMACTL }).stolen(8)).toEqual(sorted([1, 6, 7], playfield, REFRESH));
  });

  it('fetches names and graphics on the first row of text, leaving one refresh, and only graphics after', () => {
    const rig = chipRig([2]);
    expect(rig.stolen(8)).toEqual([1, 18, ...range(20, 99)]);
    expect(rig.stolen(9)).toEqual(sorted(range(21, 99, 2), range(26, 58, 4)));
  });

  it('widens and delays a scrolled line', () => {
    expect(chipRig([0x18], { HSCROL: 5 }).stolen(8)).toEqual(sorted([1], range(14, 102, 8), REFRESH));
  });

  it('fetches the missiles whenever it fetches the players', () => {
    expect(chipRig([], { DMACTL: 0x08 }).stolen(20)).toEqual([0, 2, 3, 4, 5, ...REFRESH]);
  });

  it.each([
    [16, true],
    [17, false],
  ])('starts a normal playfield that is switched on at cycle %i: %s', (cycle, starts) => {
    const rig = chipRig(lms(0x0e), { DMACTL: 0x20 });
    rig.write(8, cycle, 'DMACTL', 0x22);
    rig.goTo(9);
    expect(rig.chips.antic.playfield.scan).toBe(SCREEN + (starts ? 40 : 0));
  });

  it('fetches 36 bytes from a line that starts narrow and ends normal', () => {
    const rig = chipRig(lms(0x0e), { DMACTL: 0x21 });
    rig.write(8, 63, 'DMACTL', 0x22);
    rig.goTo(9);
    expect(rig.chips.antic.playfield.scan).toBe(SCREEN + 36);
  });

  it('runs on into the next line if HSCROL moves the stop', () => {
    const rig = chipRig([...lms(0x1e), 0x1e]);
    rig.write(8, 63, 'HSCROL', 2);
    expect(rig.stolen(9)).toEqual(expect.arrayContaining([2, 4, 6, 8, 10, 13, 14, 15]));
  });
});

describe('the playfield', () => {
  it.each([
    [0x8, 0b00011011, '....000011112222'],
    [0x9, 0b10100001, '00..00........00'],
    [0xa, 0b00011011, '..001122'],
    [0xb, 0b10100001, '0.0....0'],
    [0xc, 0b10100001, '0.0....0'],
    [0xd, 0b00011011, '.012'],
    [0xe, 0b11100100, '210.'],
  ])('draws a byte in bitmap mode %i', (mode, byte, picture) => {
    const rig = chipRig(lms(mode));
    rig.memory[SCREEN] = byte;
    expect(rig.picture(8, 0x2f, 0x31 + picture.length)).toBe(`.${picture}.`);
  });

  it.each([
    [4, 0x01, '.012'],
    [5, 0x81, '.013'],
    [6, 0x41, '...11.11'],
    [7, 0xc1, '...33.33'],
  ])('colours text in mode %i by its name', (mode, name, picture) => {
    const rig = chipRig(lms(mode));
    rig.memory[SCREEN] = name;
    rig.memory[FONT + 8] = 0b00011011;
    expect(rig.picture(8, 0x30, 0x30 + picture.length)).toBe(picture);
  });

  it.each([
    [0, '#.......'],
    [1, '........'],
    [2, '.#######'],
    [3, '########'],
    [4, '.......#'],
  ])('treats an inverse character as CHACTL %i says', (CHACTL, picture) => {
    const rig = chipRig(lms(2), { CHACTL });
    rig.memory[SCREEN] = 0x81;
    rig.memory.set([0x80, 0, 0, 0, 0, 0, 0, 0x01], FONT + 8);
    expect(rig.pixels(8, 0x30, 0x34)).toEqual([...picture].map((pixel) => (pixel === '#' ? 0x7c : 0x76)));
  });

  it('moves the first two rows of a descender to the bottom in mode 3', () => {
    const rig = chipRig(lms(3));
    rig.memory.set([0x01, 0x60], SCREEN);
    rig.memory[FONT + 8] = rig.memory[FONT + 0x300] = 0xff;
    const lit = (line) => [0x30, 0x34].map((clock) => rig.pixels(line, clock, clock + 1)[0] === 0x7c);
    expect([lit(8), lit(16)]).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  it('scrolls right by HSCROL, within the same window', () => {
    const rig = chipRig(lms(0x1e), { HSCROL: 3 });
    rig.memory.set([0x55, 0xaa], SCREEN + 3);
    expect(rig.picture(8, 0x2e, 0x39)).toBe('..0001111..');
  });

  it('shows a write to the screen only where the beam has yet to fetch', () => {
    const rig = chipRig(lms(0x0e));
    rig.write(8, 59, SCREEN + 19, 0xff);
    rig.write(8, 61, SCREEN + 21, 0xff);
    expect(rig.picture(8, 0x7c, 0x88)).toBe('........2222');
  });

  it('wraps the memory scan at 4 KiB', () => {
    const rig = chipRig([0x4e, 0xff, 0x2f]);
    rig.memory[0x2000] = 0x55;
    expect(rig.picture(8, 0x30, 0x38)).toBe('....0000');
  });

  it('takes from the bus what a wide line is too late to fetch', () => {
    const rig = chipRig(lms(0x0e), { DMACTL: 0x23 });
    rig.write(8, 106, 0x600, 0b01100000);
    expect(rig.picture(8, 0xdc, 0xde)).toBe('01');
  });
});

describe('the display list', () => {
  const interruptLines = (rig, lines) =>
    range(8, 8 + lines)
      .filter((line) => {
        rig.write(line, 108, 'NMIST', 0);
        return rig.read(line + 1, 9, 'NMIST') & 0x80;
      })
      .map((line) => line + 1);

  it('interrupts on the last row of each instruction', () => {
    expect(interruptLines(chipRig([0xa0, 0x83, 0x8d, 0x8f]), 20)).toEqual([10, 20, 22, 23]);
  });

  it('shortens the first and the last line of a scrolled region', () => {
    expect(interruptLines(chipRig([0xa2, 0xa2, 0x82], { VSCROL: 3 }), 20)).toEqual([12, 20, 24]);
  });

  it('repeats its instruction while its DMA is off', () => {
    const rig = chipRig([0x90]);
    rig.write(8, 50, 'DMACTL', 0);
    expect(interruptLines(rig, 6)).toEqual([9, 11, 13, 15]);
  });

  it('wraps at 1 KiB', () => {
    const rig = chipRig([0x90], { DLISTL: 0xff, DLISTH: (LIST >> 8) + 3 });
    expect(interruptLines(rig, 4)).toEqual([10]);
  });

  it('sees a write on the cycle before the instruction is fetched', () => {
    const rig = chipRig([0x00]);
    rig.write(8, 0, LIST, 0x80);
    expect(rig.read(8, 9, 'NMIST') & 0x80).toBe(0x80);
  });
});

describe('the beam', () => {
  it('moves VCOUNT on at cycle 111, and past the end of the frame for one cycle', () => {
    const rig = chipRig();
    expect([rig.read(3, 110, 'VCOUNT'), rig.read(3, 111, 'VCOUNT')]).toEqual([1, 2]);
    expect([110, 111, 112].map((cycle) => rig.read(261, cycle, 'VCOUNT'))).toEqual([0x82, 0x83, 0]);
    expect(chipRig([], {}, { television: 'pal' }).read(311, 111, 'VCOUNT')).toBe(0x9c);
  });

  it('sets NMIST on cycle 7, whether or not the interrupt is enabled', () => {
    const rig = chipRig();
    expect([rig.read(248, 6, 'NMIST'), rig.read(248, 7, 'NMIST')]).toEqual([0x1f, 0x5f]);
  });

  it.each([
    [0x00, 6, 0x40, 8],
    [0x00, 7, 0x40, 9],
    [0x00, 8, 0x40, undefined],
    [0x40, 6, 0x00, undefined],
    [0x40, 7, 0x00, 8],
  ])('with NMIEN at %i, and written on cycle %i with %i, signals at %s', (NMIEN, cycle, value, signalled) => {
    const rig = chipRig([], { NMIEN });
    rig.write(248, cycle, 'NMIEN', value);
    expect(rig.chips.antic.interrupts.nmiAt - 248 * 114).toBe(signalled ?? Number.POSITIVE_INFINITY);
  });

  it.each([
    [60, [61, 105]],
    [103, [104, 105]],
    [104, [105, 219]],
  ])('after WSYNC on cycle %i gives the 6502 the cycles %j', (cycle, expected) => {
    const rig = chipRig();
    rig.write(3, cycle, R.WSYNC, 0);
    const next = () => rig.bus.fetch(0) + rig.bus.timeBefore(1) - 3 * 114;
    expect([next(), next()]).toEqual(expected);
  });
});
