/** Names for addresses: variables, temporaries, tables, link entries, and places in the block. */

import type { NamedSpan } from '../../parity/names.js';
import type { Span } from '../../parity/spans.js';
import { linkAddress, ROUTINE_NAMES } from './contracts/contract.js';
import type { Layout } from './layout.js';
import { MAP_BYTES } from './terrain.js';
import { VARIABLE_BYTES, VARIABLES } from './variables.js';

function named(spans: Readonly<Record<string, Span>>): NamedSpan[] {
  return Object.entries(spans).map(([name, span]) => ({ name, ...span }));
}

/** The variables, tables and temporaries, which stay where they are when the block moves. */
export function dataSymbolsOf(layout: Layout): NamedSpan[] {
  return [
    ...VARIABLES.flatMap((name) => {
      const address = layout.variables[name];
      return address === undefined ? [] : [{ name, address, bytes: VARIABLE_BYTES[name] }];
    }),
    ...named(layout.tables),
    ...ROUTINE_NAMES.flatMap((name) => named(layout.entries[name].temporaries)),
  ];
}

/** Everything that a layout names, with the block at `loadAddress`. */
export function symbolsOf(layout: Layout, loadAddress: number): NamedSpan[] {
  const symbols = [
    ...dataSymbolsOf(layout),
    { name: 'map', address: loadAddress, bytes: MAP_BYTES },
    ...ROUTINE_NAMES.flatMap((name) => [
      { name, address: loadAddress + layout.entries[name].offset, bytes: layout.entries[name].bytes },
      { name: `usr:${name}`, address: linkAddress(name), bytes: 1 },
      { name: `link:${name}`, address: linkAddress(name) + 1, bytes: 3 },
    ]),
  ];
  // Routines may share a temporary.
  return [...new Map(symbols.map((symbol) => [`${symbol.name} ${symbol.address}`, symbol])).values()];
}
