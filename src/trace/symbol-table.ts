/** Names for addresses in a trace. A name may come from a user's file, so each is made into one printable word. */

import { MEMORY_SIZE } from '../cpu/cpu.js';
import { formatByte } from '../input/numbers.js';
import { printable } from '../input/text.js';

export interface TraceSymbol {
  readonly name: string;
  readonly address: number;
  readonly bytes: number;
}

const LONGEST_NAME = 64;

export function safeSymbolName(name: string): string {
  // Joining makes a copy, where a slice would keep a whole chunk of the file alive.
  const word = [...printable(name).replace(/[\s=,()"]/g, '_')].slice(0, LONGEST_NAME).join('');
  return word || '_';
}

export class SymbolTable {
  readonly symbols: readonly TraceSymbol[];
  readonly #names = new Array<string | undefined>(MEMORY_SIZE).fill(undefined);
  /** By name in lower case. */
  readonly #spans = new Map<string, TraceSymbol[]>();

  /** Where symbols overlap, the first names the address. */
  constructor(symbols: readonly TraceSymbol[] = []) {
    this.symbols = symbols.map(({ name, address, bytes }) => ({ name: safeSymbolName(name), address, bytes }));
    for (const symbol of this.symbols) {
      const { name, address, bytes } = symbol;
      this.#index(symbol);
      for (let offset = 0; offset < bytes && address + offset < MEMORY_SIZE; offset++) {
        this.#names[address + offset] ??= offset === 0 ? name : `${name}+${formatByte(offset)}`;
      }
    }
  }

  /** `length2`, or `path+$5A`. */
  nameOf(address: number): string | undefined {
    return this.#names[address];
  }

  spansOf(lowerCaseName: string): readonly TraceSymbol[] | undefined {
    return this.#spans.get(lowerCaseName);
  }

  /** A text trace has no list of symbols: it gives each name where it uses it. */
  learn(address: number, text: string | undefined): void {
    if (text === undefined || this.#names[address] !== undefined) return;
    const name = safeSymbolName(text);
    this.#names[address] = name;
    this.#index({ name: name.replace(/\+\$[0-9A-F]+$/, ''), address, bytes: 1 });
  }

  #index(symbol: TraceSymbol): void {
    const key = symbol.name.toLowerCase();
    const spans = this.#spans.get(key);
    if (spans) spans.push(symbol);
    else this.#spans.set(key, [symbol]);
  }
}
