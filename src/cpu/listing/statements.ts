/** Cuts a program into statements that dasm turns back into the same bytes. What it would encode otherwise is `.byte`. */

import { formatByte } from '../../input/numbers.js';
import { formatInstruction, formatOperand, type Instruction } from '../disassemble.js';
import type { Names } from './names.js';
import { type CodeImage, covers, type Extent } from './program.js';

export interface ListingStatement {
  readonly address: number;
  readonly bytes: readonly number[];
  readonly kind: 'code' | 'data';
  readonly text: string;
  readonly comment?: string;
}

export const ZERO_PAGE_END = 0x100;
const BYTES_PER_LINE = 8;
const SHORTEST_RUN = 16;
const LONGEST_RUN = 4096;

export function listingStatements(
  program: Pick<CodeImage, 'address' | 'bytes' | 'jumps'>,
  part: Extent,
  code: ReadonlyMap<number, Instruction>,
  names: Names,
): ListingStatement[] {
  const statements: ListingStatement[] = [];
  for (let address = part.address; covers(part, address); ) {
    const instruction = code.get(address);
    const isBoundary = (next: number): boolean =>
      !covers(part, next) || code.has(next) || (!instruction && names.at(next) !== undefined);
    const rest = program.bytes.subarray(address - program.address);
    /** Up to the next boundary, while the bytes are `wanted`. */
    const take = (most: number, wanted: (byte: number) => boolean = () => true): number[] => {
      let length = 1;
      while (length < most && !isBoundary(address + length) && wanted(rest[length])) length++;
      return [...rest.subarray(0, length)];
    };
    let statement: ListingStatement;
    if (instruction) {
      statement = codeStatement(instruction, take(instruction.opcode.length), names, program.jumps?.has(address));
    } else {
      const run = take(LONGEST_RUN, (byte) => byte === rest[0]);
      statement = dataStatement(address, run.length >= SHORTEST_RUN ? run : take(BYTES_PER_LINE));
    }
    statements.push(statement);
    address += statement.bytes.length;
  }
  return statements;
}

function byteDirective(bytes: readonly number[]): string {
  return `.byte ${bytes.map(formatByte).join(',')}`;
}

function dataStatement(address: number, bytes: readonly number[]): ListingStatement {
  const text = bytes.length > BYTES_PER_LINE ? `ds ${bytes.length},${formatByte(bytes[0])}` : byteDirective(bytes);
  return { address, bytes, kind: 'data', text };
}

/** Why dasm cannot be given the instruction itself, if it cannot. `length` is how much of it this statement holds. */
function obstacle({ address, opcode, operand }: Instruction, length: number): string | undefined {
  if (length < opcode.length) return 'overlaps what follows';
  // Versions of dasm differ in their names for these, and several opcodes share a name and a mode.
  if (!opcode.documented) return 'undocumented';
  const wraps = opcode.mode === 'relative' && Math.abs(operand - address) > ZERO_PAGE_END;
  return wraps ? 'wraps round memory' : undefined;
}

function codeStatement(
  instruction: Instruction,
  bytes: readonly number[],
  names: Names,
  isJump = false,
): ListingStatement {
  const { address, opcode, operand } = instruction;
  const nameOf = (target: number): string | undefined => names.use(target, instruction);
  const reason = obstacle(instruction, bytes.length);
  if (reason) {
    const comment = `${formatInstruction(instruction, nameOf)} (${reason})`;
    return { address, bytes, kind: 'code', text: byteDirective(bytes), comment };
  }
  // Left to itself, dasm would choose the zero-page form.
  const isWide = opcode.length === 3 && opcode.access !== 'none' && operand < ZERO_PAGE_END;
  const text = `${opcode.mnemonic}${isWide ? '.w' : ''} ${formatOperand(instruction, nameOf)}`.trim();
  return { address, bytes, kind: 'code', text, comment: isJump && opcode.mode === 'relative' ? '[always]' : undefined };
}
