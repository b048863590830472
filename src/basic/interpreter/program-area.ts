/** The program's tables in emulated RAM, from LOMEM up: names, values, statements, strings and arrays, the stack. */

import { readWord, writeWord } from '../../cpu/words.js';
import { AtariError } from '../../firmware/errors.js';
import { APPMHI, MEMLO, MEMTOP } from '../../firmware/locations.js';
import { ProgramError } from '../../input/errors.js';
import { variableNames } from '../text/index.js';
import {
  IMMEDIATE_LINE,
  MOST_VARIABLES,
  type Program,
  statementToken,
  Token,
  VALUE_BYTES,
  VariableBits,
} from '../tokens.js';
import { Fault, fail } from './errors.js';
import { LOMEM, STARP, STMCUR, STMTAB, TOPSTK, VNTD, VNTP, VVTP } from './pointers.js';

/** A line begins with its number and its length. */
export const LINE_HEADER_BYTES = 3;
const TOKEN_BUFFER_BYTES = 256;
const LAST_CHARACTER = 0x80;
const TOO_MANY_VARIABLES = 4;
const RUN_LINE: readonly number[] = [
  IMMEDIATE_LINE & 0xff,
  IMMEDIATE_LINE >> 8,
  6,
  6,
  statementToken('RUN'),
  Token.END_OF_LINE,
];

export interface FoundLine {
  readonly address: number;
  /** How many lines lie before it. */
  readonly skipped: number;
}

export class ProgramArea {
  readonly #memory: Uint8Array;
  readonly #found = new Map<number, FoundLine>();
  #foundFrom = 0;

  constructor(memory: Uint8Array) {
    this.#memory = memory;
  }

  pointer(location: number): number {
    return readWord(this.#memory, location);
  }

  load({ nameTable, valueTable, statementTable }: Program): void {
    const names = this.pointer(MEMLO) + TOKEN_BUFFER_BYTES;
    const values = names + nameTable.length;
    const statements = values + valueTable.length;
    const end = statements + statementTable.length + RUN_LINE.length;
    if (end > this.pointer(MEMTOP)) fail(Fault.TOO_LONG_TO_LOAD);
    this.#memory.set(nameTable, names);
    this.#memory.set(valueTable, values);
    this.#memory.set(statementTable, statements);
    this.#memory.set(RUN_LINE, end - RUN_LINE.length);
    const pointers = [this.pointer(MEMLO), names, values - 1, values, statements, end - RUN_LINE.length, end, end];
    for (const [index, address] of pointers.entries()) writeWord(this.#memory, LOMEM + 2 * index, address);
    this.setTop(end);
    this.#found.clear();
  }

  get program(): Program {
    const between = (start: number, end: number): Uint8Array => this.#memory.slice(this.pointer(start), end);
    return {
      nameTable: between(VNTP, this.pointer(VVTP)),
      valueTable: between(VVTP, this.pointer(STMTAB)),
      statementTable: between(STMTAB, this.find(IMMEDIATE_LINE).address),
    };
  }

  get variableCount(): number {
    return Math.floor((this.pointer(STMTAB) - this.pointer(VVTP)) / VALUE_BYTES);
  }

  /** The first line with this number or a higher one. The immediate line ends the search. */
  find(number: number): FoundLine {
    const first = this.pointer(STMTAB);
    if (first !== this.#foundFrom) this.#found.clear();
    this.#foundFrom = first;
    const known = this.#found.get(number);
    // A program may have renumbered itself since.
    if (known && this.pointer(known.address) === number) return known;
    let address = first;
    let skipped = 0;
    for (; this.pointer(address) < number; skipped++) address = this.lineAfter(address);
    const found = { address, skipped };
    this.#found.set(number, found);
    return found;
  }

  /** For when the memory has been replaced from outside. */
  forgetLines(): void {
    this.#found.clear();
  }

  lineAfter(address: number): number {
    const next = address + this.#memory[address + 2];
    if (next > address && next < this.#memory.length - LINE_HEADER_BYTES) return next;
    throw new ProgramError('the program has overwritten its own lines, and an Atari would hang');
  }

  /** Adds or replaces a line, or deletes it if it is only a header. Gives its address. */
  store(line: Uint8Array): number {
    const number = readWord(line, 0);
    const { address } = this.find(number);
    const isLast = number === IMMEDIATE_LINE;
    const oldBytes = isLast
      ? this.pointer(STARP) - address
      : this.pointer(address) === number
        ? this.#memory[address + 2]
        : 0;
    const newBytes = isLast || line.length > LINE_HEADER_BYTES ? line.length : 0;
    this.resize(STARP, address + oldBytes, newBytes - oldBytes);
    this.#memory.set(line.subarray(0, newBytes), address);
    writeWord(this.#memory, STMCUR, this.find(IMMEDIATE_LINE).address);
    return address;
  }

  /** The number of a variable, which is added if it is new. */
  numberOf(name: string): number {
    const known = variableNames(this.program).indexOf(name);
    if (known >= 0) return known;
    const number = this.variableCount;
    if (number >= MOST_VARIABLES)
      throw new AtariError(TOO_MANY_VARIABLES, `there are more than ${MOST_VARIABLES} variables`);
    const spelling = [...name].map(
      (letter, index) => letter.charCodeAt(0) | (index === name.length - 1 ? LAST_CHARACTER : 0),
    );
    const kind = name.endsWith('$') ? VariableBits.STRING : name.endsWith('(') ? VariableBits.ARRAY : 0;
    this.#insert(VNTD, spelling);
    this.#insert(STMTAB, [kind, number, 0, 0, 0, 0, 0, 0]);
    return number;
  }

  /** Moves everything from `address` up or down, with the pointers from `firstPointer` on. */
  resize(firstPointer: number, address: number, change: number): void {
    const top = this.pointer(TOPSTK);
    this.setTop(top + change);
    this.#memory.copyWithin(address + change, address, top);
    for (let location = firstPointer; location < TOPSTK; location += 2) {
      writeWord(this.#memory, location, this.pointer(location) + change);
    }
    this.#found.clear();
  }

  setTop(top: number): void {
    if (top > this.pointer(MEMTOP) && top > this.pointer(TOPSTK)) fail(Fault.MEMORY);
    writeWord(this.#memory, TOPSTK, top);
    writeWord(this.#memory, APPMHI, top);
  }

  #insert(before: number, bytes: readonly number[]): void {
    const address = this.pointer(before);
    this.resize(before, address, bytes.length);
    this.#memory.set(bytes, address);
  }
}
