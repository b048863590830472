/** The names in a listing: each legal for dasm and unique, and a record of which ones must be defined. */

import { hexDigits } from '../../input/numbers.js';
import type { Instruction } from '../disassemble.js';
import { covers, type ListingSymbol } from './program.js';

const LONGEST_NAME = 48;

interface Name extends ListingSymbol {
  /** Its priority among names for one address: the lower number wins. */
  readonly rank: number;
}

function legalName(text: string): string {
  const name = text.replace(/\W+/g, '_').slice(0, LONGEST_NAME);
  // A register's name would assemble, but `ASL A` would then mean something else than it seems to.
  return /^(?:\d|[axy]?$)/i.test(name) ? `_${name}` : name;
}

export class Names {
  readonly #byAddress = new Map<number, Name[]>();
  readonly #spans: Name[] = [];
  readonly #addresses = new Map<string, number>();
  readonly #used = new Map<string, number>();
  #count = 0;

  constructor(symbols: readonly ListingSymbol[]) {
    for (const symbol of symbols) this.add(symbol);
  }

  add(symbol: ListingSymbol): void {
    const { address } = symbol;
    let name = legalName(symbol.name);
    while ((this.#addresses.get(name) ?? address) !== address) name += `_${hexDigits(address, 4)}`;
    const entry = { ...symbol, name, rank: this.#count++ };
    this.#addresses.set(name, address);
    this.#byAddress.set(address, [...(this.#byAddress.get(address) ?? []), entry]);
    if (symbol.bytes > 1) this.#spans.push(entry);
  }

  /** The best name that starts at an address. */
  at(address: number): string | undefined {
    return this.#byAddress.get(address)?.[0].name;
  }

  /** The best symbol that holds an address, or that the instruction which uses it would choose. */
  around(address: number, user?: Instruction): ListingSymbol | undefined {
    const candidates = [
      ...(this.#byAddress.get(address) ?? []),
      ...this.#spans.filter((span) => covers(span, address)),
    ].sort((first, second) => first.rank - second.rank);
    const best = candidates.find((name) => !user || (name.suits?.(user) ?? true)) ?? candidates[0];
    return best?.isRoutine ? (candidates.find((name) => name.address === address) ?? best) : best;
  }

  /** `scores` or `scores+2`, for an operand. */
  use(address: number, user: Instruction): string | undefined {
    const symbol = this.around(address, user);
    if (!symbol) return undefined;
    this.#used.set(symbol.name, symbol.address);
    return symbol.address === address ? symbol.name : `${symbol.name}+${address - symbol.address}`;
  }

  get used(): ReadonlyMap<string, number> {
    return this.#used;
  }
}
