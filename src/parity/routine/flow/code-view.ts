/** The memory in which a routine's code is looked for, and what its recorded calls showed of that code. */

import { decode, type Instruction } from '../../../cpu/disassemble.js';
import { formatAddress, formatByte } from '../../../input/numbers.js';
import type { MemorySnapshot } from '../../recording/memory-snapshot.js';
import { contains, type Span } from '../../spans.js';

export interface CodeEvidence {
  /** The instructions that ran at each address, one for each opcode that was there. */
  readonly ran: ReadonlyMap<number, readonly Instruction[]>;
  /** Where each branch, jump, JSR, and RTS that was no return, went. */
  readonly jumps: ReadonlyMap<number, ReadonlySet<number>>;
  /** Where each JSR came back to. */
  readonly resumes: ReadonlyMap<number, ReadonlySet<number>>;
  readonly serviceNames: ReadonlyMap<number, string>;
  /** Whether a byte was written, or differed between calls. */
  changes(address: number): boolean;
  wasRead(address: number): boolean;
}

export interface CodeView extends CodeEvidence {
  readonly memory: MemorySnapshot;
  readonly system: readonly Span[];
}

/** Data that is taken for code seldom goes this far without a zero or a jam. */
const LOOK_AHEAD = 24;

export function instructionIn(memory: MemorySnapshot, address: number): Instruction | undefined {
  const bytes = [memory.at(address), memory.at((address + 1) & 0xffff), memory.at((address + 2) & 0xffff)];
  return decode(bytes, 0, address);
}

export function addressAfter({ address, opcode }: Instruction): number {
  return (address + opcode.length) & 0xffff;
}

export function isInSystem({ system }: Pick<CodeView, 'system'>, address: number): boolean {
  return system.some((span) => contains(span, address));
}

export function transfersControl({ opcode: { mnemonic, mode } }: Instruction): boolean {
  return mode === 'relative' || mnemonic === 'JMP' || mnemonic === 'JSR' || mnemonic === 'RTS' || mnemonic === 'RTI';
}

/** Why what lies at an address should not be taken for code. A mere `guess` at it must be of documented opcodes. */
export function whyNotCode(view: CodeView, start: number, guess: boolean = false): string | undefined {
  if (view.ran.has(start)) return undefined;
  if (view.wasRead(start) && !view.changes(start)) return 'it was read as data, and never ran';
  let address = start;
  for (let count = 0; count < LOOK_AHEAD && !view.ran.has(address); count++) {
    const instruction = instructionIn(view.memory, address);
    if (!instruction || instruction.opcode.mnemonic === 'BRK' || (guess && !instruction.opcode.documented)) {
      return whyStuck(view, address);
    }
    if (transfersControl(instruction)) break;
    address = addressAfter(instruction);
  }
  return undefined;
}

export function whyStuck({ memory }: CodeView, address: number): string {
  const opcode = memory.at(address);
  const what = opcode === 0 ? 'a BRK' : `${formatByte(opcode)}, which is no reliable opcode,`;
  return `there is ${what} at ${formatAddress(address)}`;
}
