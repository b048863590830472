/** The link block of a copy that may have been patched or damaged. */

import { OPCODES } from '../../cpu/opcodes.js';
import { readWord } from '../../cpu/words.js';
import { linkAddress, ROUTINE_NAMES, type RoutineName } from '../routines/contracts/contract.js';

/** With fewer, it is some other program's table. */
const LEAST_ENTRIES = 12;

/** Where the entry's JMP leads, whatever stands in front of it. */
export function jumpTarget(memory: Uint8Array, name: RoutineName): number | undefined {
  const opcode = OPCODES[memory[linkAddress(name) + 1]];
  return opcode?.mnemonic === 'JMP' && opcode.mode === 'absolute' ? readWord(memory, linkAddress(name) + 2) : undefined;
}

export function countEntries(memory: Uint8Array): number {
  return ROUTINE_NAMES.filter((name) => jumpTarget(memory, name) !== undefined).length;
}

export function hasLinkBlock(memory: Uint8Array): boolean {
  return countEntries(memory) >= LEAST_ENTRIES;
}

export function describeEntry(name: RoutineName): string {
  return `the link entry at ${linkAddress(name)} (${name})`;
}

export function entryWarnings(memory: Uint8Array): string[] {
  return ROUTINE_NAMES.flatMap((name) => {
    const first = OPCODES[memory[linkAddress(name)]]?.mnemonic ?? 'no instruction';
    if (jumpTarget(memory, name) === undefined || first === 'PLA') return [];
    return [`${describeEntry(name)} begins with ${first}, not PLA, so BASIC cannot call it`];
  });
}
