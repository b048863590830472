/** What the disassembler is told about a stretch of memory. */

import type { Instruction } from '../disassemble.js';

export interface Extent {
  readonly address: number;
  readonly bytes: number;
}

export interface ListingSymbol extends Extent {
  /** Any text: the listing makes it legal and unique. */
  readonly name: string;
  /** Places inside a routine get labels of their own, named after it. */
  readonly isRoutine?: boolean;
  /** For an address with several names: whether this is the one that the instruction means. */
  suits?(instruction: Instruction): boolean;
}

export interface CodeImage {
  readonly bytes: Uint8Array;
  /** Where the first byte lies. The last must not pass $FFFF. */
  readonly address: number;
  /** Where control comes in. Whatever it cannot reach from there is data. */
  readonly entries: readonly number[];
  /** The opening comment. */
  readonly title: readonly string[];
  /** Where several name one address, the earliest wins. */
  readonly symbols: readonly ListingSymbol[];
  /** Addresses of branches that never fall through. */
  readonly jumps?: ReadonlySet<number>;
  /** Comments that go above an address. */
  readonly headers?: ReadonlyMap<number, readonly string[]>;
  /** Whether an address is the program's, if not all of `bytes` are. */
  holds?(address: number): boolean;
  /** The part to list, if not the whole. */
  readonly part?: Extent;
}

export function covers(extent: Extent, address: number): boolean {
  return address >= extent.address && address < extent.address + extent.bytes;
}

export function extentOf({ address, bytes }: Pick<CodeImage, 'address' | 'bytes'>): Extent {
  return { address, bytes: bytes.length };
}

export function overlapOf(one: Extent, other: Extent): Extent | undefined {
  const address = Math.max(one.address, other.address);
  const bytes = Math.min(one.address + one.bytes, other.address + other.bytes) - address;
  return bytes > 0 ? { address, bytes } : undefined;
}
