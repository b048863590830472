/** Finds where a JSR that never ran comes back to, when its callee steps over the bytes that follow it, by running it. */

import { MEMORY_SIZE } from '../../../cpu/bus.js';
import { Cpu } from '../../../cpu/cpu.js';
import { type CodeView, isInSystem } from './code-view.js';

export const JSR_BYTES: number = 3;
const MOST_INLINE_BYTES = 0x400;
const MOST_STEPS = 50_000;
const STACK_TOP = 0xff;
const RTS = 0x60;

let trialCpu: Cpu | undefined;

export function isJustAfter(jsr: number, address: number): boolean {
  return address >= jsr + JSR_BYTES && address <= jsr + JSR_BYTES + MOST_INLINE_BYTES;
}

/** The system is taken to return at once. */
export function tryResuming(view: CodeView, jsr: number): number | undefined {
  trialCpu ??= new Cpu(new Uint8Array(MEMORY_SIZE));
  const cpu = trialCpu;
  view.memory.copyTo(cpu.memory);
  cpu.reset();
  cpu.pc = jsr;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const isReturn = isInSystem(view, cpu.pc) || cpu.memory[cpu.pc] === RTS;
    if (isInSystem(view, cpu.pc)) cpu.pc = (cpu.pull() + (cpu.pull() << 8) + 1) & 0xffff;
    else if (cpu.step() === 'unknown-opcode') return undefined;
    if (isReturn && cpu.s === STACK_TOP) return isJustAfter(jsr, cpu.pc) ? cpu.pc : undefined;
  }
  return undefined;
}
