/** The least and the most that each byte, word, register and argument was, over a routine's calls. */

import { CARRY, DECIMAL, INTERRUPT, NEGATIVE, OVERFLOW, ZERO } from '../../../cpu/flags.js';
import type { Registers } from '../../../cpu/state.js';
import type { ByteMap } from '../../recording/call.js';
import type { MemorySnapshot } from '../../recording/memory-snapshot.js';
import { addressesIn } from '../../spans.js';
import { type ContractValue, CPU_FIELDS, type CpuField, type ValueRange } from '../recorded-routine.js';

type Ranges<Key> = Map<Key, { least: number; most: number }>;

const FLAG_BITS = {
  carry: CARRY,
  zero: ZERO,
  negative: NEGATIVE,
  overflow: OVERFLOW,
  decimal: DECIMAL,
  irqMask: INTERRUPT,
};

function widen<Key>(ranges: Ranges<Key>, key: Key, value: number): void {
  const range = ranges.get(key);
  if (!range) ranges.set(key, { least: value, most: value });
  else if (value < range.least) range.least = value;
  else if (value > range.most) range.most = value;
}

function valueIn(registers: Readonly<Registers>, field: CpuField): number {
  if (field === 'a' || field === 'x' || field === 'y') return registers[field];
  return registers.p & FLAG_BITS[field] ? 1 : 0;
}

export class SeenValues {
  readonly #bytes: Ranges<number> = new Map();
  readonly #words: Ranges<number> = new Map();
  readonly #others: Ranges<CpuField | number> = new Map();

  has(address: number): boolean {
    return this.#bytes.has(address);
  }

  /** `memory` gives the other half of a word of which only one is among `bytes`. */
  add(bytes: ByteMap, memory: MemorySnapshot, registers: Readonly<Registers>, args: readonly number[] = []): void {
    for (const [address, value] of bytes) {
      const next = (address + 1) & 0xffff;
      widen(this.#bytes, address, value);
      widen(this.#words, address, value | ((bytes.get(next) ?? memory.at(next)) << 8));
    }
    for (const field of CPU_FIELDS) widen(this.#others, field, valueIn(registers, field));
    for (const [index, value] of args.entries()) widen(this.#others, index, value);
  }

  rangeOf({ place, shape }: Pick<ContractValue, 'place' | 'shape'>): ValueRange | undefined {
    if (!('address' in place)) return this.#others.get('field' in place ? place.field : place.argument);
    if (shape === 'word' || shape === 'pointer') return this.#words.get(place.address);
    const ranges = addressesIn(place).flatMap((address) => this.#bytes.get(address) ?? []);
    if (ranges.length === 0) return undefined;
    return ranges.reduce((all, { least, most }) => ({
      least: Math.min(all.least, least),
      most: Math.max(all.most, most),
    }));
  }
}
