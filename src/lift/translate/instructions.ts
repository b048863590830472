/** Translates all the code that a procedure can reach, block by block. */

import { decode, type Instruction } from '../../cpu/disassemble.js';
import { formatAddress } from '../../input/numbers.js';
import type { Builder, Continuation } from './builder.js';
import type { BlockCursor } from './cursor.js';
import { JUMPS, returnFrom } from './jumps.js';
import { locationOf } from './operands.js';
import { EFFECTS } from './semantics.js';
import { visitSystem } from './services.js';

/** Gives the next address, unless the block has ended. */
function translateOne(builder: Builder, cursor: BlockCursor, instruction: Instruction): number | undefined {
  const { address, opcode } = instruction;
  const effect = EFFECTS[opcode.mnemonic];
  effect?.(cursor, locationOf(cursor, builder.image, instruction));
  JUMPS[opcode.mnemonic]?.(builder, cursor, instruction);
  return effect && (address + opcode.length) & 0xffff;
}

/** An opcode that the code modifies is a choice between those that it is known to be. */
function translateVariants(builder: Builder, cursor: BlockCursor, instruction: Instruction): void {
  const { address, opcode, operand } = instruction;
  const bytes =
    opcode.mode === 'relative' ? [(operand - address - opcode.length) & 0xff] : [operand & 0xff, operand >> 8];
  const cases = builder.image.opcodesAt(instruction).map(({ code }): [number, Continuation] => [
    code,
    (side) => {
      const next = translateOne(builder, side, decode([code, ...bytes], 0, address) ?? instruction);
      if (next !== undefined) builder.jump(side, next);
    },
  ]);
  builder.choose(cursor, cursor.read(address), new Map(cases), `the opcode at ${formatAddress(address)} is a new one`);
}

function translateOutside(builder: Builder, cursor: BlockCursor, address: number): void {
  const { services, deadEnds } = builder.image;
  const service = services.get(address);
  if (service === undefined) {
    builder.fail(
      cursor,
      `${formatAddress(address)} cannot be followed: ${deadEnds.get(address) ?? 'no code is known there'}`,
    );
  } else if (builder.outermost?.isInterrupt && cursor.frames.length === 0) builder.leave(cursor, service);
  else {
    visitSystem(cursor, service);
    returnFrom(builder, cursor, address);
  }
}

function translateBlock(builder: Builder, cursor: BlockCursor, address: number): void {
  const { image } = builder;
  for (let next: number | undefined = address; next !== undefined; ) {
    const here: number = next;
    const instruction = image.instructions.get(here);
    next = undefined;
    if (here !== address && image.jumpTargets.has(here)) builder.jump(cursor, here);
    else if (!instruction) translateOutside(builder, cursor, here);
    else if (image.modified.has(here)) translateVariants(builder, cursor, instruction);
    else next = translateOne(builder, cursor, instruction);
  }
}

export function translateFrom(builder: Builder, start: BlockCursor, address: number): void {
  builder.enter(start, address);
  for (const cursor of builder.waiting) translateBlock(builder, cursor, cursor.block.address as number);
}
