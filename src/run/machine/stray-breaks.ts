/**
 * Notices a BRK that the program has no handler for. The operating system returns from it and so does ours, but the
 * byte is zero, so most often the program has run off its code into empty memory.
 */

import { STACK_PAGE } from '../../cpu/bus.js';
import { IRQ_VECTOR } from '../../cpu/cycle-bus.js';
import { BREAK } from '../../cpu/flags.js';
import { readWord } from '../../cpu/words.js';
import { formatAddress } from '../../input/numbers.js';
import type { Machine } from '../../machine/machine.js';
import type { RunFailure } from '../runner.js';
import { OS_START, type OsHooks } from './hooks.js';

const [VBREAK, VIMIRQ] = [0x206, 0x216];
/** A BRK skips the byte after it. */
const BRK_BYTES = 2;
/** Code that is called a few bytes too early slides into place, and works on an Atari. */
const MOST_IN_A_ROW = 16;

interface Slide {
  readonly start: number;
  readonly line: number | undefined;
  breaks: number;
}

export class StrayBreaks {
  /** Set once a BASIC program's machine code is lost in empty memory. The machine can still go on. */
  failure: RunFailure | undefined;
  #first: Slide | undefined;
  #latest: Slide | undefined;

  constructor(machine: Machine, hooks: OsHooks, line: () => number | undefined) {
    const { memory, cpu } = machine;
    const stacked = (depth: number): number => memory[STACK_PAGE + ((cpu.s + depth) & 0xff)];
    const isSystems = (vector: number): boolean => readWord(memory, vector) >= OS_START;
    hooks.add(readWord(memory, IRQ_VECTOR), () => {
      const isStray = stacked(1) & BREAK && isSystems(VIMIRQ) && isSystems(VBREAK);
      if (isStray) this.#note((((stacked(3) << 8) | stacked(2)) - BRK_BYTES) & 0xffff, line);
      return 'run';
    });
  }

  get remarks(): string[] {
    if (!this.#first || this.failure) return [];
    const { start, line } = this.#first;
    const place = `${formatAddress(start)}${line === undefined ? '' : ` (BASIC line ${line})`}`;
    return [`the program ran BRK at ${place} and has no handler for it, so it went on two bytes later`];
  }

  forget(): void {
    this.failure = this.#first = this.#latest = undefined;
  }

  #note(address: number, line: () => number | undefined): void {
    const latest = this.#latest;
    const isNext = latest && address === latest.start + BRK_BYTES * latest.breaks;
    const slide = isNext ? latest : { start: address, line: line(), breaks: 0 };
    this.#latest = slide;
    this.#first ??= slide;
    if (++slide.breaks <= MOST_IN_A_ROW || slide.line === undefined) return;
    const message = `the machine code ran BRK at ${formatAddress(slide.start)}, and went on through empty memory`;
    this.failure ??= { line: slide.line, message };
  }
}
