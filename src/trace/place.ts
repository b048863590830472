/** Part of memory as a user names it: a symbol, an address, or a range such as `$0600-$06FF`. */

import { InputError } from '../input/errors.js';
import { readNumber } from '../input/numbers.js';
import { quoted } from '../input/text.js';
import type { SymbolTable } from './symbol-table.js';

export class TracePlace {
  readonly text: string;
  readonly #name: string;
  readonly #range: readonly number[] | undefined;

  constructor(text: string) {
    this.text = text;
    this.#name = text.toLowerCase();
    const ends = text.split(/-|\.\./).map(readNumber);
    if (ends.length > 2 || !ends.every((end) => end !== undefined)) return;
    const [first, last = first] = ends;
    if (first > last || last > 0xffff) {
      throw new InputError(`${quoted(text)} is not a range: write one like $0600-$06FF, up to $FFFF`);
    }
    this.#range = [first, last];
  }

  isKnown(symbols: SymbolTable): boolean {
    return this.#range !== undefined || symbols.spansOf(this.#name) !== undefined;
  }

  holds(at: number, symbols: SymbolTable): boolean {
    if (this.#range) return at >= this.#range[0] && at <= this.#range[1];
    return symbols.spansOf(this.#name)?.some(({ address, bytes }) => at >= address && at < address + bytes) ?? false;
  }
}
