/** Finds the pairs of bytes that code treats as one sixteen-bit number, by the carry that passes between them. */

import type { Instruction } from '../../../cpu/disassemble.js';

/** How far before the instruction that uses a carry the one that made it may lie. */
const REACH = 4;

/** Mnemonics for the first half, for what passes the carry on, and how far the second half lies from the first. */
const IDIOMS: readonly (readonly [first: RegExp, second: RegExp, step: number])[] = [
  [/ADC/, /ADC/, 1],
  [/SBC|CMP/, /SBC/, 1],
  [/ASL|ROL/, /ROL/, 1],
  [/LSR|ROR/, /ROR/, -1],
  [/INC/, /BNE/, 1],
  [/ADC/, /BCC/, 1],
  [/SBC/, /BCS/, 1],
  [/LDA/, /BNE/, 1],
];

function fixedAddressesIn(instructions: readonly Instruction[]): number[] {
  const isFixed = ({ opcode }: Instruction): boolean => opcode.mode === 'absolute' || opcode.mode === 'zeroPage';
  return instructions.filter((each) => isFixed(each) && each.opcode.access !== 'none').map(({ operand }) => operand);
}

/** The instructions that work on the second half: those around a sum, or the INC or DEC that a branch skips. */
function secondHalfAt(code: readonly Instruction[], index: number): readonly Instruction[] {
  const { opcode, operand } = code[index];
  if (opcode.mode !== 'relative') return opcode.access === 'modify' ? [code[index]] : code.slice(index - 1, index + 2);
  const skipped = code[index + 1];
  return code[index + 2]?.address === operand && /INC|DEC/.test(skipped.opcode.mnemonic) ? [skipped] : [];
}

function pairsEndingAt(code: readonly Instruction[], index: number): number[] {
  const idioms = IDIOMS.filter(([, second]) => second.test(code[index].opcode.mnemonic));
  const seconds = idioms.length > 0 ? fixedAddressesIn(secondHalfAt(code, index)) : [];
  for (let at = index - 1; seconds.length > 0 && at >= Math.max(0, index - REACH); at--) {
    const { mnemonic, access } = code[at].opcode;
    if (mnemonic === 'CLC' || mnemonic === 'SEC') break;
    const step = idioms.find(([first]) => first.test(mnemonic))?.[2];
    if (step === undefined) continue;
    const isAlone = access === 'modify' || mnemonic === 'LDA';
    // Testing the low byte before a DEC of the high one is a borrow only if the low byte's DEC follows.
    if (mnemonic === 'LDA' && code[index + 2]?.operand !== code[at].operand) break;
    const firsts = fixedAddressesIn(isAlone ? [code[at]] : code.slice(Math.max(0, at - 1), at + 2));
    return firsts.filter((first) => seconds.includes(first + step)).map((first) => Math.min(first, first + step));
  }
  return [];
}

/** The address of each low byte. The code is in the order of its addresses. */
export function wordPairsIn(code: readonly Instruction[]): number[] {
  return code.flatMap((_, index) => pairsEndingAt(code, index));
}

/** What A was loaded from before the store at `index`, with at most a sum between. */
function loadedBefore(code: readonly Instruction[], index: number): number[] {
  const start = code
    .slice(Math.max(0, index - REACH), index)
    .findLastIndex(({ opcode }) => !/ADC|CLC/.test(opcode.mnemonic));
  const run = code.slice(Math.max(0, index - REACH) + start, index);
  return start >= 0 && run[0].opcode.mnemonic === 'LDA' ? fixedAddressesIn(run) : [];
}

/** Pairs of bytes whose halves go into the halves of one of `pointers`, and so are pointers too. */
export function pointersCopiedIn(code: readonly Instruction[], pointers: readonly number[]): number[] {
  const sources = new Map<number, number[]>();
  for (const [index, instruction] of code.entries()) {
    const [stored] = instruction.opcode.mnemonic === 'STA' ? fixedAddressesIn([instruction]) : [];
    if (stored !== undefined) sources.set(stored, [...(sources.get(stored) ?? []), ...loadedBefore(code, index)]);
  }
  return pointers.flatMap(
    (pointer) => sources.get(pointer)?.filter((low) => sources.get(pointer + 1)?.includes(low + 1)) ?? [],
  );
}
