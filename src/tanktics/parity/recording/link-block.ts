/** The link block as it stands in a running program's memory. */

import { OPCODES } from '../../../cpu/opcodes.js';
import { readWord } from '../../../cpu/words.js';
import { quoted } from '../../../input/text.js';
import { addressesIn } from '../../../parity/spans.js';
import { missingVariables, parametersOf } from '../../routines/clobbers.js';
import { linkAddress, ROUTINE_NAMES, type RoutineName } from '../../routines/contracts/contract.js';
import type { EntryPoint } from '../../routines/engines.js';
import type { RomSet } from '../../routines/rom-set.js';

/** Where the routine's entry leads, if it holds `PLA`, `JMP`. */
export function linkTarget(memory: Uint8Array, name: RoutineName): number | undefined {
  const address = linkAddress(name);
  const [first, second] = [OPCODES[memory[address]], OPCODES[memory[address + 1]]];
  const isEntry = first?.mnemonic === 'PLA' && second?.mnemonic === 'JMP' && second.mode === 'absolute';
  return isEntry ? readWord(memory, address + 2) : undefined;
}

/** The routine that `USR(address)` reaches through the link block. */
export function linkedRoutine(memory: Uint8Array, address: number): RoutineName | undefined {
  return ROUTINE_NAMES.find((name) => linkAddress(name) === address && linkTarget(memory, name) !== undefined);
}

export function blockAddressIn(memory: Uint8Array, name: RoutineName, { layout }: RomSet): number {
  return (linkTarget(memory, name) ?? 0) - layout.entries[name].offset;
}

/** Why a port of the routine by name could not be used on this memory. */
export function obstacleTo(name: RoutineName, entry: EntryPoint, memory: Uint8Array, rom: RomSet): string | undefined {
  const { block, layout } = rom;
  const { offset, bytes } = layout.entries[name];
  const base = blockAddressIn(memory, name, rom);
  if (addressesIn({ address: offset, bytes }).some((at) => memory[base + at] !== block[at])) {
    return `its code is not that of the ROM set ${quoted(layout.name)}: import the program, and give --rom`;
  }
  const missing = missingVariables(name, layout);
  if (missing.length > 0) return `the layout does not name ${missing.join(', ')}`;
  const usesRegisters = parametersOf(name).some(({ storage }) => storage.some((part) => 'register' in part));
  return usesRegisters && entry === 'basic' ? 'it works in registers, which USR does not pass' : undefined;
}
