/** How many of the 6502's own cycles an instruction will take. The machine's clock also counts ANTIC's. */

import { CARRY, NEGATIVE, OVERFLOW, ZERO } from '../../cpu/flags.js';
import { ALL_OPCODES } from '../../cpu/opcodes.js';
import type { CpuState } from '../../cpu/state.js';

/** By the top two bits of a branch's opcode. The next bit is the value that takes it. */
const BRANCH_FLAGS = [NEGATIVE, OVERFLOW, CARRY, ZERO];

export function isBranch(code: number): boolean {
  return (code & 0x1f) === 0x10;
}

export function cyclesAt({ memory, pc, x, y, p }: CpuState): number {
  const opcode = ALL_OPCODES[memory[pc]];
  if (!opcode) return 0;
  const { code, cycles, mode, access } = opcode;
  const low = memory[(pc + 1) & 0xffff];
  if (isBranch(code)) {
    const isTaken = ((p & BRANCH_FLAGS[code >> 6]) !== 0) === ((code & 0x20) !== 0);
    const next = pc + 2;
    return isTaken ? cycles + 1 + Number((next + ((low << 24) >> 24)) >> 8 !== next >> 8) : cycles;
  }
  if (access !== 'read') return cycles;
  if (mode === 'absoluteX') return cycles + ((low + x) >> 8);
  if (mode === 'absoluteY') return cycles + ((low + y) >> 8);
  return mode === 'indirectY' ? cycles + ((memory[low] + y) >> 8) : cycles;
}
