/** Code as it lies in memory now, with names. */

import { decodeAny, formatInstruction } from '../../cpu/disassemble.js';
import { hexDigits } from '../../input/numbers.js';
import type { Symbols } from '../symbols.js';

export interface CodeRow {
  readonly address: number;
  readonly bytes: readonly number[];
  readonly label: string | undefined;
  readonly text: string;
}

const LONGEST_INSTRUCTION = 3;

export function codeRowAt(memory: Uint8Array, address: number, symbols: Symbols): CodeRow {
  const instruction = decodeAny(memory, address, address);
  const bytes = [...memory.subarray(address, address + (instruction?.opcode.length ?? 1))];
  const access = instruction?.opcode.access === 'read' ? 'read' : 'write';
  const text = instruction
    ? formatInstruction(instruction, (operand) => symbols.nameOf(operand, access))
    : `.byte $${hexDigits(bytes[0], 2)}`;
  return { address, bytes, label: symbols.labelAt(address), text };
}

export function codeRowsFrom(memory: Uint8Array, start: number, count: number, symbols: Symbols): CodeRow[] {
  const rows: CodeRow[] = [];
  for (
    let address = start;
    rows.length < count && address < memory.length;
    address += rows[rows.length - 1].bytes.length
  ) {
    rows.push(codeRowAt(memory, address, symbols));
  }
  return rows;
}

/** Code cannot be read backward for sure, so this takes the furthest start from which sound instructions lead to the address. */
export function codeRowsAround(
  memory: Uint8Array,
  address: number,
  before: number,
  after: number,
  symbols: Symbols,
): CodeRow[] {
  const leadsThere = (start: number): boolean => {
    let at = start;
    for (
      let next = decodeAny(memory, at, at);
      at < address && next?.opcode.documented && memory[at] !== 0;
      next = decodeAny(memory, at, at)
    ) {
      at += next.opcode.length;
    }
    return at === address;
  };
  let start = Math.max(0, address - LONGEST_INSTRUCTION * before);
  while (!leadsThere(start)) start++;
  const earlier = codeRowsFrom(memory, start, address - start, symbols).filter((row) => row.address < address);
  return [...earlier.slice(Math.max(0, earlier.length - before)), ...codeRowsFrom(memory, address, after, symbols)];
}

export function formatCodeRow({ address, bytes, text }: CodeRow): string {
  return `${hexDigits(address, 4)}  ${bytes
    .map((byte) => hexDigits(byte, 2))
    .join(' ')
    .padEnd(8)}  ${text}`;
}
