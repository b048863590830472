/** Serves the traps of the built-in operating system: E:, S: and floating point. It has no state outside the machine. */

import { CARRY, NEGATIVE, ZERO } from '../../cpu/flags.js';
import type { Machine } from '../../machine/machine.js';
import { BELL } from '../atascii.js';
import { SUCCESS } from '../cio/status.js';
import { AtariError } from '../errors.js';
import { FLOAT_ENTRIES } from '../float/entries.js';
import { BRKKEY, SSFLAG } from '../locations.js';
import { OS_SYMBOLS } from './os.generated.js';
import { ScreenWork } from './screen-work.js';
import { type AddHook, Traps } from './traps.js';

/** The status after BREAK, which is also what BRKKEY holds until the next. */
const BREAK_ABORT = 128;
const FAILURE_CYCLES = 100;

export class OsServices {
  /** Why E: or S: last failed, in words. A program is given only its number. */
  lastError: AtariError | undefined;
  readonly #machine: Machine;
  readonly #traps: Traps;
  readonly #work: ScreenWork;

  /** To be made while the built-in ROM is in view. */
  constructor(machine: Machine, addHook: AddHook) {
    const { cpu } = machine;
    const work = new ScreenWork(machine);
    this.#machine = machine;
    this.#work = work;
    this.#traps = new Traps(machine, addHook);
    this.#serve(OS_SYMBOLS.trapOpenEditor, () => work.openEditor());
    this.#serve(OS_SYMBOLS.trapOpenScreen, () => work.openScreen());
    this.#serve(OS_SYMBOLS.trapBeginLine, () => work.beginLine());
    this.#serve(OS_SYMBOLS.trapEnterLine, () => work.enterLine());
    this.#serve(OS_SYMBOLS.trapTakeByte, () => work.takeByte());
    this.#traps.add(OS_SYMBOLS.trapAbandonLine, () => this.#withStatus(cpu.y, () => work.abandonLine()));
    this.#serveUnlessBreak(OS_SYMBOLS.trapPutText, () => work.putText(cpu.a));
    this.#serveUnlessBreak(OS_SYMBOLS.trapGetPoint, () => work.getPoint());
    this.#serveUnlessBreak(OS_SYMBOLS.trapPutPoint, () => work.putPoint(cpu.a));
    this.#serveUnlessBreak(OS_SYMBOLS.trapDraw, () => work.draw());
    for (const [address, entry] of FLOAT_ENTRIES) {
      this.#traps.add(address, () => {
        entry.run(machine);
        return entry.cycles;
      });
    }
  }

  /**
   * Does at once what a call of the put routine at `address` would, and gives the 6502's cycles that it takes. It does
   * nothing, and gives undefined, if that is not E:'s or S:'s, or the 6502 must run it: for BREAK, CTRL-1 or the bell.
   * It throws AtariError, and passes no hook.
   */
  put(address: number, _channel: number, byte: number): number | undefined {
    const { memory, chips } = this.#machine;
    if (memory[BRKKEY] === 0 || memory[SSFLAG] !== 0 || !chips.map.isOsShown) return undefined;
    if (address === OS_SYMBOLS.screenPut) return this.#work.putPoint(byte);
    return address === OS_SYMBOLS.editorPut && byte !== BELL ? this.#work.putText(byte) : undefined;
  }

  #serve(address: number, work: () => number): void {
    this.#traps.add(address, () => this.#withStatus(SUCCESS, work));
  }

  #serveUnlessBreak(address: number, work: () => number): void {
    const { memory } = this.#machine;
    this.#traps.add(address, () => {
      if (memory[BRKKEY] !== 0) return this.#withStatus(SUCCESS, work);
      memory[BRKKEY] = BREAK_ABORT;
      return this.#withStatus(BREAK_ABORT, () => FAILURE_CYCLES);
    });
  }

  /** Leaves the status, or the number of an error, in Y and the flags. */
  #withStatus(status: number, work: () => number): number {
    const { cpu } = this.#machine;
    let cycles = FAILURE_CYCLES;
    cpu.y = status;
    try {
      cycles = work();
    } catch (error) {
      if (!(error instanceof AtariError)) throw error;
      this.lastError = error;
      cpu.y = error.code;
    }
    cpu.p = (cpu.p & ~(NEGATIVE | ZERO)) | (cpu.y & NEGATIVE) | CARRY;
    return cycles;
  }
}
