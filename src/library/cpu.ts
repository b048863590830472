/** `tanktics/cpu`: the 6502 on its own, and its disassembler. */

import { MEMORY_SIZE } from '../cpu/bus.js';
import { decode, formatInstruction } from '../cpu/disassemble.js';
import { listCode } from '../cpu/listing/listing.js';
import { InputError } from '../input/errors.js';

export { type Bus, Cpu, type Observer, type Registers, type Stop } from '../cpu/cpu.js';
export { InputError };

export interface DisassembleOptions {
  /** Where the first byte lies. */
  readonly address: number;
  /** Where control comes in: the first byte, unless given. Whatever it cannot reach is listed as data. */
  readonly entries?: readonly number[];
  /** Names by address. */
  readonly labels?: ReadonlyMap<number, string>;
}

/** The instruction at an address of memory, such as `LDA $0600,X`. Undefined if the opcode is unknown or memory ends. */
export function instructionAt(memory: Uint8Array, address: number): { text: string; length: number } | undefined {
  const instruction = decode(memory, address, address);
  return instruction && { text: formatInstruction(instruction), length: instruction.opcode.length };
}

/** Source that dasm assembles back to the same bytes. */
export function disassemble(bytes: Uint8Array, { address, entries = [address], labels }: DisassembleOptions): string {
  if (!Number.isInteger(address) || address < 0 || address + bytes.length > MEMORY_SIZE) {
    throw new InputError(`${bytes.length} bytes at address ${address} do not fit in the 6502's 64 KiB`);
  }
  const symbols = [...(labels ?? [])].map(([address, name]) => ({ name, address, bytes: 1 }));
  return listCode({ bytes, address, entries, symbols, title: [`${bytes.length} bytes`] }).source;
}
