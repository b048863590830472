/** The registers and flags that each opcode reads and writes, as bits in the order of `STATE_NAMES`. */

import { OPCODES, type Opcode } from '../../cpu/opcodes.js';

export const STATE_NAMES = 'AXYCZNVD';

/** Mnemonics, what they read, and what they write. */
const USES: readonly (readonly [string, string, string])[] = [
  ['LDA PLA', '', 'AZN'],
  ['LDX TSX', '', 'XZN'],
  ['LDY', '', 'YZN'],
  ['STA PHA', 'A', ''],
  ['STX TXS', 'X', ''],
  ['STY', 'Y', ''],
  ['TAX', 'A', 'XZN'],
  ['TAY', 'A', 'YZN'],
  ['TXA', 'X', 'AZN'],
  ['TYA', 'Y', 'AZN'],
  ['INX DEX', 'X', 'XZN'],
  ['INY DEY', 'Y', 'YZN'],
  ['INC DEC', '', 'ZN'],
  ['AND ORA EOR', 'A', 'AZN'],
  ['ADC SBC', 'ACD', 'ACZNV'],
  ['CMP', 'A', 'CZN'],
  ['CPX', 'X', 'CZN'],
  ['CPY', 'Y', 'CZN'],
  ['BIT', 'A', 'ZNV'],
  ['ASL LSR', '', 'CZN'],
  ['ROL ROR', 'C', 'CZN'],
  ['BCC BCS', 'C', ''],
  ['BEQ BNE', 'Z', ''],
  ['BMI BPL', 'N', ''],
  ['BVC BVS', 'V', ''],
  ['CLC SEC', '', 'C'],
  ['CLD SED', '', 'D'],
  ['CLV', '', 'V'],
  ['PHP BRK', 'CZNVD', ''],
  ['PLP RTI', '', 'CZNVD'],
  ['JMP JSR RTS NOP CLI SEI', '', ''],
];

function bits(names: string): number {
  return [...names].reduce((mask, name) => mask | (1 << STATE_NAMES.indexOf(name)), 0);
}

function useOf(opcode: Opcode | undefined): { reads: number; writes: number } {
  const use = opcode && USES.find(([mnemonics]) => mnemonics.includes(opcode.mnemonic));
  // An undocumented opcode is taken to read everything, which can only withhold a proof.
  if (!use) return { reads: bits(STATE_NAMES), writes: 0 };
  const shifted = opcode.mode === 'accumulator' ? 'A' : '';
  const index = /[XY]/.exec(opcode.mode)?.[0] ?? '';
  return { reads: bits(use[1] + shifted + index), writes: bits(use[2] + shifted) };
}

export const STATE_READ: Uint8Array = Uint8Array.from(OPCODES, (opcode) => useOf(opcode).reads);
export const STATE_WRITTEN: Uint8Array = Uint8Array.from(OPCODES, (opcode) => useOf(opcode).writes);
