/**
 * Where an instruction is about to send the 6502. Knowing that beforehand matters on the whole machine, where a trap
 * or an interrupt may act before the next instruction is seen.
 */

import { STACK_PAGE } from '../../cpu/bus.js';
import { BREAK, UNUSED } from '../../cpu/flags.js';
import type { CpuState, Registers } from '../../cpu/state.js';

export interface Transfer {
  readonly by: 'jsr' | 'jmp' | 'rts' | 'rti';
  /** The registers as it will leave them. */
  readonly after: Registers;
  /** The two bytes that an indirect jump goes through. */
  readonly pointer?: readonly [low: number, high: number];
}

const [JSR, RTI, JMP, RTS, JMP_INDIRECT] = [0x20, 0x40, 0x4c, 0x60, 0x6c];

export function copyRegisters({ a, x, y, s, p, pc }: Registers): Registers {
  return { a, x, y, s, p, pc };
}

/** The word that lies this far above the stack pointer. */
export function stackedWord(memory: Uint8Array, s: number, depth: number = 1): number {
  return memory[STACK_PAGE + ((s + depth) & 0xff)] | (memory[STACK_PAGE + ((s + depth + 1) & 0xff)] << 8);
}

export function followsJsr(memory: Uint8Array, address: number): boolean {
  return memory[(address - 3) & 0xffff] === JSR;
}

/** Nothing for an instruction that goes on to the next, or branches. */
export function transferAt(cpu: CpuState): Transfer | undefined {
  const { memory, a, x, y, s, p, pc } = cpu;
  const opcode = memory[pc];
  if (opcode === RTS) {
    return {
      by: 'rts',
      after: { a, x, y, s: (s + 2) & 0xff, p, pc: (stackedWord(memory, s) + 1) & 0xffff },
    };
  }
  if (opcode === RTI) {
    const flags = (stackedWord(memory, s) & 0xff & ~BREAK) | UNUSED;
    return { by: 'rti', after: { a, x, y, s: (s + 3) & 0xff, p: flags, pc: stackedWord(memory, s, 2) } };
  }
  if (opcode !== JSR && opcode !== JMP && opcode !== JMP_INDIRECT) return undefined;
  const operand = memory[(pc + 1) & 0xffff] | (memory[(pc + 2) & 0xffff] << 8);
  if (opcode === JSR) return { by: 'jsr', after: { a, x, y, s: (s - 2) & 0xff, p, pc: operand } };
  if (opcode === JMP) return { by: 'jmp', after: { a, x, y, s, p, pc: operand } };
  // The pointer's second byte is fetched without a carry into the page.
  const high = (operand & 0xff00) | ((operand + 1) & 0xff);
  const after = { a, x, y, s, p, pc: memory[operand] | (memory[high] << 8) };
  return { by: 'jmp', after, pointer: [operand, high] };
}
