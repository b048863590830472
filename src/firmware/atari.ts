/**
 * A 48 KiB Atari 800 with BASIC in its slot, as a program sees it. `usr` and `call` run machine code to its end;
 * `beginUsr`, `runSlice` and `usrResult` do the same a piece at a time.
 */

import { STACK_PAGE } from '../cpu/bus.js';
import { type Cpu, MEMORY_SIZE, type Observer } from '../cpu/cpu.js';
import { readWord, writeWord } from '../cpu/words.js';
import { ProgramError } from '../input/errors.js';
import { formatAddress, formatByte } from '../input/numbers.js';
import { BareMachine } from '../machine/bare/bare-machine.js';
import type { Controls } from '../machine/controls.js';
import { Editor } from './editor/editor.js';
import { Keyboard } from './keyboard/keyboard.js';
import { FR0, RAM_END } from './locations.js';
import { BREAK_HANDLER, powerUp } from './power-up.js';
import { SystemClock } from './system-clock.js';

/** Where machine code returns to: an address in the cartridge, as it is under BASIC. */
export const RETURN_ADDRESS: number = 0xbff0;

export class Atari {
  readonly memory: Uint8Array = new Uint8Array(MEMORY_SIZE);
  readonly cpu: Cpu;
  readonly editor: Editor = new Editor(this.memory);
  readonly keyboard: Keyboard = new Keyboard(this.memory, () => this.clock.cycles);
  readonly controls: Controls;
  readonly clock: SystemClock;
  readonly #machine = new BareMachine(RAM_END, this.keyboard, this.memory);
  #entry = 0;

  constructor() {
    this.cpu = this.#machine.cpu;
    this.controls = this.#machine.controls;
    this.clock = new SystemClock(this.memory, this.#machine.clock);
    powerUp(this.memory);
    this.editor.open();
  }

  /** As last written to NMIEN. */
  get allowsVerticalBlank(): boolean {
    return this.#machine.allowsVerticalBlank;
  }

  set allowsVerticalBlank(isAllowed: boolean) {
    this.#machine.allowsVerticalBlank = isAllowed;
  }

  /** Never has a side effect, so RANDOM gives the same byte until time passes. */
  peek(address: number): number {
    return this.#machine.peek(address);
  }

  /** ROM ignores it, and so does all the hardware but WSYNC and NMIEN. */
  poke(address: number, value: number): void {
    this.#machine.poke(address, value);
  }

  /** BASIC's `USR(address, ...args)`. */
  usr(address: number, args: readonly number[], cycleLimit: number, observer?: Observer): number {
    this.beginUsr(address, args);
    this.#finish(cycleLimit, observer);
    return this.usrResult;
  }

  /** A plain JSR, with the registers as they are. */
  call(address: number, cycleLimit: number, observer?: Observer): void {
    this.#beginCall(address);
    this.#finish(cycleLimit, observer);
  }

  /** Stacks a USR call so that the routine pulls the count, then each argument in order, high byte first. */
  beginUsr(address: number, args: readonly number[]): void {
    this.#beginCall(address);
    for (let index = args.length - 1; index >= 0; index--) {
      this.cpu.push(args[index] & 0xff);
      this.cpu.push((args[index] >> 8) & 0xff);
    }
    this.cpu.push(args.length);
    writeWord(this.memory, FR0, address);
  }

  /** Runs the call in progress for about `budget` cycles, and says whether it has returned. */
  runSlice(budget: number, observer?: Observer): boolean {
    if (this.cpu.run(budget, RETURN_ADDRESS, observer) === 'unknown-opcode') throw this.#failure(this.whyStopped());
    return this.cpu.pc === RETURN_ADDRESS;
  }

  get usrResult(): number {
    return readWord(this.memory, FR0);
  }

  /** What the 6502 did, when it has stopped at an opcode that it cannot run. */
  whyStopped(): string {
    const { pc, s } = this.cpu;
    if (pc === BREAK_HANDLER) {
      const stacked = (depth: number): number => this.memory[STACK_PAGE | ((s + depth) & 0xff)];
      // BRK stacks its own address plus two, then the flags.
      return `ran BRK at ${formatAddress((((stacked(3) << 8) | stacked(2)) - 2) & 0xffff)}`;
    }
    if (pc >= RAM_END) return `went to ${formatAddress(pc)}, in ROM, which is not emulated`;
    return `met the unknown opcode ${formatByte(this.memory[pc])} at ${formatAddress(pc)}`;
  }

  #beginCall(address: number): void {
    // RTS adds one to the address that it pulls.
    this.cpu.push((RETURN_ADDRESS - 1) >> 8);
    this.cpu.push((RETURN_ADDRESS - 1) & 0xff);
    this.cpu.pc = address;
    this.#entry = address;
  }

  #finish(cycleLimit: number, observer?: Observer): void {
    if (this.runSlice(cycleLimit, observer)) return;
    throw this.#failure(`did not return within ${cycleLimit} cycles: it was at ${formatAddress(this.cpu.pc)}`);
  }

  #failure(what: string): ProgramError {
    return new ProgramError(`the machine code called at ${formatAddress(this.#entry)} ${what}`);
  }
}
