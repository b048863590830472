/** Finds a program's arrays, from the operands that its routines index and the bytes that those reach. */

import { overlap, type Span } from '../../spans.js';
import type { MemoryUse } from './memory-use.js';

export interface FoundArray {
  /** The operands through which it is indexed. */
  readonly bases: number[];
  extent: Span;
}

/** Operands this close, whose runs overlap, index one array: a table of words, or an element and its neighbour. */
const NEIGHBOURING = 2;

function extentOf(addresses: Iterable<number>, known?: Span): Span {
  let [least, end] = known ? [known.address, known.address + known.bytes] : [Number.POSITIVE_INFINITY, 0];
  for (const address of addresses) [least, end] = [Math.min(least, address), Math.max(end, address + 1)];
  return { address: least, bytes: end - least };
}

function lastOf({ address, bytes }: Span): number {
  return address + bytes - 1;
}

/** The second is the end of the first, as where one side's units follow the other's. */
function isTailOf(first: Span, second: Span): boolean {
  return overlap(first, second) && lastOf(second) >= lastOf(first);
}

/** `isTaken` says that another variable, or code, lies at an address. */
export function arraysIn(
  routines: readonly { readonly use: MemoryUse }[],
  isDeclared: (address: number) => boolean,
  isTaken: (address: number) => boolean,
): FoundArray[] {
  const runs = routines.flatMap(({ use }) => [...use.indexed]);
  const bases = new Set(runs.map(([base]) => base));
  const seen = new Set(routines.flatMap(({ use }) => [...use.seenByIndex.values()].flatMap((each) => [...each])));
  const extents = new Map<number, Span>();
  for (const [base, { reads, writes }] of runs) {
    const reached = new Set(routines.flatMap(({ use }) => [...(use.seenByIndex.get(base) ?? [])]));
    const possible = [...reads, ...writes].filter((address) => !isDeclared(address));
    if (possible.length === 0) continue;
    // What an index could reach, but was not seen to, is not its own beyond the start of something else.
    const own = extentOf([extentOf(possible).address, ...possible.filter((address) => reached.has(address))]);
    const isOther = (at: number): boolean => isTaken(at) || seen.has(at) || (bases.has(at) && at > base + NEIGHBOURING);
    let last = lastOf(own);
    for (const end = lastOf(extentOf(possible)); last < end && (reached.has(last + 1) || !isOther(last + 1)); ) last++;
    const extent = extentOf([own.address, last], extents.get(base));
    // An index seldom starts far from 0, even if the calls never showed the first elements.
    extents.set(
      base,
      !isTaken(base) && !seen.has(base) && extent.address > base + 1 ? extentOf([base], extent) : extent,
    );
  }
  const arrays: FoundArray[] = [];
  for (const [base, extent] of [...extents].sort(([first], [second]) => first - second)) {
    const last = arrays.at(-1);
    const isNeighbour = last && base - last.bases[last.bases.length - 1] <= NEIGHBOURING;
    if (last && (isNeighbour ? overlap(last.extent, extent) : isTailOf(last.extent, extent))) {
      last.bases.push(base);
      last.extent = extentOf([extent.address, lastOf(extent)], last.extent);
    } else arrays.push({ bases: [base], extent });
  }
  return arrays;
}
