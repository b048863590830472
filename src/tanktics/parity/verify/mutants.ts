/** Small changes to one instruction, each leaving a legal instruction of the same length. */

import { type Mnemonic, OPCODES, type Opcode } from '../../../cpu/opcodes.js';
import { LINK_ENTRY_BYTES } from '../../routines/contracts/contract.js';
import type { RomSet } from '../../routines/rom-set.js';
import type { BlockInstruction } from './block-code.js';

export interface Mutant extends Pick<BlockInstruction, 'routine' | 'offset'> {
  readonly kind: 'opcode' | 'operand' | 'branch sense';
  readonly bytes: readonly number[];
}

/** Each is swapped for the next in its group that has the same addressing mode: the likeliest slips, not the wildest. */
const NEAR_MISSES: readonly (readonly Mnemonic[])[] = [
  ['LDA', 'LDX', 'LDY', 'ORA'],
  ['STA', 'STX', 'STY', 'LDA'],
  ['ADC', 'SBC'],
  ['AND', 'ORA', 'EOR'],
  ['CMP', 'CPX', 'CPY', 'EOR'],
  ['ASL', 'LSR', 'ROL', 'ROR'],
  ['INC', 'DEC'],
  ['INX', 'DEX'],
  ['INY', 'DEY'],
  ['TAX', 'TAY'],
  ['TXA', 'TYA'],
  ['CLC', 'SEC'],
  ['PHA', 'PHP'],
  ['PLA', 'PLP'],
  ['JSR', 'JMP'],
];
const BRANCH_SENSE_BIT = 0x20;
const DOCUMENTED: readonly Opcode[] = OPCODES.filter((opcode) => opcode !== undefined).filter(
  ({ documented }) => documented,
);

function nearMiss(opcode: Opcode): Opcode | undefined {
  const group = NEAR_MISSES.find((mnemonics) => mnemonics.includes(opcode.mnemonic)) ?? [];
  const place = group.indexOf(opcode.mnemonic);
  return [...group.slice(place + 1), ...group.slice(0, place), 'NOP', 'LDA']
    .map((mnemonic) => DOCUMENTED.find((other) => other.mnemonic === mnemonic && other.mode === opcode.mode))
    .find((other) => other !== undefined && other !== opcode);
}

export function mutantsOf({ routine, offset, opcode }: BlockInstruction, { block }: RomSet): Mutant[] {
  if (!opcode) return [];
  const [code, ...operand] = block.subarray(offset, offset + opcode.length);
  const mutants: Mutant[] = [];
  const add = (kind: Mutant['kind'], bytes: number[]): void => void mutants.push({ routine, offset, kind, bytes });
  const other = nearMiss(opcode);
  if (opcode.mode === 'relative') add('branch sense', [code ^ BRANCH_SENSE_BIT, ...operand]);
  else if (other) add('opcode', [other.code, ...operand]);
  if (operand.length > 0) {
    // One more, except that a jump goes to the next link entry, where a byte on would be nonsense.
    const value =
      operand[0] +
      256 * (operand[1] ?? 0) +
      (opcode.mode === 'absolute' && opcode.access === 'none' ? LINK_ENTRY_BYTES : 1);
    add('operand', [code, value & 0xff, (value >> 8) & 0xff].slice(0, opcode.length));
  }
  return mutants;
}

export function mutated(rom: RomSet, { offset, bytes }: Mutant): RomSet {
  const block = rom.block.slice();
  block.set(bytes, offset);
  return { ...rom, block };
}
