import { describe, expect, it } from 'vitest';
import { Machine } from '../../src/machine/machine.js';
import { Peripherals } from '../../src/machine/serial/peripherals.js';
import { openDiskMedium } from '../../src/media/disk-medium.js';
import { installFastIo } from '../../src/run/fast-io.js';
import { atx, tracksOf } from '../media/atx-images.js';
import { ascii, atr, pattern, sampleDisk, word } from '../media/images.js';

const SECTORS = sampleDisk();
const [SIOV, CALLER, BUFFER, JAM] = [0xe459, 0x600, 0x2000, 0x02];
const [READS, WRITES] = [0x40, 0x80];

/** The ROM is all JAM, so a call that is not served stops at SIOV. */
function computer(image = atr(SECTORS)) {
  const serial = new Peripherals({ disks: [openDiskMedium(image)], cyclesPerSecond: 1_789_773 });
  const machine = new Machine({ model: '800xl', os: new Uint8Array(0x4000).fill(JAM), serial });
  installFastIo(machine, serial);
  const poke = (address, bytes) => {
    for (const [at, byte] of bytes.entries()) machine.poke(address + at, byte);
  };
  const call = ({ device = 0x31, unit = 1, code = 'R', direction = READS, length = 128, aux = 4 } = {}) => {
    poke(0x300, [device, unit, ...ascii(code), direction, ...word(BUFFER), 7, 0, ...word(length), ...word(aux)]);
    poke(CALLER, [0x20, ...word(SIOV), JAM]);
    machine.cpu.pc = CALLER;
    machine.run(machine.cycles + 100);
    return machine.cpu.y;
  };
  return { machine, serial, poke, call, buffer: () => machine.memory.slice(BUFFER, BUFFER + 128) };
}

describe('fast I/O', () => {
  it('reads at once, and leaves the machine as SIO does', () => {
    const { machine, poke, call, buffer } = computer();
    const { cpu, memory } = machine;
    const { s } = cpu;
    poke(0x10, [0xf8]);
    poke(0x42, [1]);
    poke(0x232, [0x23]);
    call();
    expect(buffer()).toEqual(SECTORS[4]);
    expect([cpu.pc, cpu.s, cpu.a, cpu.y, cpu.p & 0x87]).toEqual([CALLER + 3, s, 0, 1, 0x01]);
    expect([0x303, 0x30, 0x42, 0x10, 0x232].map((address) => memory[address])).toEqual([1, 1, 0, 0xc0, 0x13]);
    expect([...memory.subarray(0x23a, 0x23e)]).toEqual([0x31, 0x52, 4, 0]);
  });

  it('writes to a disk and to the printer', () => {
    const { serial, poke, call } = computer();
    poke(BUFFER, pattern(128));
    expect(call({ code: 'W', direction: WRITES })).toBe(1);
    expect(serial.disks[0].sector(4)).toEqual(pattern(128));
    poke(BUFFER, ascii('HI\x9b'));
    expect(call({ device: 0x40, code: 'W', direction: WRITES, length: 40, aux: 0x4e })).toBe(1);
    expect(serial.printed).toEqual(ascii('HI\x9b'));
  });

  it.each([
    ['an absent drive', { unit: 2 }, 138],
    ['an absent device', { device: 0x50 }, 138],
    ['a sector past the end', { aux: 721 }, 139],
    ['too long a read', { length: 256 }, 138],
    ['too short a read', { length: 100 }, 143],
    ['too short a write', { code: 'P', direction: WRITES, length: 100 }, 138],
    ['an impossible PERCOM block', { code: 'O', direction: WRITES, length: 12 }, 144],
  ])('fails for %s', (_, request, status) => {
    const { machine, call } = computer();
    expect([call(request), machine.memory[0x303], machine.cpu.p & 0x80]).toEqual([status, status, 0x80]);
  });

  it('leaves an ATX to the system, until it is formatted', () => {
    const { machine, serial, call } = computer(atx(tracksOf(SECTORS)));
    call();
    expect(machine.cpu.pc).toBe(SIOV);
    serial.disks[0].format({ sectorBytes: 128, sectorCount: 720 });
    expect(call()).toBe(1);
  });

  it('leaves alone a program that has RAM where the system was', () => {
    const { machine, poke, call } = computer();
    poke(0xd301, [0xff, 0, 0x04]);
    poke(0xd301, [0xfe]);
    poke(SIOV, [JAM]);
    call();
    expect(machine.cpu.pc).toBe(SIOV);
  });
});
