/** Labels for the places that a program refers to and that nobody has named. */

import { hexDigits } from '../../input/numbers.js';
import { type Instruction, operandAddress } from '../disassemble.js';
import { destinationOf } from './flow.js';
import { Names } from './names.js';
import { type CodeImage, covers, extentOf } from './program.js';

/** The program's symbols, with `path_5A` inside a routine, and `sub_0612`, `at_0612` or `data_0612` elsewhere. */
export function nameProgram(program: CodeImage, code: ReadonlyMap<number, Instruction>): Names {
  const names = new Names(program.symbols);
  const label = (address: number | undefined, kind: string): void => {
    if (address === undefined || !covers(extentOf(program), address) || names.at(address) !== undefined) return;
    if (program.holds?.(address) === false) return;
    const owner = names.around(address);
    if (owner && !owner.isRoutine && !code.has(address)) return;
    const name = owner?.isRoutine
      ? `${owner.name}_${hexDigits(address - owner.address, 2)}`
      : `${kind}_${hexDigits(address, 4)}`;
    names.add({ name, address, bytes: 1 });
  };
  const instructions = [...code.values()];
  for (const { opcode, operand } of instructions) if (opcode.mnemonic === 'JSR') label(operand, 'sub');
  for (const instruction of instructions) label(destinationOf(program, instruction), 'at');
  for (const entry of program.entries) label(entry, 'at');
  for (const address of instructions.map(operandAddress)) {
    label(address, address !== undefined && code.has(address) ? 'at' : 'data');
  }
  return names;
}
