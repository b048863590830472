/** The steps of the whole machine after which memory may differ by more than their own writes. */

import type { Registers } from '../cpu/cpu.js';
import { OPCODES } from '../cpu/opcodes.js';
import { STACK_EFFECTS } from './call-tracker.js';
import type { Read, Step, Write } from './events.js';

const PIA_PAGE = 0xd3;
const CARTRIDGE_PAGE = 0xd5;

function isIn(page: number, accesses: readonly (Read | Write)[] | undefined): boolean {
  return accesses?.some(([address]) => address >> 8 === page) ?? false;
}

export function maySwitchBanks({ reads, writes }: Step): boolean {
  return isIn(PIA_PAGE, writes) || isIn(CARTRIDGE_PAGE, writes) || isIn(CARTRIDGE_PAGE, reads);
}

/** Whether the step went to a routine that the emulator has done and returned from, as it does for a fast disk. */
export function isServedInPlace({ bytes, s }: Step, next: Registers): boolean {
  const mnemonic = OPCODES[bytes[0]]?.mnemonic;
  if (mnemonic !== 'JSR' && mnemonic !== 'JMP' && mnemonic !== 'RTS') return false;
  return next.s !== ((s + (STACK_EFFECTS[mnemonic] ?? 0)) & 0xff);
}
