/** The chips with no 6502: a test makes each access itself, at an exact place of the beam. */

import { Chips } from '../../src/machine/chips.js';
import { FIRST_VISIBLE_CLOCK, FRAME_WIDTH } from '../../src/machine/gtia/picture.js';
import { MODELS, TELEVISIONS } from '../../src/machine/models.js';
import { EMPTY_SERIAL_BUS } from '../../src/machine/serial-bus.js';
import { SystemBus } from '../../src/machine/system-bus.js';

const numbered = (first, names) => Object.fromEntries(names.split(' ').map((name, index) => [name, first + index]));

export const R = {
  ...numbered(0xd000, 'HPOSP0 HPOSP1 HPOSP2 HPOSP3 HPOSM0 HPOSM1 HPOSM2 HPOSM3 SIZEP0 SIZEP1 SIZEP2 SIZEP3 SIZEM'),
  ...numbered(0xd00d, 'GRAFP0 GRAFP1 GRAFP2 GRAFP3 GRAFM COLPM0 COLPM1 COLPM2 COLPM3 COLPF0 COLPF1 COLPF2 COLPF3'),
  ...numbered(0xd01a, 'COLBK PRIOR VDELAY GRACTL HITCLR CONSOL'),
  ...numbered(0xd000, 'M0PF M1PF M2PF M3PF P0PF P1PF P2PF P3PF M0PL M1PL M2PL M3PL P0PL P1PL P2PL P3PL TRIG0'),
  ...numbered(0xd300, 'PORTA PORTB PACTL PBCTL'),
  ...numbered(0xd400, 'DMACTL CHACTL DLISTL DLISTH HSCROL VSCROL - PMBASE - CHBASE WSYNC VCOUNT PENH PENV NMIEN NMIST'),
};

export const [LIST, SCREEN, FONT] = [0x1000, 0x2000, 0x3000];
export const COLOURS = {
  COLPM0: 0x12,
  COLPM1: 0x24,
  COLPM2: 0x36,
  COLPM3: 0x48,
  COLPF0: 0x52,
  COLPF1: 0x6c,
  COLPF2: 0x76,
  COLPF3: 0x88,
  COLBK: 0x90,
};
export const range = (from, to, step = 1) =>
  Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);
/** An instruction that loads the memory scan counter with SCREEN. */
export const lms = (instruction) => [instruction | 0x40, SCREEN & 0xff, SCREEN >> 8];

/** The display list starts on line 8. `registers` are written before that. */
export function chipRig(list = [], registers = {}, { model = '800', television = 'ntsc', roms = {} } = {}) {
  const os = new Uint8Array(model === '800' ? 0x2800 : 0x4000);
  const chips = new Chips(MODELS[model], TELEVISIONS[television], { os, ...roms }, EMPTY_SERIAL_BUS);
  const bus = new SystemBus(chips);
  const { memory } = chips.map;
  const goTo = (line, cycle = 0) => {
    while (bus.now < line * 114 + cycle) bus.fetch(0);
    return bus.now - line * 114;
  };
  const exactly = (line, cycle) => {
    if (goTo(line, cycle) !== cycle) throw new Error(`cycle ${cycle} of line ${line} is not the 6502's`);
  };
  const set = (values) => {
    for (const [name, value] of Object.entries(values)) bus.write(R[name], value);
  };
  chips.gtia.isDrawing = true;
  memory.set([...list, 0x41, LIST & 0xff, LIST >> 8], LIST);
  set({ ...COLOURS, DLISTL: LIST & 0xff, DLISTH: LIST >> 8, CHBASE: FONT >> 8, DMACTL: 0x22, ...registers });
  const pixels = (line, from, to) => {
    goTo(line + 1);
    const start = (line - 8) * FRAME_WIDTH - 2 * FIRST_VISIBLE_CLOCK;
    return [...chips.gtia.frame.subarray(start + 2 * from, start + 2 * to)];
  };
  return {
    ...{ chips, bus, memory, goTo, set, pixels },
    write(line, cycle, name, value) {
      exactly(line, cycle);
      bus.write(R[name] ?? name, value);
    },
    read(line, cycle, name) {
      exactly(line, cycle);
      return bus.read(R[name]);
    },
    /** The cycles of a line that the 6502 does not get. */
    stolen(line) {
      const free = [];
      while (goTo(line, (free.at(-1) ?? -1) + 1) < 114) free.push(bus.now - line * 114);
      return range(0, 113).filter((cycle) => !free.includes(cycle));
    },
    /** A character for each colour clock: 0-3 for a playfield, a-d for a player, . for the background. */
    picture(line, from, to) {
      const names = (colour) => 'abcd0123.'[Object.values(COLOURS).indexOf(colour)] ?? '?';
      return pixels(line, from, to)
        .filter((_, index) => index % 2 === 0)
        .map(names)
        .join('');
    },
  };
}
