/** Screen memory as pixels or characters, in whatever mode DINDEX names and wherever SAVMSC points at the time. */

import { readWord } from '../../cpu/words.js';
import { fromScreenCode, toScreenCode } from '../atascii.js';
import { AtariError, CURSOR_OUT_OF_RANGE } from '../errors.js';
import { DINDEX, ROWCRS, SAVMSC } from '../locations.js';
import { CHARACTER_BITS, type GraphicsMode, graphicsMode } from './modes.js';
import type { ScreenHost } from './screen-host.js';

export const MODE_BITS: number = 0x0f;

export class Pixels {
  readonly #memory: Uint8Array;
  readonly #host: ScreenHost;

  constructor(memory: Uint8Array, host: ScreenHost) {
    this.#host = host;
    this.#memory = memory;
  }

  get mode(): GraphicsMode {
    return graphicsMode(this.#memory[DINDEX] & MODE_BITS, this.#host);
  }

  /** The rows behind a text window count as on the screen. An error sends the cursor home. */
  checkRange(column: number, row: number): void {
    const { columns, rows } = this.mode;
    if (column < columns && row < rows) return;
    this.#memory.fill(0, ROWCRS, DINDEX);
    throw new AtariError(CURSOR_OUT_OF_RANGE, `the cursor is off the screen, at column ${column} of row ${row}`);
  }

  /** A colour number, or an ATASCII byte in a text mode. */
  get(column: number, row: number): number {
    const { bits, bytes } = this.mode;
    const byte = this.#memory[this.#addressOf(row * bytes, column * bits)];
    return bits === CHARACTER_BITS ? fromScreenCode(byte) : bitsOf(byte, column * bits, bits);
  }

  /** Whether all its bits are 0, as they are for a space. */
  isBackground(column: number, row: number): boolean {
    const { bits, bytes } = this.mode;
    return bitsOf(this.#memory[this.#addressOf(row * bytes, column * bits)], column * bits, bits) === 0;
  }

  set(column: number, row: number, colour: number): void {
    const { bits, bytes } = this.mode;
    const address = this.#addressOf(row * bytes, column * bits);
    if (address >= this.#host.ramEnd) return;
    const shift = shiftOf(column * bits, bits);
    const mask = ((1 << bits) - 1) << shift;
    const value = bits === CHARACTER_BITS ? toScreenCode(colour) : colour;
    this.#memory[address] = (this.#memory[address] & ~mask) | ((value << shift) & mask);
  }

  #addressOf(rowOffset: number, bit: number): number {
    return (readWord(this.#memory, SAVMSC) + rowOffset + (bit >> 3)) & 0xffff;
  }
}

/** The pixel that starts `bit` bits along a row, given the byte that holds it. */
export function bitsOf(byte: number, bit: number, bits: number): number {
  return (byte >> shiftOf(bit, bits)) & ((1 << bits) - 1);
}

function shiftOf(bit: number, bits: number): number {
  return 8 - bits - (bit & 7);
}
