/** ANTIC's place in the display list: the instruction, the row within it, and when the next one is due. */

import { IS_FIRST_ROW, IS_SCROLLED, MODE_SHIFT, WANTS_ADDRESS, WANTS_INSTRUCTION } from './line-plan.js';
import { DISPLAY_MODES } from './modes.js';

export interface DisplayListState {
  readonly counter: number;
  readonly instruction: number;
  readonly previous: number;
  readonly row: number;
  readonly isFirstRow: boolean;
  readonly isLastRow: boolean;
  readonly isWaiting: boolean;
}

/** An instruction's bits. */
const MODE_BITS = 0x0f;
const HORIZONTAL_SCROLL = 0x10;
const VERTICAL_SCROLL = 0x20;
const LOAD_OR_WAIT = 0x40;
const INTERRUPT = 0x80;
const JUMP = 1;

/** In a blank line or a jump, the scroll bits mean something else. */
function scrolls(instruction: number, bit: number): boolean {
  return (instruction & MODE_BITS) > JUMP && (instruction & bit) !== 0;
}

export class DisplayList {
  counter = 0;
  instruction = 0;
  row = 0;
  isFirstRow = false;
  /** Whether the next scan line begins another instruction. */
  isLastRow = true;
  /** After a jump that waits for the vertical blank. */
  isWaiting = false;
  #previous = 0;

  get mode(): number {
    return this.instruction & MODE_BITS;
  }

  get isJump(): boolean {
    return this.mode === JUMP;
  }

  get isScrolled(): boolean {
    return scrolls(this.instruction, HORIZONTAL_SCROLL);
  }

  get wantsInterrupt(): boolean {
    return (this.instruction & INTERRUPT) !== 0;
  }

  get wantsInstruction(): boolean {
    return this.isFirstRow && !this.isWaiting;
  }

  /** This line's part of a plan's setting. */
  get setting(): number {
    const { mode, isFirstRow } = this;
    const loadsScan = isFirstRow && mode > JUMP && (this.instruction & LOAD_OR_WAIT) !== 0;
    return (
      (mode << MODE_SHIFT) |
      (this.isScrolled ? IS_SCROLLED : 0) |
      (isFirstRow ? IS_FIRST_ROW : 0) |
      (this.wantsInstruction ? WANTS_INSTRUCTION : 0) |
      (loadsScan || (mode === JUMP && !this.isWaiting) ? WANTS_ADDRESS : 0)
    );
  }

  /** The counter's top six bits never change by counting, so a list wraps within 1 KiB. */
  addressAfter(bytes: number): number {
    return (this.counter & 0xfc00) | ((this.counter + bytes) & 0x03ff);
  }

  beginFrame(): void {
    this.instruction &= ~LOAD_OR_WAIT;
    this.isWaiting = false;
    this.isLastRow = true;
  }

  nextRow(): void {
    if (this.isJump && this.instruction & LOAD_OR_WAIT) this.isWaiting = true;
    this.isFirstRow = this.isLastRow;
    if (this.isFirstRow) this.#previous = this.instruction;
    else this.row = (this.row + 1) & 0x0f;
  }

  /** Starts an instruction. With DMA off there is none, and the last is used again. */
  begin(instruction: number | undefined, vscrol: number): void {
    this.instruction = instruction ?? this.#previous;
    const startsScrolling = scrolls(this.instruction, VERTICAL_SCROLL) && !scrolls(this.#previous, VERTICAL_SCROLL);
    this.row = startsScrolling ? vscrol : 0;
  }

  /** The row that ends the instruction. The one after a scrolled region ends at VSCROL. */
  lastRow(vscrol: number): number {
    if (scrolls(this.#previous, VERTICAL_SCROLL) && !scrolls(this.instruction, VERTICAL_SCROLL)) return vscrol;
    return this.mode === 0 ? (this.instruction >> 4) & 7 : DISPLAY_MODES[this.mode].scanLines - 1;
  }

  equals(other: DisplayList): boolean {
    return (
      this.counter === other.counter &&
      this.instruction === other.instruction &&
      this.row === other.row &&
      this.isFirstRow === other.isFirstRow &&
      this.isLastRow === other.isLastRow &&
      this.isWaiting === other.isWaiting &&
      this.#previous === other.#previous
    );
  }

  copy(other: DisplayList): void {
    this.counter = other.counter;
    this.instruction = other.instruction;
    this.row = other.row;
    this.isFirstRow = other.isFirstRow;
    this.isLastRow = other.isLastRow;
    this.isWaiting = other.isWaiting;
    this.#previous = other.#previous;
  }

  save(): DisplayListState {
    const { counter, instruction, row, isFirstRow, isLastRow, isWaiting } = this;
    return { counter, instruction, previous: this.#previous, row, isFirstRow, isLastRow, isWaiting };
  }

  restore({ previous, counter, instruction, row, isFirstRow, isLastRow, isWaiting }: DisplayListState): void {
    this.#previous = previous;
    Object.assign(this, { counter, instruction, row, isFirstRow, isLastRow, isWaiting });
  }
}
