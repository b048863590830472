/** BASIC's variables by name: to show, to change and to watch. They move as the program grows, so each is looked up afresh. */

import { STARP, VVTP } from '../../basic/interpreter/pointers.js';
import { escaped } from '../../basic/text/escapes.js';
import { variableNames } from '../../basic/text/index.js';
import { sourceOf } from '../../basic/text/source.js';
import { VALUE_BYTES, VariableBits } from '../../basic/tokens.js';
import { readWord, writeWord } from '../../cpu/words.js';
import { FLOAT_BYTES, formatFloat, readFloat } from '../../firmware/float/index.js';
import { InputError } from '../../input/errors.js';
import { counted } from '../../input/numbers.js';
import type { Span } from '../../parity/spans.js';
import { programIn } from './program-memory.js';

const [VALUE, LENGTH, CAPACITY] = [2, 4, 6];
const MOST_SHOWN = { characters: 60, elements: 8 };

export class BasicVariable {
  /** With its `$` or `(`. */
  readonly name: string;
  readonly #memory: Uint8Array;
  readonly #number: number;

  constructor(memory: Uint8Array, name: string, number: number) {
    this.name = name;
    this.#memory = memory;
    this.#number = number;
  }

  get kind(): 'number' | 'string' | 'array' {
    return this.name.endsWith('$') ? 'string' : this.name.endsWith('(') ? 'array' : 'number';
  }

  /** The bytes of its value. A string or an array has none until it is dimensioned. */
  get span(): Span {
    const [memory, entry] = [this.#memory, this.#entry];
    if (this.kind === 'number') return { address: entry + VALUE, bytes: FLOAT_BYTES };
    const base = memory[entry] & VariableBits.ABSOLUTE ? 0 : readWord(memory, STARP);
    const [length, capacity] = this.#sizes;
    return {
      address: (base + readWord(memory, entry + VALUE)) & 0xffff,
      bytes: this.kind === 'string' ? length : length * capacity * FLOAT_BYTES,
    };
  }

  get text(): string {
    const { address, bytes } = this.span;
    if (this.kind === 'number') return formatFloat(readFloat(this.#memory, address));
    if (this.#sizes[1] === 0) return 'not dimensioned';
    if (this.kind === 'string') {
      const shown = escaped(sourceOf(this.#memory.subarray(address, address + Math.min(bytes, MOST_SHOWN.characters))));
      return `"${shown}"${bytes > MOST_SHOWN.characters ? ` and ${bytes - MOST_SHOWN.characters} more` : ''}`;
    }
    const count = bytes / FLOAT_BYTES;
    const first = Array.from({ length: Math.min(count, MOST_SHOWN.elements) }, (_, index) =>
      formatFloat(readFloat(this.#memory, address + index * FLOAT_BYTES)),
    );
    return first.join(' ') + (count > first.length ? ` ... (${counted(count, 'element')})` : '');
  }

  /** Of a number, or of an array's element. */
  addressOf(subscripts: readonly number[]): number {
    if (this.kind === 'string') throw new InputError(`${this.name} is a string, not a number`);
    if (this.kind === 'number') return this.span.address;
    const [row, column = 0] = subscripts;
    const [rows, columns] = this.#sizes;
    if (!(row >= 0 && row < rows && column >= 0 && column < columns)) {
      throw new InputError(`${this.name}${subscripts.join(',')}) is outside its DIM`);
    }
    return this.span.address + (Math.floor(row) * columns + Math.floor(column)) * FLOAT_BYTES;
  }

  setText(bytes: readonly number[]): void {
    const [, capacity] = this.#sizes;
    if (bytes.length > capacity) throw new InputError(`${this.name} has room for ${counted(capacity, 'character')}`);
    this.#memory.set(bytes, this.span.address);
    writeWord(this.#memory, this.#entry + LENGTH, bytes.length);
  }

  get #entry(): number {
    return readWord(this.#memory, VVTP) + this.#number * VALUE_BYTES;
  }

  get #sizes(): number[] {
    const isDimensioned = this.#memory[this.#entry] & VariableBits.DIMENSIONED;
    return [LENGTH, CAPACITY].map((at) => (isDimensioned ? readWord(this.#memory, this.#entry + at) : 0));
  }
}

export class BasicVariables {
  readonly #memory: Uint8Array;
  #nameTable: Uint8Array = new Uint8Array(0);
  #all: BasicVariable[] = [];

  constructor(memory: Uint8Array) {
    this.#memory = memory;
  }

  get all(): readonly BasicVariable[] {
    const program = programIn(this.#memory);
    if (!program) return [];
    const { nameTable, valueTable } = program;
    const isSame =
      valueTable.length === this.#all.length * VALUE_BYTES &&
      nameTable.every((byte, at) => byte === this.#nameTable[at]);
    if (isSame) return this.#all;
    this.#nameTable = nameTable.slice();
    this.#all = variableNames(program).map((name, number) => new BasicVariable(this.#memory, name, number));
    return this.#all;
  }

  find(name: string): BasicVariable | undefined {
    return this.all.find((each) => each.name === name.toUpperCase());
  }
}
