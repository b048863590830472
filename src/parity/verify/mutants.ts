/** Small changes to one instruction, each leaving a legal instruction of the same length. */

import { type Mnemonic, OPCODES, type Opcode } from '../../cpu/opcodes.js';
import type { Subject } from '../subject.js';
import type { BlockInstruction } from './instructions.js';
import { instructionsOf } from './instructions.js';

export interface Mutant {
  /** In the block. */
  readonly offset: number;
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

/** `jumpStep` is how far the target of a jump or call is moved: in a table of jumps, to the next entry. */
export function mutantsOf(subject: Subject, jumpStep: number = 1): Mutant[] {
  return instructionsOf(subject).flatMap((instruction) => changesTo(instruction, subject.image.block.bytes, jumpStep));
}

export function changesTo(
  { offset, opcode }: Omit<BlockInstruction, 'isFork'>,
  block: Uint8Array,
  jumpStep: number,
): Mutant[] {
  if (!opcode) return [];
  const [code, ...operand] = block.subarray(offset, offset + opcode.length);
  const mutants: Mutant[] = [];
  const add = (kind: Mutant['kind'], bytes: number[]): void => void mutants.push({ offset, kind, bytes });
  const other = nearMiss(opcode);
  if (opcode.mode === 'relative') add('branch sense', [code ^ BRANCH_SENSE_BIT, ...operand]);
  else if (other) add('opcode', [other.code, ...operand]);
  if (operand.length > 0) {
    const value =
      operand[0] + 256 * (operand[1] ?? 0) + (opcode.mode === 'absolute' && opcode.access === 'none' ? jumpStep : 1);
    add('operand', [code, value & 0xff, (value >> 8) & 0xff].slice(0, opcode.length));
  }
  return mutants;
}

export function mutated(block: Uint8Array, { offset, bytes }: Mutant): Uint8Array {
  const changed = block.slice();
  changed.set(bytes, offset);
  return changed;
}
