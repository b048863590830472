/** The least ROMs that make a USR call as a BASIC does, with a vertical blank and one service. */

import { Machine } from '../../src/machine/machine.js';
import { bytesOf } from '../trace/recording.js';

function romOf(start, size, parts) {
  const rom = new Uint8Array(size);
  for (const [address, hex] of parts) rom.set(bytesOf(hex), address - start);
  return rom;
}

export const OS = romOf(0xd800, 0x2800, [
  // CIOV counts its calls at $0700.
  [0xe456, '4C 00 E5'],
  [0xe500, 'EE 00 07 A0 01 60'],
  // The vertical blank counts at $14.
  [0xe600, 'E6 14 8D 0F D4 40'],
  // Sets the stack, allows the vertical blank, and starts the cartridge.
  [0xe700, 'A2 FF 9A A9 40 8D 0E D4 4C 00 A0'],
  [0xfffa, '00 E6 00 E7 00 E6'],
]);

/** Line 120 is X=USR(1536,258), once. Its dispatch lies at `at`. */
export function basicRom(at = 0xa100) {
  const target = `${(at & 0xff).toString(16)} ${(at >> 8).toString(16)}`;
  return romOf(0xa000, 0x2000, [
    [0xa000, `A9 80 85 8A A9 A0 85 8B 20 ${target} 4C 0B A0`],
    [0xa020, '4C 20 A0'],
    [0xa080, '78 00'],
    [at, 'A9 02 48 A9 01 48 48 A9 00 85 D4 A9 06 85 D5 6C D4 00'],
  ]);
}

export function machineWith(code, { basic = basicRom(), pal = false } = {}) {
  const machine = new Machine({ os: OS, basic, pal });
  for (const [index, byte] of bytesOf(code).entries()) machine.poke(0x600 + index, byte);
  return machine;
}
