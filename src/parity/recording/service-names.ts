/** Names the entries of an OS ROM in the same way for every ROM, so that one port replays them all. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import { readWord } from '../../cpu/words.js';
import { OPERATIONS, ROM_TABLES } from '../../firmware/cio/handler-tables.js';
import { FLOAT_ENTRIES } from '../../firmware/float/entries.js';
import { OS_NAMES } from '../../firmware/os-names.js';
import { formatAddress, readNumber } from '../../input/numbers.js';
import { OS_START } from '../../run/machine/hooks.js';

/** Where the routines lie differs from one ROM to the next, but their tables stay put. */
function handlerNameAt(memory: Uint8Array, address: number): string | undefined {
  for (const [letter, table] of Object.entries(ROM_TABLES)) {
    const operation = OPERATIONS.find((_, index) => readWord(memory, table + 2 * index) + 1 === address);
    if (operation) return `${letter}: ${operation}`;
  }
  return undefined;
}

export function serviceNameAt(memory: Uint8Array, address: number): string {
  const entry = FLOAT_ENTRIES.get(address) ?? OS_NAMES.find((symbol) => symbol.address === address);
  return entry?.name ?? handlerNameAt(memory, address) ?? formatAddress(address);
}

/** The other way round. */
export function serviceAddressOf(memory: Uint8Array, name: string): number | undefined {
  const handlers = Object.values(ROM_TABLES).flatMap((table) =>
    OPERATIONS.map((_, index) => readWord(memory, table + 2 * index) + 1),
  );
  const address =
    OS_NAMES.find((symbol) => symbol.name === name)?.address ??
    [...FLOAT_ENTRIES.keys(), ...handlers].find((entry) => serviceNameAt(memory, entry) === name) ??
    readNumber(name);
  return address !== undefined && address >= OS_START && address < MEMORY_SIZE ? address : undefined;
}
