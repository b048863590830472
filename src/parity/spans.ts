/** Sets of addresses as runs, for files and for people. */

import { formatAddress } from '../input/numbers.js';

export interface Span {
  readonly address: number;
  readonly bytes: number;
}

export function overlap(first: Span, second: Span): boolean {
  return first.address < second.address + second.bytes && second.address < first.address + first.bytes;
}

export function contains({ address, bytes }: Span, location: number): boolean {
  return location >= address && location < address + bytes;
}

export function addressesIn({ address, bytes }: Span): number[] {
  return Array.from({ length: bytes }, (_, offset) => address + offset);
}

export function spansOf(addresses: Iterable<number>): Span[] {
  const spans: { address: number; bytes: number }[] = [];
  for (const address of [...new Set(addresses)].sort((first, second) => first - second)) {
    const last = spans.at(-1);
    if (last && last.address + last.bytes === address) last.bytes++;
    else spans.push({ address, bytes: 1 });
  }
  return spans;
}

/** `$0600`, or `$0600-$0603`. */
export function formatSpan({ address, bytes }: Span): string {
  return bytes === 1 ? formatAddress(address) : `${formatAddress(address)}-${formatAddress(address + bytes - 1)}`;
}
