/** Names the entries of an OS ROM in the same way for every ROM, so that one port replays them all. */

import { readWord } from '../../cpu/words.js';
import { OPERATIONS, ROM_TABLES } from '../../firmware/cio/handler-tables.js';
import { FLOAT_ENTRIES } from '../../firmware/float/entries.js';
import { OS_NAMES } from '../../firmware/os-names.js';
import { formatAddress } from '../../input/numbers.js';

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
