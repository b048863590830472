/**
 * Variables, read from the value table every time, so that a program may point a string at the screen. An entry is
 * its kind, its number, and then a float, or three words: offset from STARP, length or rows, DIM or columns.
 */

import { readWord, writeWord } from '../../cpu/words.js';
import { FLOAT_BYTES } from '../../firmware/float/index.js';
import { RAM_END } from '../../firmware/locations.js';
import { Token, VALUE_BYTES, VariableBits } from '../tokens.js';
import { Fault, fail } from './errors.js';
import { RUNSTK, STARP, VVTP } from './pointers.js';
import type { ProgramArea } from './program-area.js';

export const VALUE = 2;
const LENGTH = 4;
const CAPACITY = 6;
const LARGEST_DIM = 32767;

/** Bytes in emulated memory. */
export interface Text {
  readonly address: number;
  readonly length: number;
}

/** The part of a string variable on the left of an assignment. */
export interface StringTarget {
  readonly entry: number;
  /** From 1. */
  readonly first: number;
  readonly last: number | undefined;
}

export class Variables {
  readonly #memory: Uint8Array;
  readonly #area: ProgramArea;

  constructor(memory: Uint8Array, area: ProgramArea) {
    this.#memory = memory;
    this.#area = area;
  }

  entryOf(token: number): number {
    return readWord(this.#memory, VVTP) + (token - Token.FIRST_VARIABLE) * VALUE_BYTES;
  }

  /** Sets every number to 0 and forgets every DIM, and the stack above them. */
  clear(): void {
    for (let number = 0; number < this.#area.variableCount; number++) {
      const entry = this.entryOf(Token.FIRST_VARIABLE + number);
      this.#memory[entry] &= VariableBits.STRING | VariableBits.ARRAY;
      this.#memory.fill(0, entry + VALUE, entry + VALUE_BYTES);
    }
    writeWord(this.#memory, RUNSTK, this.#area.pointer(STARP));
    this.#area.setTop(this.#area.pointer(STARP));
  }

  /** The space keeps whatever was in it. */
  dimension(entry: number, first: number, second: number): void {
    const isString = (this.#memory[entry] & VariableBits.STRING) !== 0;
    const bytes = isString ? first : (first + 1) * (second + 1) * FLOAT_BYTES;
    if (this.#memory[entry] & VariableBits.DIMENSIONED || bytes === 0 || bytes > LARGEST_DIM) fail(Fault.DIMENSION);
    const address = this.#area.pointer(RUNSTK);
    this.#area.resize(RUNSTK, address, bytes);
    this.#memory[entry] |= VariableBits.DIMENSIONED;
    writeWord(this.#memory, entry + VALUE, address - this.#area.pointer(STARP));
    writeWord(this.#memory, entry + LENGTH, isString ? 0 : first + 1);
    writeWord(this.#memory, entry + CAPACITY, isString ? first : second + 1);
  }

  element(entry: number, row: number, column: number): number {
    const start = this.#start(entry);
    const columns = readWord(this.#memory, entry + CAPACITY);
    if (row >= readWord(this.#memory, entry + LENGTH) || column >= columns) fail(Fault.DIMENSION);
    return (start + (row * columns + column) * FLOAT_BYTES) & 0xffff;
  }

  text(entry: number): Text {
    return { address: this.#start(entry), length: readWord(this.#memory, entry + LENGTH) };
  }

  substring(entry: number, first: number, last: number | undefined): Text {
    const { address, length } = this.text(entry);
    const end = last ?? length;
    if (first === 0 || end < first || end > length) fail(Fault.STRING_LENGTH);
    return { address: (address + first - 1) & 0xffff, length: end - first + 1 };
  }

  /** Copies forward a byte at a time, so `A$(2)=A$` fills a string. Gives the number of bytes. */
  assign({ entry, first, last }: StringTarget, source: Text): number {
    const memory = this.#memory;
    const start = this.#start(entry) + first - 1;
    const capacity = readWord(memory, entry + CAPACITY);
    const end = last ?? capacity;
    if (first === 0 || end < first || end > capacity) fail(Fault.STRING_LENGTH);
    const count = Math.min(source.length, end - first + 1);
    for (let index = 0; index < count; index++) {
      const address = (start + index) & 0xffff;
      if (address < RAM_END) memory[address] = memory[(source.address + index) & 0xffff];
    }
    const reached = first - 1 + count;
    if (last === undefined || reached > readWord(memory, entry + LENGTH)) writeWord(memory, entry + LENGTH, reached);
    return count;
  }

  #start(entry: number): number {
    const kind = this.#memory[entry];
    if ((kind & VariableBits.DIMENSIONED) === 0) fail(Fault.DIMENSION);
    const base = kind & VariableBits.ABSOLUTE ? 0 : readWord(this.#memory, STARP);
    return (base + readWord(this.#memory, entry + VALUE)) & 0xffff;
  }
}
