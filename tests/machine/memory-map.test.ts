import { expect, it } from 'vitest';
import { chipRig, lms } from './chip-rig.js';

const roms = { os: new Uint8Array(0x4000).fill(1).fill(2, 0x1000, 0x1800), basic: new Uint8Array(0x2000).fill(3) };

function banked(model, list = []) {
  const rig = chipRig(list, {}, { model, roms });
  rig.set({ PBCTL: 4, PORTB: 0xff });
  rig.set({ PBCTL: 0, PORTB: 0xff });
  rig.set({ PBCTL: 4 });
  return rig;
}

it('gives the 800 RAM up to $BFFF, and nothing at $C000', () => {
  const { bus } = chipRig();
  const kept = (address) => {
    bus.write(address, 0x55);
    return bus.read(address);
  };
  expect([0xbfff, 0xc000, 0xd700, 0xe000].map(kept)).toEqual([0x55, 0xff, 0xff, 0]);
});

it.each([
  ['the OS', 0xc000, 0xfe, 0xff, 1],
  ['BASIC', 0xa000, 0xff, 0xfd, 3],
  ['the self-test', 0x5000, 0xff, 0x7f, 2],
])('keeps the RAM under %s, and lets no write through', (_, address, hidden, shown, rom) => {
  const { bus, set } = banked('800xl');
  set({ PORTB: hidden });
  bus.write(address, 0x55);
  set({ PORTB: shown });
  bus.write(address, 0x66);
  const whenShown = bus.read(address);
  set({ PORTB: hidden });
  expect([whenShown, bus.read(address)]).toEqual([rom, 0x55]);
});

it.each([
  ['130xe', [0xe3, 0xe7, 0xeb, 0xef, 0xff]],
  ['800xl', [0xff, 0xff, 0xff, 0xff, 0xff]],
])('has the banks of a %s', (model, expected) => {
  const { bus, set } = banked(model);
  const inEach = (act) =>
    [0xe3, 0xe7, 0xeb, 0xef, 0xff].map((PORTB) => {
      set({ PORTB });
      return act(PORTB);
    });
  inEach((bank) => bus.write(0x7fff, bank));
  expect(inEach(() => bus.read(0x7fff))).toEqual(expected);
});

it.each([
  [0xef, '0'],
  [0xdf, '1'],
  [0xcf, '1'],
])('lets ANTIC have a bank of its own with port B at %i', (PORTB, picture) => {
  const rig = banked('130xe', [lms(0x0e)[0], 0x00, 0x40]);
  rig.bus.write(0x4000, 0x55);
  rig.set({ PORTB: 0xef });
  rig.bus.write(0x4000, 0xaa);
  rig.set({ PORTB });
  expect(rig.picture(8, 0x30, 0x31)).toBe(picture);
});
