/**
 * FOR and GOSUB frames, in RAM above the strings. Both end in four bytes: the loop's variable (0 for a GOSUB), a line
 * number and the offset in it of the statement's token. A FOR has its limit and step below those.
 */

import { readWord, writeWord } from '../../cpu/words.js';
import { FLOAT_BYTES, writeFloat } from '../../firmware/float/index.js';
import { RUNSTK, TOPSTK } from './pointers.js';
import type { ProgramArea } from './program-area.js';

export const GOSUB_FRAME = 0;

/** Offsets from the start of a frame's last four bytes, its head. */
export const StackFrame = { LIMIT: -2 * FLOAT_BYTES, STEP: -FLOAT_BYTES, LINE: 1, OFFSET: 3, HEAD_BYTES: 4 } as const;

export class RuntimeStack {
  readonly #memory: Uint8Array;
  readonly #area: ProgramArea;

  constructor(memory: Uint8Array, area: ProgramArea) {
    this.#memory = memory;
    this.#area = area;
  }

  pushGosub(line: number, offset: number): void {
    this.#push(GOSUB_FRAME, line, offset);
  }

  pushLoop(variable: number, line: number, offset: number, limit: number, step: number): void {
    const head = this.#push(variable, line, offset);
    writeFloat(this.#memory, head + StackFrame.LIMIT, limit);
    writeFloat(this.#memory, head + StackFrame.STEP, step);
  }

  /** The head of the newest frame for this variable, or of the newest GOSUB. A loop is not sought past a GOSUB. */
  find(variable: number): number | undefined {
    const bottom = readWord(this.#memory, RUNSTK);
    for (let head = this.#topHead(); head >= bottom; head = this.#startOf(head) - StackFrame.HEAD_BYTES) {
      if (this.#memory[head] === variable) return head;
      if (this.#memory[head] === GOSUB_FRAME) break;
    }
    return undefined;
  }

  dropAbove(head: number): void {
    if (head !== this.#topHead()) this.#area.setTop(head + StackFrame.HEAD_BYTES);
  }

  /** Drops this frame too. */
  drop(head: number): void {
    this.#area.setTop(this.#startOf(head));
  }

  pop(): void {
    if (this.#topHead() >= readWord(this.#memory, RUNSTK)) this.drop(this.#topHead());
  }

  #topHead(): number {
    return readWord(this.#memory, TOPSTK) - StackFrame.HEAD_BYTES;
  }

  #startOf(head: number): number {
    return this.#memory[head] === GOSUB_FRAME ? head : head + StackFrame.LIMIT;
  }

  #push(variable: number, line: number, offset: number): number {
    const head = readWord(this.#memory, TOPSTK) - (variable === GOSUB_FRAME ? 0 : StackFrame.LIMIT);
    this.#area.setTop(head + StackFrame.HEAD_BYTES);
    this.#memory[head] = variable;
    writeWord(this.#memory, head + StackFrame.LINE, line);
    this.#memory[head + StackFrame.OFFSET] = offset;
    return head;
  }
}
