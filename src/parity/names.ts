/** Locations by name, for reports. */

import { MEMORY_SIZE } from '../cpu/bus.js';
import { formatAddress, formatByte } from '../input/numbers.js';
import { REGISTERS } from './machine-state.js';
import type { Span } from './spans.js';
import { contains } from './spans.js';

export interface NamedSpan extends Span {
  readonly name: string;
}

/** `length2`, `unitRow+$03`, `path+$5A`; or nothing for a location without a name. */
export function nameOf(symbols: readonly NamedSpan[], location: number): string | undefined {
  if (location >= MEMORY_SIZE) return REGISTERS[location - MEMORY_SIZE];
  const symbol = symbols.find((named) => contains(named, location));
  if (!symbol) return undefined;
  return location === symbol.address ? symbol.name : `${symbol.name}+${formatByte(location - symbol.address)}`;
}

export function nameOrAddress(symbols: readonly NamedSpan[], location: number): string {
  return nameOf(symbols, location) ?? formatAddress(location);
}

export function describeAddress(address: number, symbols: readonly NamedSpan[]): string {
  const name = nameOf(symbols, address);
  return `${formatAddress(address)}${name ? ` (${name})` : ''}`;
}
