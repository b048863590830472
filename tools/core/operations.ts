/**
 * What each instruction does to the registers, whatever its addressing mode. An operand that was read is in `value`,
 * and a byte to be written is left there.
 */

import type { Mnemonic } from '../../src/cpu/opcodes.js';
import { block, choice } from './layout.js';
import { IS_DECIMAL, unpackArithmeticFlags } from './status.js';

/** Assigns, and sets N and Z. */
function load(target: string, expression: string): string[] {
  return [`${target} = ${expression};`, `result = ${target};`];
}

function compare(register: string): string[] {
  return [`sum = ${register} + 0x100 - value;`, 'carry = sum >> 8;', 'result = sum & 0xff;'];
}

function rotateLeft(incoming: string): string[] {
  return [`sum = ${incoming};`, 'carry = sum >> 8;', ...load('value', 'sum & 0xff')];
}

const ORA = load('a', 'a | value');
const AND = load('a', 'a & value');
const EOR = load('a', 'a ^ value');
const CMP = compare('a');
const ASL = rotateLeft('value << 1');
const ROL = rotateLeft('(value << 1) | carry');
const LSR = ['carry = value & 1;', ...load('value', 'value >> 1')];
const ROR = ['sum = value | (carry << 8);', 'carry = value & 1;', ...load('value', 'sum >> 1')];
const DEC = load('value', '(value - 1) & 0xff');
const INC = load('value', '(value + 1) & 0xff');

const ADC = choice(
  IS_DECIMAL,
  ['sum = addDecimal(a, value, carry);', 'a = sum & 0xff;', 'sum >>= 8;', ...unpackArithmeticFlags('sum')],
  [
    'sum = a + value + carry;',
    'overflow = (a ^ sum) & (value ^ sum);',
    'carry = sum >> 8;',
    ...load('a', 'sum & 0xff'),
  ],
);

const SBC = [
  'sum = a + (value ^ 0xff) + carry;',
  'overflow = (a ^ sum) & (a ^ value);',
  'result = sum & 0xff;',
  `a = ${IS_DECIMAL} ? subtractDecimal(a, value, carry) & 0xff : result;`,
  'carry = sum >> 8;',
];

const ARR = [
  'value &= a;',
  ...load('a', '(value >> 1) | (carry << 7)'),
  'overflow = (a ^ value) << 1;',
  'carry = value >> 7;',
  ...block(`if (${IS_DECIMAL})`, ['sum = correctRotation(value, a);', 'a = sum & 0xff;', 'carry = (sum >> 8) & 1;']),
];

export const OPERATIONS = {
  ORA,
  AND,
  EOR,
  ADC,
  SBC,
  CMP,
  ASL,
  ROL,
  LSR,
  ROR,
  DEC,
  INC,
  CPX: compare('x'),
  CPY: compare('y'),
  BIT: ['result = (a & value) | ((value & 0x80) << 1);', 'overflow = value << 1;'],
  LDA: load('a', 'value'),
  LDX: load('x', 'value'),
  LDY: load('y', 'value'),
  STA: ['value = a;'],
  STX: ['value = x;'],
  STY: ['value = y;'],
  CLC: ['carry = 0;'],
  SEC: ['carry = 1;'],
  CLI: ['modes &= ~0x04;'],
  SEI: ['modes |= 0x04;'],
  CLD: ['modes &= ~0x08;'],
  SED: ['modes |= 0x08;'],
  CLV: ['overflow = 0;'],
  DEX: load('x', '(x - 1) & 0xff'),
  DEY: load('y', '(y - 1) & 0xff'),
  INX: load('x', '(x + 1) & 0xff'),
  INY: load('y', '(y + 1) & 0xff'),
  TAX: load('x', 'a'),
  TAY: load('y', 'a'),
  TSX: load('x', 's'),
  TXA: load('a', 'x'),
  TYA: load('a', 'y'),
  TXS: ['s = x;'],
  NOP: [],
  SLO: [...ASL, ...ORA],
  RLA: [...ROL, ...AND],
  SRE: [...LSR, ...EOR],
  RRA: [...ROR, ...ADC],
  DCP: [...DEC, ...CMP],
  ISC: [...INC, ...SBC],
  SAX: ['value = a & x;'],
  LAX: [...load('a', 'value'), 'x = a;'],
  ANC: [...AND, 'carry = a >> 7;'],
  ALR: ['value &= a;', ...LSR, 'a = value;'],
  ARR,
  SBX: [...compare('(a & x)'), 'x = result;'],
} satisfies Partial<Record<Mnemonic, readonly string[]>>;

/** ANE and LXA let some bits of A through whatever it holds, and chips differ in which. These let none through. */
export const UNSTABLE_READS: Readonly<Record<string, readonly string[]>> = {
  ANE: load('a', 'a & x & value'),
  LXA: [...AND, 'x = a;'],
  LAS: [...load('a', 's & value'), 'x = a;', 's = a;'],
};

/** What each would store, before the address gets mixed into it. */
export const UNSTABLE_STORES: Readonly<Record<string, readonly string[]>> = {
  SHA: OPERATIONS.SAX,
  SHX: OPERATIONS.STX,
  SHY: OPERATIONS.STY,
  SHS: ['s = a & x;', 'value = s;'],
};
