/** The instructions of a subject's own code. */

import { OPCODES, type Opcode } from '../../cpu/opcodes.js';
import type { Subject } from '../subject.js';

export interface BlockInstruction {
  /** In the block. */
  readonly offset: number;
  /** Nothing for a byte that is no opcode. */
  readonly opcode: Opcode | undefined;
  /** A branch that can go either way, and not one that stands for a jump. */
  readonly isFork: boolean;
}

export function instructionsOf({ image, code, jumps = [] }: Subject): BlockInstruction[] {
  const block = image.block.bytes;
  const { offset: start, bytes } = code ?? { offset: 0, bytes: block.length };
  const instructions: BlockInstruction[] = [];
  for (let offset = start; offset < start + bytes; offset += OPCODES[block[offset]]?.length ?? 1) {
    const opcode = OPCODES[block[offset]];
    instructions.push({
      offset,
      opcode,
      isFork: opcode?.mode === 'relative' && !jumps.includes(offset),
    });
  }
  return instructions;
}
