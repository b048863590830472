import { describe, expect, it } from 'vitest';
import { COLOURS, chipRig, lms, R, SCREEN } from './chip-rig.js';

/** A line of mode E whose first clocks show playfields 0, 1 and 2 and then the background. */
function overPlayfield(registers, mode = 0x0e) {
  const rig = chipRig(lms(mode), { HPOSP0: 0x30, HPOSP1: 0x30, HPOSP2: 0x30, HPOSM0: 0x30, ...registers });
  rig.memory[SCREEN] = 0b01101100;
  return rig;
}

describe('players and missiles', () => {
  it.each([
    [0, 'a.a.....'],
    [1, 'aa..aa..'],
    [2, 'a.a.....'],
    [3, 'aaaa....'],
  ])('stretch with size %i', (SIZEP0, picture) => {
    expect(chipRig([], { HPOSP0: 0x50, GRAFP0: 0xa0, SIZEP0 }).picture(9, 0x50, 0x58)).toBe(picture);
  });

  it('give each missile its own two bits, size and colour', () => {
    const rig = chipRig([], { HPOSM0: 0x50, HPOSM3: 0x54, GRAFM: 0b01000010, SIZEM: 0x40 });
    expect(rig.picture(9, 0x50, 0x59)).toBe('a.....dd.');
  });

  it('show twice if they are moved ahead of the beam', () => {
    const rig = chipRig([], { HPOSP0: 0x50, GRAFP0: 0x80 });
    rig.write(9, 60, 'HPOSP0', 0x90);
    expect(rig.picture(9, 0x22, 0xde).replace(/\.+/g, ' ')).toBe(' a a ');
  });

  it('stay lit if a change of size locks the shift register', () => {
    const rig = chipRig([], { HPOSP0: 0x7a, GRAFP0: 0x80, SIZEP0: 3 });
    rig.write(9, 60, 'SIZEP0', 2);
    expect(rig.picture(9, 0xd0, 0xd4)).toBe('aaaa');
  });

  it.each([
    ['one-line', 0x1c, 0, 0x4400 + 20, [20]],
    ['two-line', 0x0c, 0, 0x4200 + 10, [20, 21]],
    ['delayed two-line', 0x0c, 0x10, 0x4200 + 10, [21, 22]],
  ])('come by %s DMA', (_, DMACTL, VDELAY, address, lines) => {
    const rig = chipRig([], { HPOSP0: 0x50, PMBASE: 0x40, GRACTL: 3, DMACTL, VDELAY });
    rig.memory[address] = 0x80;
    expect([19, 20, 21, 22, 23].filter((line) => rig.picture(line, 0x50, 0x51) === 'a')).toEqual(lines);
  });

  it("take the 6502's data when ANTIC fetches only missiles", () => {
    const rig = chipRig([], { HPOSP0: 0x50, GRACTL: 2, DMACTL: 0x04 });
    rig.write(20, 2, 0x600, 0xa0);
    expect(rig.picture(20, 0x50, 0x54)).toBe('a.a.');
  });
});

describe('priority', () => {
  it.each([
    [1, 'GRAFP0', 'aaaa'],
    [2, 'GRAFP2', '012c'],
    [4, 'GRAFP0', '012a'],
    [8, 'GRAFP0', '01aa'],
  ])('%i puts %s in its place', (PRIOR, player, picture) => {
    expect(overPlayfield({ PRIOR, [player]: 0xff }).picture(8, 0x30, 0x34)).toBe(picture);
  });

  it.each([
    ['merges a player and a playfield', { PRIOR: 0, GRAFP0: 0x80 }, COLOURS.COLPM0 | COLOURS.COLPF0],
    ['is black in a conflict', { PRIOR: 5, GRAFP0: 0x80 }, 0],
    ['merges two players', { PRIOR: 0x21, GRAFP0: 0x80, GRAFP1: 0x80 }, COLOURS.COLPM0 | COLOURS.COLPM1],
    ['gives the fifth player playfield 3', { PRIOR: 0x14, GRAFM: 2 }, COLOURS.COLPF3],
  ])('%s', (_, registers, colour) => {
    expect(overPlayfield(registers).pixels(8, 0x30, 0x31)).toEqual([colour, colour]);
  });

  it("keeps a player's hue under a lit hi-res pixel", () => {
    expect(overPlayfield({ PRIOR: 1, GRAFP0: 0x80 }, 0x0f).pixels(8, 0x30, 0x31)).toEqual([0x12, 0x1c]);
  });
});

describe('collisions', () => {
  const hits = (rig, ...names) => {
    rig.goTo(10);
    return names.map((name) => rig.bus.read(R[name]));
  };

  it.each([true, false])('are found whatever hides them, with drawing %s', (isDrawing) => {
    const rig = overPlayfield({ PRIOR: 4, GRAFP0: 0xc0, GRAFP2: 0x70, GRAFM: 2 });
    rig.chips.gtia.isDrawing = isDrawing;
    expect(hits(rig, 'P0PF', 'P2PF', 'M0PF', 'P0PL', 'P2PL', 'M0PL')).toEqual([3, 6, 1, 4, 1, 1]);
  });

  it('count a lit hi-res pixel as playfield 2, and an unlit one as nothing', () => {
    expect(hits(overPlayfield({ GRAFP0: 0x80, GRAFP1: 0x10 }, 0x0f), 'P0PF', 'P1PF')).toEqual([4, 0]);
  });

  it.each([
    [0x21, 0],
    [0x22, 2],
    [0xdd, 2],
    [0xde, 0],
  ])('at position %i are %i', (position, expected) => {
    const rig = chipRig([], { HPOSP0: position, HPOSP1: position, GRAFP0: 0x80, GRAFP1: 0x80 });
    expect(hits(rig, 'P0PL')).toEqual([expected]);
  });

  it('appear when the beam has passed, and go with HITCLR', () => {
    const rig = chipRig([], { HPOSP0: 0x90, HPOSP1: 0x90, GRAFP0: 0x80, GRAFP1: 0x80 });
    expect([rig.read(8, 70, 'P0PL'), rig.read(8, 74, 'P0PL')]).toEqual([0, 2]);
    rig.write(8, 80, 'HITCLR', 0);
    expect(rig.read(8, 90, 'P0PL')).toBe(0);
  });

  it.each([
    [0x0e, 0],
    [0x0f, 2],
  ])('in the vertical blank, after mode %i on the last line, are %i', (mode, expected) => {
    const rig = chipRig(new Array(240).fill(mode), { HPOSP0: 0x90, HPOSP1: 0x90, GRAFP0: 0x80, GRAFP1: 0x80 });
    rig.write(249, 0, 'HITCLR', 0);
    expect(rig.read(251, 0, 'P0PL')).toBe(expected);
  });
});

describe('colours', () => {
  it.each([
    [0x40, [0x96, 0x96, 0x9c, 0x9c, 0x90]],
    [0x80, [COLOURS.COLPM0, COLOURS.COLPF2, COLOURS.COLPF2, COLOURS.COLPF0, COLOURS.COLPF0]],
    [0xc0, [0xf0, 0xf0, 0xd0, 0xd0, 0x90]],
  ])('come from four bits with PRIOR %i', (PRIOR, clocks) => {
    expect(overPlayfield({ PRIOR }, 0x0f).pixels(8, 0x30, 0x35)).toEqual(clocks.flatMap((colour) => [colour, colour]));
  });

  it('change in the middle of a line', () => {
    const rig = chipRig();
    rig.write(9, 64, 'COLBK', COLOURS.COLPF0);
    expect(rig.picture(9, 0x7f, 0x83)).toBe('..00');
  });

  it('are those of mode E for the rest of a hi-res line that has had a special mode', () => {
    const rig = overPlayfield({ PRIOR: 0x40 }, 0x0f);
    rig.write(8, 19, 'PRIOR', 0);
    expect(rig.picture(8, 0x30, 0x34)).toBe('1230');
  });
});

describe('the switches', () => {
  it('read a console key as 0 if it is pressed or its bit is written', () => {
    const { chips, bus } = chipRig([], { CONSOL: 0x0c });
    chips.setInputs({ ...chips.inputs, consoleKeys: 1 }, 0);
    expect(bus.read(R.CONSOL)).toBe(0b0010);
  });

  it('latch a trigger while GRACTL says so', () => {
    const { chips, bus, set } = chipRig([], { GRACTL: 4 });
    for (const triggers of [1, 0]) chips.setInputs({ ...chips.inputs, triggers }, 0);
    const latched = bus.read(R.TRIG0);
    set({ GRACTL: 0 });
    expect([latched, bus.read(R.TRIG0)]).toEqual([0, 1]);
  });
});
