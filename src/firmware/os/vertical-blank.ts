/** What happens between frames: the clock, the countdown timers, and the routines that a program has installed. */

import { DECIMAL, INTERRUPT } from '../../cpu/flags.js';
import { readWord, writeWord } from '../../cpu/words.js';
import { ProgramError } from '../../input/errors.js';
import { CYCLES_PER_FRAME } from '../../machine/clock.js';
import { type Atari, RETURN_ADDRESS } from '../atari.js';
import { readControls } from '../power-up.js';
import { pullWord, pushWord, type RomEntries, returnFromSubroutine } from './machine-code.js';
import { KeyWanted } from './status.js';

/** Counts up while no key is pressed, towards the screen saver. */
export const ATRACT: number = 77;
const ATTRACT_STARTS = 0x80;
const ATTRACTING = 0xfe;
const FRAMES_PER_ATTRACT_STEP = 256;

/** Non-zero leaves out the second stage and the deferred routine. */
const CRITIC = 66;
/** Five timers and then the two vectors, which SETVBV numbers from 1. */
const CDTMV1 = 0x218;
const VVBLKI = 0x222;
const VVBLKD = 0x224;
/** The routines of the first two timers, and the flags that the other three clear. */
const CDTMA1 = 0x226;
const CDTMA2 = 0x228;
const TIMER_FLAGS = [0x22a, 0x22c, 0x22e];

/** Each has its documented entry, then the address behind it in OS B, then that in OS A. */
const SETVBV = [0xe45c, 0xe8ed, 0xe912];
const SYSVBV = [0xe45f, 0xe7ae, 0xe7d1];
const XITVBV = [0xe462, 0xe905, 0xe93e];
const IN_OS_B = 1;

const ROUTINE_CYCLE_LIMIT = 10 * CYCLES_PER_FRAME;

export class VerticalBlank {
  /** The time at which the present frame ends. */
  dueAt: number = CYCLES_PER_FRAME;
  readonly #atari: Atari;
  readonly #code: RomEntries;
  #isCritical = false;

  constructor(atari: Atari, code: RomEntries) {
    this.#atari = atari;
    this.#code = code;
    writeWord(atari.memory, VVBLKI, SYSVBV[IN_OS_B]);
    writeWord(atari.memory, VVBLKD, XITVBV[IN_OS_B]);
    for (const address of SETVBV) code.serve(address, 'SETVBV', () => this.#setVector());
    for (const address of XITVBV) code.serve(address, 'XITVBV', () => this.#leave());
    for (const address of SYSVBV) {
      code.serve(address, 'SYSVBV', () => {
        atari.cpu.pc = this.#systemStages();
      });
    }
  }

  /** Ends every frame that is over. One that passes during a routine gets no interrupt of its own. */
  catchUp(): void {
    const { clock } = this.#atari;
    clock.update();
    try {
      for (const now = clock.cycles; this.dueAt <= now; this.dueAt += CYCLES_PER_FRAME) {
        if (this.#atari.allowsVerticalBlank) this.#interrupt();
      }
    } catch (error) {
      throw error instanceof KeyWanted ? new ProgramError('a vertical-blank routine waits for a key') : error;
    }
    clock.update();
    this.dueAt = (Math.floor(clock.cycles / CYCLES_PER_FRAME) + 1) * CYCLES_PER_FRAME;
  }

  #interrupt(): void {
    this.#isCritical = (this.#atari.cpu.p & INTERRUPT) !== 0;
    const immediate = readWord(this.#atari.memory, VVBLKI);
    const routine = SYSVBV.includes(immediate) ? this.#systemStages() : immediate;
    if (XITVBV.includes(routine)) return;
    this.#code.runAside('the vertical-blank routine', routine, ROUTINE_CYCLE_LIMIT, (cpu) => {
      pushWord(cpu, RETURN_ADDRESS);
      for (const register of [cpu.p, cpu.a, cpu.x, cpu.y]) cpu.push(register);
      cpu.p = (cpu.p | INTERRUPT) & ~DECIMAL;
    });
  }

  /** Does the operating system's own part, and gives the address at which the interrupt goes on. */
  #systemStages(): number {
    const { memory } = this.#atari;
    if (Number.isInteger(this.dueAt / (FRAMES_PER_ATTRACT_STEP * CYCLES_PER_FRAME))) memory[ATRACT]++;
    if (memory[ATRACT] >= ATTRACT_STARTS) memory[ATRACT] = ATTRACTING;
    if (this.#countDown(0)) this.#callTimerRoutine(CDTMA1);
    if (this.#isCritical || memory[CRITIC] !== 0) return XITVBV[IN_OS_B];
    if (this.#countDown(1)) this.#callTimerRoutine(CDTMA2);
    for (let index = 0; index < TIMER_FLAGS.length; index++) {
      if (this.#countDown(2 + index)) memory[TIMER_FLAGS[index]] = 0;
    }
    readControls(memory, this.#atari.controls);
    return readWord(memory, VVBLKD);
  }

  /** Says whether the timer has just run out. */
  #countDown(timer: number): boolean {
    const address = CDTMV1 + 2 * timer;
    const frames = readWord(this.#atari.memory, address);
    if (frames > 0) writeWord(this.#atari.memory, address, frames - 1);
    return frames === 1;
  }

  /** Programs that only PEEK a timer leave its vector empty. */
  #callTimerRoutine(vector: number): void {
    const address = readWord(this.#atari.memory, vector);
    if (address !== 0) this.#code.callAside('the timer routine', address, ROUTINE_CYCLE_LIMIT);
  }

  #setVector(): void {
    const { cpu, memory } = this.#atari;
    writeWord(memory, CDTMV1 + 2 * (cpu.a - 1), (cpu.x << 8) | cpu.y);
    returnFromSubroutine(cpu);
  }

  #leave(): void {
    const { cpu } = this.#atari;
    cpu.y = cpu.pull();
    cpu.x = cpu.pull();
    cpu.a = cpu.pull();
    cpu.p = cpu.pull();
    cpu.pc = pullWord(cpu);
  }
}
