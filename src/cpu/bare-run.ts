/** A run on plain RAM that also stops, at the exact cycle, on an instruction that jumps to itself. */

import { STACK_PAGE } from './bus.js';
import type { Cpu, Observer, Stop } from './cpu.js';
import { CARRY, NEGATIVE, OVERFLOW, ZERO } from './flags.js';

export type Ending = Stop | 'trap';

export interface BareRun {
  readonly cycles: number;
  readonly until?: number;
  readonly stopsAtTrap: boolean;
  readonly observer?: Observer;
  /** Called now and then during a long run. */
  progress?(): void;
}

export const BRK = 0x00;
const JMP = 0x4c;
const JMP_INDIRECT = 0x6c;
const BREAK_VECTOR = 0xfffe;
const BRANCH_TO_SELF = 0xfe;
/** A branch is %ffv10000: it is taken when flag `ff` has the value `v`. */
const BRANCH_FLAGS = [NEGATIVE, OVERFLOW, CARRY, ZERO];
/** Long enough that a copy of memory costs nothing beside it, and short enough to step through. */
const STRETCH_CYCLES = 0x40000;

function isTrapped({ memory, pc, p }: Cpu): boolean {
  const code = memory[pc];
  const low = memory[(pc + 1) & 0xffff];
  if ((code & 0x1f) === 0x10) {
    return low === BRANCH_TO_SELF && ((p & BRANCH_FLAGS[code >> 6]) !== 0) === ((code & 0x20) !== 0);
  }
  const page = memory[(pc + 2) & 0xffff] << 8;
  if (code === JMP) return (page | low) === pc;
  if (code === JMP_INDIRECT) return (memory[page | low] | (memory[page | ((low + 1) & 0xff)] << 8)) === pc;
  // A BRK in the stack page is no endless loop: what it pushes would overwrite it in the end.
  return (
    code === BRK && (pc & 0xff00) !== STACK_PAGE && (memory[BREAK_VECTOR] | (memory[BREAK_VECTOR + 1] << 8)) === pc
  );
}

function stepThrough(cpu: Cpu, budget: number, { until, observer }: BareRun): Ending {
  const end = cpu.cycles + budget;
  let stop: Stop = 'budget';
  while (stop === 'budget' && cpu.cycles < end) {
    if (cpu.pc !== until && isTrapped(cpu)) return 'trap';
    stop = cpu.run(1, until, observer);
  }
  return stop;
}

/** At full speed. A stretch that ends in a trap is run again step by step, to find when it got there. */
function runStretch(cpu: Cpu, budget: number, run: BareRun, savedMemory: Uint8Array): Ending {
  if (!run.stopsAtTrap) return cpu.run(budget, run.until, run.observer);
  if (run.observer) return stepThrough(cpu, budget, run);
  const { a, x, y, s, p, pc, cycles, instructions } = cpu;
  savedMemory.set(cpu.memory);
  const stop = cpu.run(budget, run.until);
  if (stop !== 'budget' || !isTrapped(cpu)) return stop;
  cpu.memory.set(savedMemory);
  Object.assign(cpu, { a, x, y, s, p, pc, cycles, instructions });
  return stepThrough(cpu, budget, run);
}

export function runBare(cpu: Cpu, run: BareRun): Ending {
  const end = cpu.cycles + run.cycles;
  const savedMemory = new Uint8Array(cpu.memory.length);
  for (;;) {
    const ending = runStretch(cpu, Math.min(STRETCH_CYCLES, end - cpu.cycles), run, savedMemory);
    if (ending !== 'budget' || cpu.cycles >= end) return ending;
    run.progress?.();
  }
}
