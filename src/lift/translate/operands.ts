/** The addressing modes. An operand that the code modifies is read from where it lies, like any variable. */

import type { Instruction } from '../../cpu/disassemble.js';
import { lowByte, mask, plus } from '../ir/arithmetic.js';
import { constant, type Expression } from '../ir/expression.js';
import { wordOf } from '../ir/rewrite.js';
import type { BlockCursor } from './cursor.js';
import type { RoutineImage } from './routine-image.js';

export interface Location {
  read(): Expression;
  write(value: Expression): void;
}

const STACK_PAGE = 0x100;

export function operandValue(
  cursor: BlockCursor,
  image: RoutineImage,
  { address, opcode, operand }: Instruction,
): Expression {
  const isModified = image.modified.has(address + 1) || (opcode.length === 3 && image.modified.has(address + 2));
  return isModified ? cursor.read(address + 1, opcode.length - 1) : constant(operand);
}

/** The 6502 takes a pointer's high byte from the same page as its low byte. */
export function readPointer(cursor: BlockCursor, address: Expression): Expression {
  const { least, most } = address.range;
  if ((least | 0xff) > most) return cursor.read(address, 2);
  return wordOf(cursor.read(address), cursor.read(plus(mask(address, 0xff00), lowByte(plus(address, 1)))));
}

function addressOf(cursor: BlockCursor, { opcode }: Instruction, operand: Expression): Expression {
  const { x, y } = cursor.registers;
  switch (opcode.mode) {
    case 'zeroPageX':
      return lowByte(plus(operand, x));
    case 'zeroPageY':
      return lowByte(plus(operand, y));
    case 'absoluteX':
      return plus(operand, x);
    case 'absoluteY':
      return plus(operand, y);
    case 'indirectX':
      return readPointer(cursor, lowByte(plus(operand, x)));
    case 'indirectY':
      return plus(readPointer(cursor, operand), y);
    default:
      return operand;
  }
}

/** After TSX, `$0101,X` is the byte last pushed. */
function stackSlot(cursor: BlockCursor, { opcode, operand }: Instruction): Location | undefined {
  if (opcode.mode !== 'absoluteX' || cursor.depthInX === undefined) return undefined;
  const index = cursor.depthInX + cursor.borrowed - (operand - STACK_PAGE);
  if (!cursor.slots[index]) return undefined;
  return { read: () => cursor.slots[index], write: (value) => cursor.slots.splice(index, 1, value) };
}

export function locationOf(cursor: BlockCursor, image: RoutineImage, instruction: Instruction): Location {
  const { mode } = instruction.opcode;
  if (mode === 'accumulator' || mode === 'implied') {
    return { read: () => cursor.registers.a, write: (value) => cursor.set('a', value) };
  }
  const operand = operandValue(cursor, image, instruction);
  const address = addressOf(cursor, instruction, operand);
  const isDirect = operand.kind === 'constant' && !mode.startsWith('indirect');
  const isVolatile = image.isVolatile(isDirect ? instruction.operand : undefined);
  return (
    stackSlot(cursor, instruction) ?? {
      read: () => (mode === 'immediate' ? operand : cursor.read(address, 1, isVolatile)),
      write: (value) => cursor.write(address, value),
    }
  );
}
