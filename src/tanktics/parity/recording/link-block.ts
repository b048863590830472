/** The link block as it stands in a running program's memory. */

import { OPCODES } from '../../../cpu/opcodes.js';
import { readWord } from '../../../cpu/words.js';
import { linkAddress, ROUTINE_NAMES, type RoutineName } from '../../routines/contracts/contract.js';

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
