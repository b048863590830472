/** The instructions of a routine. Each belongs to the one routine whose entry covers it. */

import { OPCODES, type Opcode } from '../../../cpu/opcodes.js';
import type { RoutineName } from '../../routines/contracts/contract.js';
import type { RomSet } from '../../routines/rom-set.js';

export interface BlockInstruction {
  readonly routine: RoutineName;
  /** In the block. */
  readonly offset: number;
  /** Nothing for a byte that is no opcode. */
  readonly opcode: Opcode | undefined;
  /** A branch that can go either way, and not one that stands for a jump. */
  readonly isFork: boolean;
}

export function instructionsOf(routine: RoutineName, { block, layout }: RomSet): BlockInstruction[] {
  const { offset: start, bytes } = layout.entries[routine];
  const instructions: BlockInstruction[] = [];
  for (let offset = start; offset < start + bytes; offset += OPCODES[block[offset]]?.length ?? 1) {
    const opcode = OPCODES[block[offset]];
    instructions.push({
      routine,
      offset,
      opcode,
      isFork: opcode?.mode === 'relative' && !layout.jumps.includes(offset),
    });
  }
  return instructions;
}
