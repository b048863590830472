/**
 * V8 compiles the observed loop for the opcodes that it has seen, and throws that work away at each new one: some
 * twenty times in a check of sixteen routines. Showing it every opcode first has the loop compiled once.
 */

import { DECIMAL } from '../cpu/flags.js';
import { OPCODES } from '../cpu/opcodes.js';
import { Atari } from '../firmware/atari.js';
import { Comparison } from './comparison.js';
import { MachineState } from './machine-state.js';

const SCRATCH = 0x2000;
/** V8 begins to take notes only once a function has run for a while. */
const ROUNDS = 12;

export function warmUp(): void {
  const atari = new Atari();
  const { cpu, memory } = atari;
  const observer = new Comparison({ atari, state: new MachineState(cpu) });
  for (let round = 0; round < ROUNDS; round++) {
    for (const opcode of OPCODES) {
      if (!opcode?.documented) continue;
      // Every other round takes each branch the other way, and crosses a page.
      const ones = round % 2 === 0 ? 0 : 0xff;
      memory.set([opcode.code, ones & 0xf0, SCRATCH >> 8], SCRATCH);
      Object.assign(cpu, { pc: SCRATCH, p: ones & ~DECIMAL, x: ones, y: ones });
      cpu.step(observer);
    }
  }
}
