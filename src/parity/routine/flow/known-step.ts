/** Carries what is known across one instruction. Memory is never taken as known, since generated cases may vary it. */

import type { Instruction } from '../../../cpu/disassemble.js';
import type { Mnemonic } from '../../../cpu/opcodes.js';
import { FIELD_USES, fieldsIn, indexRegisterOf } from '../fields.js';
import { ANY_BYTE, agreedBy, type ByteSet, byteSetOf, derivedSet, keepBytes } from './byte-set.js';
import {
  type IndexOrAccumulator,
  type KnownByte,
  type KnownState,
  type TestedFlag,
  UNKNOWN_BYTE,
} from './known-state.js';

const STORES_KEPT = 4;
const REGISTER_NAMES: readonly string[] = ['a', 'x', 'y'];

/** The flag that each branch tests, and the value on which it is taken. */
const CONDITIONS: Partial<Record<Mnemonic, readonly [TestedFlag, boolean]>> = {
  BCC: ['carry', false],
  BCS: ['carry', true],
  BNE: ['zero', false],
  BEQ: ['zero', true],
  BPL: ['negative', false],
  BMI: ['negative', true],
  BVC: ['overflow', false],
  BVS: ['overflow', true],
};

/** Each gives the register's new value from its old one and the immediate operand. */
const OPERATIONS: Partial<Record<Mnemonic, readonly [IndexOrAccumulator, (value: number, operand: number) => number]>> =
  {
    INX: ['x', (value) => value + 1],
    INY: ['y', (value) => value + 1],
    DEX: ['x', (value) => value - 1],
    DEY: ['y', (value) => value - 1],
    ASL: ['a', (value) => value << 1],
    LSR: ['a', (value) => value >> 1],
    AND: ['a', (value, operand) => value & operand],
    ORA: ['a', (value, operand) => value | operand],
    EOR: ['a', (value, operand) => value ^ operand],
  };

/** For each opcode, the part of a state that it makes unknown. */
const FORGOTTEN: readonly Partial<KnownState>[] = FIELD_USES.map(({ writes }) => {
  const fields = fieldsIn(writes).filter((field) => field !== 'decimal' && field !== 'irqMask');
  const unknown = fields.map((field) => [field, REGISTER_NAMES.includes(field) ? UNKNOWN_BYTE : undefined]);
  return Object.fromEntries(fields.length > 0 ? [...unknown, ['tested', undefined]] : []);
});

function flagOf(flag: TestedFlag, value: number, against: number): boolean {
  if (flag === 'carry') return value >= against;
  return flag === 'zero' ? value === against : ((value - against) & 0x80) !== 0;
}

function withTest(state: KnownState, tested: NonNullable<KnownState['tested']>, byte: KnownByte): KnownState {
  const agreed = (flag: TestedFlag): boolean | undefined =>
    agreedBy(byte.values, (value) => flagOf(flag, value, tested.against));
  const carry = tested.isComparison ? agreed('carry') : state.carry;
  return { ...state, [tested.register]: byte, tested, carry, zero: agreed('zero'), negative: agreed('negative') };
}

function loaded(state: KnownState, register: IndexOrAccumulator, byte: KnownByte): KnownState {
  return withTest(state, { register, against: 0, isComparison: false }, byte);
}

function registerIn(mnemonic: Mnemonic, letter: number): IndexOrAccumulator {
  const name = mnemonic[letter].toLowerCase();
  return name === 'x' || name === 'y' ? name : 'a';
}

function operandByte({ opcode, operand }: Instruction, state: KnownState): KnownByte {
  if (opcode.mode === 'immediate') return { values: [operand] };
  const index = indexRegisterOf(opcode);
  if (!index || opcode.mode.startsWith('indirect')) return UNKNOWN_BYTE;
  return { values: ANY_BYTE, table: { base: operand, indexes: state[index].values } };
}

function afterOperation({ opcode, operand }: Instruction, before: KnownState, rest: KnownState): KnownState {
  const [register, operate] = OPERATIONS[opcode.mnemonic] ?? [];
  if (!register || !operate) return rest;
  if (opcode.length > 1 && opcode.mode !== 'immediate') {
    return opcode.mnemonic === 'LSR' ? { ...rest, negative: false } : rest;
  }
  const make = (set: ByteSet): ByteSet => byteSetOf(set.map((value) => operate(value, operand)));
  return loaded(rest, register, { values: derivedSet(before[register].values, (opcode.code << 8) | operand, make) });
}

function afterStore({ opcode, operand }: Instruction, state: KnownState): KnownState {
  const byte = state[registerIn(opcode.mnemonic, 2)];
  if (indexRegisterOf(opcode)) return state;
  const others = state.stored.filter(([address]) => address !== operand).slice(1 - STORES_KEPT);
  return { ...state, stored: byte === UNKNOWN_BYTE ? others : [...others, [operand, byte]] };
}

export function afterPulls(state: KnownState, count: number): KnownState {
  const beyond = Math.max(0, count - state.pushed.length);
  const pulled = state.pulled === undefined ? undefined : state.pulled + beyond;
  return { ...state, pushed: state.pushed.slice(0, -count), pulled };
}

/** For an instruction that goes on to the next. If `isModified`, its operand may be anything. */
export function stateAfter(instruction: Instruction, before: KnownState, isModified: boolean): KnownState {
  const { mnemonic, mode, code } = instruction.opcode;
  const rest = { ...before, ...FORGOTTEN[code] };
  if (isModified && instruction.opcode.length > 1) return rest;
  switch (mnemonic) {
    case 'LDA':
    case 'LDX':
    case 'LDY':
      return loaded(rest, registerIn(mnemonic, 2), operandByte(instruction, before));
    case 'TAX':
    case 'TAY':
    case 'TXA':
    case 'TYA':
      return loaded(rest, registerIn(mnemonic, 2), before[registerIn(mnemonic, 1)]);
    case 'STA':
    case 'STX':
    case 'STY':
      return afterStore(instruction, rest);
    case 'CMP':
    case 'CPX':
    case 'CPY': {
      const tested = { register: registerIn(mnemonic, 2), against: instruction.operand, isComparison: true };
      return mode === 'immediate' ? withTest(rest, tested, before[tested.register]) : rest;
    }
    case 'CLC':
    case 'SEC':
      return { ...rest, carry: mnemonic === 'SEC' };
    case 'CLV':
      return { ...rest, overflow: false };
    case 'PHA':
    case 'PHP':
      return { ...rest, pushed: [...rest.pushed, mnemonic === 'PHA' ? rest.a : UNKNOWN_BYTE] };
    case 'PLA':
      return loaded(afterPulls(rest, 1), 'a', rest.pushed.at(-1) ?? UNKNOWN_BYTE);
    case 'PLP':
      return afterPulls(rest, 1);
    // After TSX the code may reach into the stack, and change what it pushed.
    case 'TSX':
      return { ...rest, pushed: rest.pushed.map(() => UNKNOWN_BYTE) };
    case 'TXS':
      return { ...rest, pushed: [], pulled: undefined };
    default:
      return afterOperation(instruction, before, rest);
  }
}

/** What is known once a branch has gone one way. Nothing, if it cannot go that way. */
export function stateAfterBranch({ opcode }: Instruction, state: KnownState, isTaken: boolean): KnownState | undefined {
  const [flag, takenOn] = CONDITIONS[opcode.mnemonic] ?? ['overflow', true];
  const value = takenOn === isTaken;
  if (state[flag] !== undefined) return state[flag] === value ? state : undefined;
  const { tested } = state;
  if (!tested || flag === 'overflow' || (flag === 'carry' && !tested.isComparison)) return { ...state, [flag]: value };
  const byte = state[tested.register];
  const narrow = (set: ByteSet): ByteSet => keepBytes(set, (each) => flagOf(flag, each, tested.against) === value);
  const values = derivedSet(byte.values, (Number(isTaken) << 16) | (opcode.code << 8) | tested.against, narrow);
  return values.length === 0 ? undefined : withTest(state, tested, { ...byte, values });
}
