/** One instruction, from bytes to text such as `LDA $0600,X`. `listing/` turns whole programs into source. */

import { formatAddress, formatByte } from '../input/numbers.js';
import { ALL_OPCODES, type AnyOpcode, type Mode, OPCODES, type Opcode } from './opcodes.js';

export interface Instruction<Kind extends AnyOpcode = Opcode> {
  readonly address: number;
  readonly opcode: Kind;
  /** The immediate value, the address before any indexing, or a branch's target. 0 where there is no operand. */
  readonly operand: number;
}

const AROUND_OPERAND: Readonly<Record<Mode, readonly [string, string] | undefined>> = {
  implied: undefined,
  accumulator: undefined,
  immediate: ['#', ''],
  relative: ['', ''],
  zeroPage: ['', ''],
  zeroPageX: ['', ',X'],
  zeroPageY: ['', ',Y'],
  absolute: ['', ''],
  absoluteX: ['', ',X'],
  absoluteY: ['', ',Y'],
  indirect: ['(', ')'],
  indirectX: ['(', ',X)'],
  indirectY: ['(', '),Y'],
};

/** The instruction at `bytes[offset]`, which lies at `address`. Undefined if the opcode is unknown or the bytes end. */
export function decode(bytes: ArrayLike<number>, offset: number, address: number): Instruction | undefined {
  return decodeAs(OPCODES[bytes[offset]], bytes, offset, address);
}

/** The same, with the unstable opcodes, which a listing takes for data but a running machine may meet. */
export function decodeAny(
  bytes: ArrayLike<number>,
  offset: number,
  address: number,
): Instruction<AnyOpcode> | undefined {
  return decodeAs(ALL_OPCODES[bytes[offset]], bytes, offset, address);
}

function decodeAs<Kind extends AnyOpcode>(
  opcode: Kind | undefined,
  bytes: ArrayLike<number>,
  offset: number,
  address: number,
): Instruction<Kind> | undefined {
  if (!opcode || offset + opcode.length > bytes.length) return undefined;
  const low = opcode.length > 1 ? bytes[offset + 1] : 0;
  const high = opcode.length > 2 ? bytes[offset + 2] : 0;
  const signed = low < 0x80 ? low : low - 0x100;
  const operand = opcode.mode === 'relative' ? (address + opcode.length + signed) & 0xffff : low | (high << 8);
  return { address, opcode, operand };
}

export function operandAddress({ opcode, operand }: Instruction<AnyOpcode>): number | undefined {
  return opcode.length === 1 || opcode.mode === 'immediate' ? undefined : operand;
}

/** `#$05` or `(source),Y`; empty for the implied and accumulator modes. */
export function formatOperand(
  instruction: Instruction<AnyOpcode>,
  nameOf?: (address: number) => string | undefined,
): string {
  const { opcode, operand } = instruction;
  const around = AROUND_OPERAND[opcode.mode];
  if (!around) return '';
  const name = operandAddress(instruction) === undefined ? undefined : nameOf?.(operand);
  const isWord = opcode.length === 3 || opcode.mode === 'relative';
  return `${around[0]}${name ?? (isWord ? formatAddress(operand) : formatByte(operand))}${around[1]}`;
}

export function formatInstruction(
  instruction: Instruction<AnyOpcode>,
  nameOf?: (address: number) => string | undefined,
): string {
  const { mnemonic, mode } = instruction.opcode;
  if (mode === 'implied') return mnemonic;
  return `${mnemonic} ${mode === 'accumulator' ? 'A' : formatOperand(instruction, nameOf)}`;
}
