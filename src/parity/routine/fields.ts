/** Which registers and flags each instruction reads and writes. A set of them is a mask, with a bit for each field. */

import type { Mnemonic, Opcode } from '../../cpu/opcodes.js';
import { OPCODES } from '../../cpu/opcodes.js';
import { CPU_FIELDS, type CpuField } from './recorded-routine.js';

export interface FieldUse {
  readonly reads: number;
  readonly writes: number;
}

/** In the order of `CPU_FIELDS`. */
const LETTERS = 'axycznvdi';
export const ALL_FIELDS: number = (1 << CPU_FIELDS.length) - 1;

/** Mnemonics, what they read, and what they write. Index registers and a shift's accumulator come from the mode. */
const USES: readonly (readonly [mnemonics: readonly Mnemonic[], reads: string, writes: string])[] = [
  [['LDA', 'PLA'], '', 'azn'],
  [['LDX', 'TSX'], '', 'xzn'],
  [['LDY'], '', 'yzn'],
  [['LAX'], '', 'axzn'],
  [['STA', 'PHA'], 'a', ''],
  [['STX', 'TXS'], 'x', ''],
  [['STY'], 'y', ''],
  [['SAX'], 'ax', ''],
  [['TAX'], 'a', 'xzn'],
  [['TAY'], 'a', 'yzn'],
  [['TXA'], 'x', 'azn'],
  [['TYA'], 'y', 'azn'],
  [['INX', 'DEX'], 'x', 'xzn'],
  [['INY', 'DEY'], 'y', 'yzn'],
  [['INC', 'DEC'], '', 'zn'],
  [['AND', 'ORA', 'EOR'], 'a', 'azn'],
  [['ADC', 'SBC', 'RRA', 'ISC', 'ARR'], 'acd', 'acznv'],
  [['SLO', 'SRE', 'ANC', 'ALR'], 'a', 'aczn'],
  [['RLA'], 'ac', 'aczn'],
  [['SBX'], 'ax', 'xczn'],
  [['CMP', 'DCP'], 'a', 'czn'],
  [['CPX'], 'x', 'czn'],
  [['CPY'], 'y', 'czn'],
  [['BIT'], 'a', 'znv'],
  [['ASL', 'LSR'], '', 'czn'],
  [['ROL', 'ROR'], 'c', 'czn'],
  [['BCC', 'BCS'], 'c', ''],
  [['BNE', 'BEQ'], 'z', ''],
  [['BPL', 'BMI'], 'n', ''],
  [['BVC', 'BVS'], 'v', ''],
  [['CLC', 'SEC'], '', 'c'],
  [['CLV'], '', 'v'],
  [['CLD', 'SED'], '', 'd'],
  [['CLI', 'SEI'], '', 'i'],
  [['PHP', 'BRK'], 'cznvdi', ''],
  [['PLP', 'RTI'], '', 'cznvdi'],
];

export function maskOf(...fields: readonly CpuField[]): number {
  return fields.reduce((mask, field) => mask | (1 << CPU_FIELDS.indexOf(field)), 0);
}

export function fieldsIn(mask: number): CpuField[] {
  return CPU_FIELDS.filter((_, bit) => mask & (1 << bit));
}

export function indexRegisterOf({ mode }: Opcode): 'x' | 'y' | undefined {
  if (mode.endsWith('X')) return 'x';
  return mode.endsWith('Y') ? 'y' : undefined;
}

function useOf(opcode: Opcode): FieldUse {
  const [, reads = '', writes = ''] = USES.find(([mnemonics]) => mnemonics.includes(opcode.mnemonic)) ?? [];
  const shifted = opcode.mode === 'accumulator' ? 'a' : '';
  const mask = (letters: string): number => maskOf(...[...letters].map((each) => CPU_FIELDS[LETTERS.indexOf(each)]));
  return { reads: mask(reads + shifted + (indexRegisterOf(opcode) ?? '')), writes: mask(writes + shifted) };
}

/** By opcode byte. */
export const FIELD_USES: readonly FieldUse[] = OPCODES.map((opcode) =>
  opcode ? useOf(opcode) : { reads: ALL_FIELDS, writes: 0 },
);

/** The system takes its arguments in the registers, and its arithmetic depends on decimal mode. */
export const READ_BY_SYSTEM: number = maskOf('a', 'x', 'y', 'decimal');
/** These last until they are set again, so they matter to whatever runs later. */
export const MODES: number = maskOf('decimal', 'irqMask');
