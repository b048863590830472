/** Addresses on the 6502's stack, for TypeScript that calls a subroutine or stands in for one. */

import type { Cpu } from './cpu.js';

export function pushWord(cpu: Cpu, word: number): void {
  cpu.push(word >> 8);
  cpu.push(word & 0xff);
}

export function pullWord(cpu: Cpu): number {
  return cpu.pull() | (cpu.pull() << 8);
}

export function returnFromSubroutine(cpu: Cpu): void {
  cpu.pc = (pullWord(cpu) + 1) & 0xffff;
}
