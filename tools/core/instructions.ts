/** The whole body of each opcode's case: its cycles, its operand, its operation and where it leaves `pc`. */

import type { Opcode } from '../../src/cpu/opcodes.js';
import { type Accesses, pull, push, readPointer } from './accesses.js';
import {
  advance,
  effectiveAddress,
  FIRST_OPERAND,
  OPERAND_WORD,
  SECOND_OPERAND,
  spend,
  staysInZeroPage,
} from './addressing.js';
import { choice } from './layout.js';
import { OPERATIONS } from './operations.js';
import { IS_NEGATIVE, IS_ZERO, PACKED_STATUS, unpackStatus } from './status.js';

export const BRANCH_CONDITIONS: Readonly<Record<string, string>> = {
  BPL: `!(${IS_NEGATIVE})`,
  BMI: IS_NEGATIVE,
  BVC: '(overflow & 0x80) === 0',
  BVS: '(overflow & 0x80) !== 0',
  BCC: 'carry === 0',
  BCS: 'carry !== 0',
  BNE: `!(${IS_ZERO})`,
  BEQ: IS_ZERO,
};

function branch(condition: string, { branched = [] }: Accesses): string[] {
  const taken = [
    `value = (${FIRST_OPERAND} << 24) >> 24;`,
    'address = pc + 2;',
    'pc = (address + value) & 0xffff;',
    // Neighbouring pages differ in their lowest bit.
    spend('1 - (((address ^ pc) >> 8) & 1)'),
    ...branched,
  ];
  return choice(condition, taken, [advance(2)]);
}

function pushReturn(accesses: Accesses): string[] {
  return ['sum = (pc + 2) & 0xffff;', ...push(accesses, 'sum >> 8'), ...push(accesses, 'sum & 0xff')];
}

function pullReturn(accesses: Accesses): string[] {
  return [...pull(accesses, 'low'), ...pull(accesses, 'value')];
}

function pushStatus(accesses: Accesses): string[] {
  return [`value = ${PACKED_STATUS};`, ...push(accesses, 'value | 0x10')];
}

function pullStatus(accesses: Accesses): string[] {
  return [...pull(accesses, 'value'), ...unpackStatus('value')];
}

function withOperand(opcode: Opcode, operation: readonly string[], accesses: Accesses): string[] {
  const { mnemonic, mode, access } = opcode;
  if (mode === 'implied') return [...operation];
  // A NOP's read is a dummy: only its page crossing shows.
  if (mnemonic === 'NOP') return mode === 'absoluteX' ? effectiveAddress(opcode, accesses) : [];
  if (mode === 'accumulator') return ['value = a;', ...operation, 'a = value;'];
  if (mode === 'immediate') return [`value = ${FIRST_OPERAND};`, ...operation];
  const plain = staysInZeroPage(mode);
  return [
    ...effectiveAddress(opcode, accesses),
    ...(accesses.guard?.(plain) ?? []),
    ...(access === 'write' ? [] : accesses.read('value', 'address', plain)),
    ...operation,
    ...(access === 'read' ? [] : accesses.write('address', 'value', plain)),
  ];
}

function effect(opcode: Opcode, accesses: Accesses): string[] {
  const next = advance(opcode.length);
  switch (opcode.mnemonic) {
    case 'BPL':
    case 'BMI':
    case 'BVC':
    case 'BVS':
    case 'BCC':
    case 'BCS':
    case 'BNE':
    case 'BEQ':
      return branch(BRANCH_CONDITIONS[opcode.mnemonic], accesses);
    case 'JMP':
      if (opcode.mode === 'absolute') return [`pc = ${OPERAND_WORD};`];
      return [`address = ${OPERAND_WORD};`, ...(accesses.guard?.(false) ?? []), ...readPointer(accesses, 'pc', false)];
    case 'JSR':
      // The chip fetches the target's high byte last, which shows when the pushes overwrite it.
      return [`low = ${FIRST_OPERAND};`, ...pushReturn(accesses), `pc = low | (${SECOND_OPERAND} << 8);`];
    case 'RTS':
      return [...pullReturn(accesses), 'pc = ((low | (value << 8)) + 1) & 0xffff;'];
    case 'RTI':
      return [...pullStatus(accesses), ...pullReturn(accesses), 'pc = low | (value << 8);'];
    case 'BRK':
      return [
        ...pushReturn(accesses),
        ...pushStatus(accesses),
        ...OPERATIONS.SEI,
        'address = 0xfffe;',
        ...readPointer(accesses, 'pc', false),
      ];
    case 'PHA':
      return [...push(accesses, 'a'), next];
    case 'PLA':
      return [...pull(accesses, 'value'), ...OPERATIONS.LDA, next];
    case 'PHP':
      return [...pushStatus(accesses), next];
    case 'PLP':
      return [...pullStatus(accesses), next];
    default:
      return [...withOperand(opcode, OPERATIONS[opcode.mnemonic], accesses), next];
  }
}

export function instructionBody(opcode: Opcode, accesses: Accesses): string[] {
  return [spend(opcode.cycles), ...effect(opcode, accesses)];
}
