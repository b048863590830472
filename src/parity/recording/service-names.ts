/** Names the entries of an OS ROM as the built-in system names its own, so that one port replays both. */

import { readWord } from '../../cpu/words.js';
import { FLOAT_ENTRIES } from '../../firmware/float/entries.js';
import { HANDLER_TABLES, OPERATIONS } from '../../firmware/os/handler-tables.js';
import { OS_NAMES } from '../../firmware/os-names.js';
import { formatAddress } from '../../input/numbers.js';

/** Where the routines lie differs from one ROM to the next, but their tables stay put. */
function handlerNameAt(memory: Uint8Array, address: number): string | undefined {
  for (const [letter, table] of HANDLER_TABLES) {
    const operation = OPERATIONS.find((_, index) => readWord(memory, table.address + 2 * index) + 1 === address);
    if (operation && letter !== 'D') return `${letter}: ${operation}`;
  }
  return undefined;
}

export function serviceNameAt(memory: Uint8Array, address: number): string {
  const entry = FLOAT_ENTRIES.get(address) ?? OS_NAMES.find((symbol) => symbol.address === address);
  return entry?.name ?? handlerNameAt(memory, address) ?? formatAddress(address);
}
