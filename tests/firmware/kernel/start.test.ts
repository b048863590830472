import { describe, expect, it } from 'vitest';
import { explainJam } from '../../../src/firmware/rom/index.js';
import { blocksOf } from '../../../src/machine/memory-map.js';
import { openTapeMedium } from '../../../src/media/tape-medium.js';
import { trailer } from '../../media/cartridge-images.js';
import { cas, tapeFile } from '../../media/images.js';
import { machineCode } from '../../support/executables.js';
import { BOTH_MODELS, booted, bootFile, diskOf, RETURN_KEY, switchOn } from './rig.js';

const [WARMST, BOOT, RAMTOP] = [8, 9, 106];
const COUNTS = 0x680;

/** It counts its initialisations at `counts`, and its starts in the next byte. */
function cartridgeRom(address, flags, counts) {
  const rom = new Uint8Array(0x2000);
  rom.set(machineCode(address, `inc ${counts + 1} | loop: jmp loop | inc ${counts} | rts`));
  rom.set(trailer(address, address + 6, flags), 0x1ffa);
  return rom;
}

function slots(roms) {
  const blocks = new Map(
    Object.entries(roms).flatMap(([start, rom]) => blocksOf(rom).map((block, at) => [+start + at * 0x800, block])),
  );
  return { blockAt: (address) => blocks.get(address), access() {}, bank: 0 };
}

describe.each(BOTH_MODELS)('the %s', (model) => {
  it('shows a memo pad within five frames, and lets it be typed on', () => {
    const rig = switchOn(model).frames(5);
    expect(rig.text()).toBe('MEMO PAD');
    rig.press({ key: 0x3f }).press({ key: RETURN_KEY }).press({ key: 0x15 });
    expect(rig.text().split(/\s*\n\s*/)).toEqual(['MEMO PAD', 'A', 'B']);
  });

  it('sets the documented variables', () => {
    const rig = booted(model, { held: { consoleKeys: 4 } });
    const bytes = { 8: 0, 9: 0, 16: 192, 65: 3, 82: 2, 83: 39, 106: 192, 580: 0, 702: 64, 740: 192, 764: 255 };
    for (const [address, value] of Object.entries(bytes)) expect(rig.memory[address], address).toBe(value);
    expect([rig.word(741), rig.word(743)]).toEqual([0xbc1f, 0x700]);
    expect([0, 3, 6, 9, 12].map((at) => String.fromCharCode(rig.memory[0x31a + at])).join('')).toBe('PCESK');
    expect([0x340, 0x350, 0x3b0].map((iocb) => rig.memory[iocb])).toEqual([6, 255, 255]);
  });

  it.each([false, true])('boots a disk, with fast I/O %s, and goes through DOSINI on RESET', (fast) => {
    const rig = switchOn(model, { disk: diskOf(bootFile()), fast }).frames(fast ? 6 : 120);
    expect([...rig.bytes(COUNTS, 3), rig.memory[BOOT], rig.memory[0x217f]]).toEqual([1, 1, 1, 1, 0xa7]);
    rig.memory[0x2c8] = 0x44;
    rig.machine.pressReset();
    rig.frames(6);
    expect([...rig.bytes(COUNTS, 3), rig.memory[WARMST], rig.memory[0x2c8]]).toEqual([1, 2, 2, 255, 0]);
  });

  it('clears memory and boots again at COLDSV', () => {
    const rig = booted(model, { disk: diskOf(bootFile()), fast: true });
    rig.memory.fill(9, 0x7000, 0x7100);
    rig.begin(0xe477).frames(30);
    expect([...rig.bytes(COUNTS, 3), ...new Set(rig.bytes(0x7000, 256))]).toEqual([1, 1, 1, 0]);
  });

  it('says BOOT ERROR while the continuation fails', () => {
    const disk = diskOf(machineCode(0x700, '.byte 0, 1, 0, 7, 0, 7 | sec | rts'));
    expect(booted(model, { disk, fast: true }).text()).toMatch(/^BOOT ERROR\s+BOOT ERROR/);
  });

  it.each([false, true])('boots a tape with START held, with fast I/O %s, and keeps CASINI', (fast) => {
    const tape = openTapeMedium(cas(...tapeFile(bootFile(), 250)));
    const rig = switchOn(model, { tape, fast, held: { consoleKeys: 1 } }).frames(30);
    rig.press({ key: RETURN_KEY }).frames(fast ? 10 : 2000);
    expect([...rig.bytes(COUNTS, 3), rig.memory[BOOT], rig.memory[0x217f]]).toEqual([1, 1, 1, 2, 0xa7]);
    rig.machine.pressReset();
    expect(rig.frames(6).bytes(COUNTS, 3)).toEqual([1, 2, 2]);
  });

  it.each([
    [4, [0, 0, 0, 1, 1]],
    [5, [1, 1, 0, 1, 1]],
    [1, [1, 1, 1, 1, 0]],
    [0x80, [0, 0, 0, 1, 0]],
  ])('obeys the cartridge flags %i', (flags, counts) => {
    const rom = cartridgeRom(0xa000, flags, COUNTS + 3);
    // A diagnostic cartridge is jumped to, and has nowhere to return.
    if (flags === 0x80) rom.set([0x4c, 0x03, 0xa0], 9);
    const rig = booted(model, { cartridge: slots({ 40960: rom }), disk: diskOf(bootFile()), fast: true });
    expect([...rig.bytes(COUNTS, 5), rig.memory[RAMTOP]]).toEqual([...counts, flags === 0x80 ? 0 : 0xa0]);
  });
});

it("initialises both of an 800's cartridges, and starts the right one unless the left asks", () => {
  const counts = (leftFlags) => {
    const roms = { 32768: cartridgeRom(0x8000, 4, COUNTS), 40960: cartridgeRom(0xa000, leftFlags, COUNTS + 2) };
    return booted('800', { cartridge: slots(roms) }).bytes(COUNTS, 4);
  };
  expect([counts(4), counts(0)]).toEqual([
    [1, 0, 1, 1],
    [1, 1, 1, 0],
  ]);
});

it('takes the RAM beside a lone right cartridge for no cartridge', () => {
  const rig = booted('800', { cartridge: slots({ 32768: cartridgeRom(0x8000, 4, COUNTS) }) });
  expect([...rig.bytes(COUNTS, 2), rig.memory[0xbffc]]).toEqual([1, 1, 0]);
});

it("reads no closing record on an XL if a boot tape's load has cleared CASSBT", () => {
  const file = new Uint8Array(128);
  file.set(machineCode(0x380, '.byte 0, 1 | .word $380, 0 | inc $680 | loop: jmp loop'));
  const tape = openTapeMedium(cas(tapeFile(file)[0]));
  const rig = switchOn('800xl', { tape, fast: true, held: { consoleKeys: 1 } }).frames(30);
  expect(rig.press({ key: RETURN_KEY }).frames(10).bytes(COUNTS, 1)).toEqual([1]);
  expect(rig.memory[0x303], 'the status of the last read').toBe(1);
});

it.each([
  ['beeps and waits for a key', 0xfdfc, 255],
  ['drops the last key and waits for another', 0xf2f8, RETURN_KEY],
])("%s at the XL's own address", (_, entry, lastKey) => {
  const rig = booted('800xl');
  rig.memory[764] = lastKey;
  rig.begin(entry, { a: 1 }).frames(40).hold({ key: 0x3f });
  expect(rig.finish()).toMatchObject({ a: 65, y: 1 });
});

it.each([
  [0, [2, 2], 0xa0],
  [4, [0, 0], 0xc0],
])("keeps the XL's choice of BASIC over RESET, with console keys %i at power-on", (consoleKeys, counts, top) => {
  const rig = booted('800xl', { basic: cartridgeRom(0xa000, 5, COUNTS), held: { consoleKeys } });
  rig.hold({ consoleKeys: 4 - consoleKeys }).machine.pressReset();
  expect([rig.frames(6).bytes(COUNTS, 2), rig.memory[RAMTOP]]).toEqual([counts, top]);
});

it('lets programs tell the machine', () => {
  const marks = (model, pal) => [64728, 65527, 65528, 98].map((at) => booted(model, { pal }).memory[at]);
  expect(marks('800').slice(0, 3)).toEqual([162, 255, 243]);
  expect(marks('800xl')).toEqual([76, 2, 140, 0]);
  expect(marks('130xe', true)).toEqual([76, 2, 140, 1]);
});

it("stops a jump into the middle of Atari's ROM, and explains it", () => {
  const { machine } = booted('800xl').begin(0xf420);
  expect([machine.run(machine.cycles + 100), machine.cpu.pc]).toEqual(['jammed', 0xf420]);
  expect(explainJam(0xf420, '800xl')).toMatch(/\$F420 \(clearing the screen\).*--os/);
  expect(explainJam(0xd900, '800')).toMatch(/\$D900, .*floating-point/);
  expect([explainJam(0xc500, '800'), explainJam(0x2000, '800xl')]).toEqual([undefined, undefined]);
});
