/**
 * The NMOS 6502. Put code in `memory`, set `pc`, and call `run` with a budget of cycles; call it again to go on.
 * Cycle counts are exact for each instruction, but dummy accesses and interrupts are left to the machine's loops.
 */

import { type Bus, MEMORY_SIZE, NO_BUS, STACK_PAGE } from './bus.js';
import { RESET_VECTOR } from './cycle-bus.js';
import { bindFastLoop, type FastLoop } from './fast-loop.generated.js';
import { UNUSED } from './flags.js';
import { bindObservedLoop, type ObservedLoop } from './observed-loop.generated.js';
import type { CpuState, ObserverOf, Registers, Stop } from './state.js';

export type { Bus, Registers, Stop };
export { MEMORY_SIZE };

export type Observer = ObserverOf<Cpu>;

const NOWHERE = -1;

/** Short slices keep the loops' counters small integers, and let V8 enter newly optimised code from the top. */
const SLICE_CYCLES = 0x4000;

export class Cpu implements CpuState {
  readonly memory: Uint8Array;
  a = 0;
  x = 0;
  y = 0;
  s = 0xff;
  /** After a run, bit 5 is set and bit 4 is clear. */
  p: number = UNUSED;
  pc = 0;
  cycles = 0;
  instructions = 0;
  readonly #bus: Bus;
  #fastLoop: FastLoop | undefined;
  #observedLoop: ObservedLoop<Cpu> | undefined;

  constructor(memory: Uint8Array = new Uint8Array(MEMORY_SIZE), bus: Bus = NO_BUS) {
    if (memory.length !== MEMORY_SIZE) {
      throw new RangeError(`The CPU needs ${MEMORY_SIZE} bytes of memory, not ${memory.length}`);
    }
    this.memory = memory;
    this.#bus = bus;
  }

  /** Puts the registers and counters back as they started, with `pc` from the reset vector. Memory is kept. */
  reset(): void {
    this.a = 0;
    this.x = 0;
    this.y = 0;
    this.s = 0xff;
    this.p = UNUSED;
    this.pc = this.memory[RESET_VECTOR] | (this.memory[RESET_VECTOR + 1] << 8);
    this.cycles = 0;
    this.instructions = 0;
  }

  push(value: number): void {
    this.memory[STACK_PAGE | this.s] = value;
    this.s = (this.s - 1) & 0xff;
  }

  pull(): number {
    this.s = (this.s + 1) & 0xff;
    return this.memory[STACK_PAGE | this.s];
  }

  /** Runs one instruction, and gives 'budget' if it could. */
  step(observer?: Observer): Stop {
    return this.run(1, NOWHERE, observer);
  }

  /**
   * Runs until at least `budget` more cycles have passed, `pc` equals `until` (checked before each instruction, and it
   * wins over the budget), or the next opcode is unknown, which leaves `pc` at it and counts nothing.
   */
  run(budget: number, until: number = NOWHERE, observer?: Observer): Stop {
    let remaining = budget;
    let stop: Stop;
    do {
      const before = this.cycles;
      const slice = Math.max(0, Math.min(remaining, SLICE_CYCLES));
      stop = this.#runSlice(slice, until, observer);
      remaining -= this.cycles - before;
    } while (stop === 'budget' && remaining >= 1);
    return stop;
  }

  /** Binds each loop on first use, since a loop is fastest while only one CPU has bound it. */
  #runSlice(budget: number, until: number, observer: Observer | undefined): Stop {
    if (observer) {
      this.#observedLoop ??= bindObservedLoop<Cpu>(this, this.#bus);
      return this.#observedLoop(budget, until, observer);
    }
    this.#fastLoop ??= bindFastLoop(this, this.#bus);
    return this.#fastLoop(budget, until);
  }
}
