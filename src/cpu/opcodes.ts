/** The opcode table, by byte. The run loops are generated from it, and the disassembler reads it. */

import {
  type Access,
  DOCUMENTED,
  type InstructionSpec,
  type Mnemonic,
  type Mode,
  UNDOCUMENTED,
  UNSTABLE,
} from './instruction-set.js';

export type { Access, Mnemonic, Mode };

export interface Opcode<Name extends string = Mnemonic> {
  readonly code: number;
  readonly mnemonic: Name;
  readonly mode: Mode;
  readonly access: Access;
  /** In bytes, the opcode included. */
  readonly length: number;
  /** The least it takes: a taken branch adds one, and so does a branch or indexed read that crosses a page. */
  readonly cycles: number;
  readonly documented: boolean;
}

export type AnyOpcode = Opcode<Mnemonic | keyof typeof UNSTABLE>;

interface Cost {
  readonly length: number;
  /** For a read within one page. */
  readonly cycles: number;
  readonly mayCrossPage?: true;
}

const COSTS: Readonly<Record<Mode, Cost>> = {
  implied: { length: 1, cycles: 2 },
  accumulator: { length: 1, cycles: 2 },
  immediate: { length: 2, cycles: 2 },
  relative: { length: 2, cycles: 2 },
  zeroPage: { length: 2, cycles: 3 },
  zeroPageX: { length: 2, cycles: 4 },
  zeroPageY: { length: 2, cycles: 4 },
  absolute: { length: 3, cycles: 4 },
  absoluteX: { length: 3, cycles: 4, mayCrossPage: true },
  absoluteY: { length: 3, cycles: 4, mayCrossPage: true },
  indirect: { length: 3, cycles: 5 },
  indirectX: { length: 2, cycles: 6 },
  indirectY: { length: 2, cycles: 5, mayCrossPage: true },
};

function leastCycles(mode: Mode, access: Access): number {
  const { cycles, mayCrossPage } = COSTS[mode];
  // A jump never reads its target.
  if (access === 'none' && mode === 'absolute') return cycles - 1;
  if (access === 'none' || access === 'read' || mode === 'accumulator') return cycles;
  // A write to the wrong page could not be taken back, so it always waits for the carry into the high byte.
  return cycles + (mayCrossPage ? 1 : 0) + (access === 'modify' ? 2 : 0);
}

function expand<Name extends string>(instructions: Record<Name, InstructionSpec>, documented: boolean): Opcode<Name>[] {
  return (Object.entries(instructions) as [Name, InstructionSpec][]).flatMap(
    ([mnemonic, { access, codes, extraCycles }]) =>
      (Object.keys(codes) as Mode[]).flatMap((mode) => {
        const { length } = COSTS[mode];
        const cycles = leastCycles(mode, access) + extraCycles;
        return [codes[mode] ?? []].flat().map((code) => ({ code, mnemonic, mode, access, length, cycles, documented }));
      }),
  );
}

function byByte<Entry extends AnyOpcode>(opcodes: readonly Entry[]): (Entry | undefined)[] {
  const table = new Array<Entry | undefined>(0x100).fill(undefined);
  for (const opcode of opcodes) table[opcode.code] = opcode;
  return table;
}

/** Undefined for the opcodes that jam the chip or that the core leaves out as unreliable. */
export const OPCODES: readonly (Opcode | undefined)[] = byByte<Opcode>([
  ...expand(DOCUMENTED, true),
  ...expand(UNDOCUMENTED, false),
]);

/** Undefined only for the twelve that jam the chip. */
export const ALL_OPCODES: readonly (AnyOpcode | undefined)[] = byByte<AnyOpcode>([
  ...OPCODES.filter((opcode) => opcode !== undefined),
  ...expand(UNSTABLE, false),
]);
