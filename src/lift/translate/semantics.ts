/** What each instruction does, jumps aside. Every flag is computed; those that nothing uses fall away later. */

import type { Mnemonic } from '../../cpu/opcodes.js';
import type { CpuField } from '../../parity/routine/recorded-routine.js';
import { bitwiseOf, folded, lowByte, minus, plus, STATUS_BITS, shiftLeft, shiftRight } from '../ir/arithmetic.js';
import { bitTest, not, relation, select } from '../ir/conditions.js';
import { constant, type Expression, operation } from '../ir/expression.js';
import { operate } from '../ir/rewrite.js';
import type { BlockCursor } from './cursor.js';
import type { Location } from './operands.js';

type Effect = (cursor: BlockCursor, location: Location) => void;
type Use = (cursor: BlockCursor, value: Expression) => void;
type Change = (cursor: BlockCursor, value: Expression) => Expression;
type Register = 'a' | 'x' | 'y';

const STATUS_FLAGS = Object.keys(STATUS_BITS) as (keyof typeof STATUS_BITS)[];
/** INX and DEX further from the stack's top than this are no longer followed. */
const FARTHEST_SLOT = 16;

const signed = (byte: Expression): Expression => operate('signed', byte);

export function setFlags(
  cursor: BlockCursor,
  status: Expression,
  flags: readonly (keyof typeof STATUS_BITS)[] = STATUS_FLAGS,
): void {
  for (const flag of flags) cursor.set(flag, bitTest(status, STATUS_BITS[flag]));
}

function pushStatus(cursor: BlockCursor): void {
  const flags = STATUS_FLAGS.map((flag) => cursor.registers[flag]);
  cursor.push(operation('status', ...flags));
}

const addWithCarry: Use = (cursor, value) => {
  const { a, carry, decimal } = cursor.registers;
  const binary = plus(plus(a, value), carry);
  const adjusted = folded('addDecimal', a, value, carry);
  const half = folded('halfAdjusted', a, value, carry);
  cursor.set('a', select(decimal, lowByte(adjusted), cursor.test(lowByte(binary))));
  cursor.set('carry', select(decimal, relation('>', adjusted, 0xff), relation('>', binary, 0xff)));
  cursor.set('negative', select(decimal, bitTest(lowByte(half), 0x80), cursor.registers.negative));
  cursor.set('overflow', folded('overflows', select(decimal, half, plus(plus(signed(a), signed(value)), carry))));
};

const subtractWithCarry: Use = (cursor, value) => {
  const { a, carry, decimal } = cursor.registers;
  const borrow = not(carry);
  const binary = minus(minus(a, value), borrow);
  cursor.set('a', select(decimal, folded('subtractDecimal', a, value, borrow), cursor.test(lowByte(binary))));
  cursor.set('carry', relation('>=', binary, 0));
  cursor.set('overflow', folded('overflows', minus(minus(signed(a), signed(value)), borrow)));
};

function compareBytes(cursor: BlockCursor, left: Expression, right: Expression): Expression {
  const difference = cursor.test(lowByte(minus(left, right)));
  cursor.set('zero', relation('===', left, right));
  cursor.set('carry', relation('>=', left, right));
  return difference;
}

const compareWith =
  (register: Register): Use =>
  (cursor, value) =>
    compareBytes(cursor, cursor.registers[register], value);
const loadInto =
  (register: Register): Use =>
  (cursor, value) =>
    cursor.set(register, cursor.test(value));
const combine =
  (kind: '&' | '|' | '^'): Use =>
  (cursor, value) =>
    loadInto('a')(cursor, bitwiseOf(kind, cursor.registers.a, value));

const toLeft =
  (rotates: boolean): Change =>
  (cursor, value) => {
    const result = bitwiseOf('|', lowByte(shiftLeft(value, 1)), rotates ? cursor.registers.carry : 0);
    cursor.set('carry', bitTest(value, 0x80));
    return result;
  };

const toRight =
  (rotates: boolean): Change =>
  (cursor, value) => {
    const result = bitwiseOf('|', shiftRight(value, 1), rotates ? shiftLeft(cursor.registers.carry, 7) : 0);
    cursor.set('carry', bitTest(value, 1));
    return result;
  };

const stepBy =
  (step: number): Change =>
  (_, value) =>
    lowByte(plus(value, step));
const reading =
  (use: Use): Effect =>
  (cursor, location) =>
    use(cursor, location.read());
const storing =
  (register: Register): Effect =>
  (cursor, location) =>
    location.write(cursor.registers[register]);
const transfer =
  (from: Register, to: Register): Effect =>
  (cursor) =>
    loadInto(to)(cursor, cursor.registers[from]);
const setting =
  (flag: CpuField, value: number): Effect =>
  (cursor) =>
    cursor.set(flag, value);

const modifying =
  (change: Change, then?: Use): Effect =>
  (cursor, location) => {
    const result = cursor.test(change(cursor, location.read()));
    location.write(result);
    then?.(cursor, result);
  };

const counting =
  (register: Register, step: number): Effect =>
  (cursor) => {
    const { depthInX } = cursor;
    loadInto(register)(cursor, stepBy(step)(cursor, cursor.registers[register]));
    const isNear = depthInX !== undefined && Math.abs(depthInX - cursor.depth) < FARTHEST_SLOT;
    if (register === 'x' && isNear) cursor.depthInX = depthInX - step;
  };

const testBits: Use = (cursor, value) => {
  cursor.set('zero', relation('===', bitwiseOf('&', value, cursor.registers.a), 0));
  setFlags(cursor, value, ['negative', 'overflow']);
};

const andThenRotate: Use = (cursor, value) => {
  const { a, decimal } = cursor.registers;
  const before = bitwiseOf('&', a, value);
  const rotated = cursor.test(toRight(true)(cursor, before));
  cursor.set('a', select(decimal, folded('rotateDecimal', before, rotated), rotated));
  cursor.set('carry', relation('>=', before, select(decimal, constant(0x50), constant(0x80))));
  cursor.set('overflow', bitTest(bitwiseOf('^', before, rotated), 0x40));
};

const aAndX = ({ registers }: BlockCursor): Expression => bitwiseOf('&', registers.a, registers.x);

export const EFFECTS: Readonly<Partial<Record<Mnemonic, Effect>>> = {
  LDA: reading(loadInto('a')),
  LDX: reading(loadInto('x')),
  LDY: reading(loadInto('y')),
  STA: storing('a'),
  STX: storing('x'),
  STY: storing('y'),
  TAX: transfer('a', 'x'),
  TAY: transfer('a', 'y'),
  TXA: transfer('x', 'a'),
  TYA: transfer('y', 'a'),
  ORA: reading(combine('|')),
  AND: reading(combine('&')),
  EOR: reading(combine('^')),
  BIT: reading(testBits),
  ADC: reading(addWithCarry),
  SBC: reading(subtractWithCarry),
  CMP: reading(compareWith('a')),
  CPX: reading(compareWith('x')),
  CPY: reading(compareWith('y')),
  ASL: modifying(toLeft(false)),
  ROL: modifying(toLeft(true)),
  LSR: modifying(toRight(false)),
  ROR: modifying(toRight(true)),
  INC: modifying(stepBy(1)),
  DEC: modifying(stepBy(-1)),
  INX: counting('x', 1),
  INY: counting('y', 1),
  DEX: counting('x', -1),
  DEY: counting('y', -1),
  CLC: setting('carry', 0),
  SEC: setting('carry', 1),
  CLI: setting('irqMask', 0),
  SEI: setting('irqMask', 1),
  CLD: setting('decimal', 0),
  SED: setting('decimal', 1),
  CLV: setting('overflow', 0),
  PHA: (cursor) => cursor.push(cursor.registers.a),
  PLA: (cursor) => loadInto('a')(cursor, cursor.pull()),
  PHP: pushStatus,
  PLP: (cursor) => setFlags(cursor, cursor.pull()),
  NOP: (_, location) => location.read(),
  SLO: modifying(toLeft(false), combine('|')),
  RLA: modifying(toLeft(true), combine('&')),
  SRE: modifying(toRight(false), combine('^')),
  RRA: modifying(toRight(true), addWithCarry),
  DCP: modifying(stepBy(-1), compareWith('a')),
  ISC: modifying(stepBy(1), subtractWithCarry),
  SAX: (cursor, location) => location.write(aAndX(cursor)),
  LAX: reading((cursor, value) => {
    loadInto('a')(cursor, value);
    cursor.set('x', value);
  }),
  ANC: reading((cursor, value) => {
    combine('&')(cursor, value);
    cursor.set('carry', cursor.registers.negative);
  }),
  ALR: reading((cursor, value) =>
    loadInto('a')(cursor, toRight(false)(cursor, bitwiseOf('&', cursor.registers.a, value))),
  ),
  ARR: reading(andThenRotate),
  SBX: reading((cursor, value) => cursor.set('x', compareBytes(cursor, aAndX(cursor), value))),
};
