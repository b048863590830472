/** Tells code from data by following every path from a program's entries. Subroutines are taken to return. */

import { decode, type Instruction } from '../disassemble.js';
import type { Mnemonic } from '../opcodes.js';
import { type CodeImage, covers, extentOf } from './program.js';

type Image = Pick<CodeImage, 'address' | 'bytes'>;

const ENDS_A_PATH: readonly Mnemonic[] = ['JMP', 'RTS', 'RTI', 'BRK'];
/** NMI, reset and IRQ. */
const VECTORS = [0xfffa, 0xfffc, 0xfffe];

/** The address in a pointer that the image holds. As on the chip, its high byte comes from the same page. */
function pointerAt(image: Image, pointer: number): number | undefined {
  const halves = [pointer, (pointer & 0xff00) | ((pointer + 1) & 0xff)];
  if (!halves.every((half) => covers(extentOf(image), half))) return undefined;
  const [low, high] = halves.map((half) => image.bytes[half - image.address]);
  return low | (high << 8);
}

/** The first byte, and wherever the chip's vectors point if the image holds them. */
export function likelyEntries(image: Image): number[] {
  return [image.address, ...VECTORS.flatMap((vector) => pointerAt(image, vector) ?? [])];
}

export function destinationOf(image: Image, { opcode, operand }: Instruction): number | undefined {
  if (opcode.mode === 'indirect') return pointerAt(image, operand);
  return opcode.mode === 'relative' || opcode.mnemonic === 'JMP' || opcode.mnemonic === 'JSR' ? operand : undefined;
}

/** The instructions that can run, by address. They overlap where a jump lands in the middle of one. */
export function followFlow(
  program: Pick<CodeImage, 'address' | 'bytes' | 'entries'> & Partial<CodeImage>,
): Map<number, Instruction> {
  const code = new Map<number, Instruction>();
  const reached = new Set(program.entries);
  for (const address of reached) {
    if (program.holds?.(address) === false) continue;
    const instruction = decode(program.bytes, address - program.address, address);
    if (!instruction) continue;
    code.set(address, instruction);
    const { mnemonic, length, mode } = instruction.opcode;
    const destination = destinationOf(program, instruction);
    if (destination !== undefined) reached.add(destination);
    const isJump = mode === 'relative' && program.jumps?.has(address);
    if (!ENDS_A_PATH.includes(mnemonic) && !isJump) reached.add((address + length) & 0xffff);
  }
  return code;
}
