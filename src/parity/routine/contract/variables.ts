/** Divides the memory that a program's routines use into variables, so that all of them call a byte by one name. */

import { addressesIn, type Span } from '../../spans.js';
import type { RoutineEvidence } from '../evidence/routine-evidence.js';
import type { DeclaredVariable } from '../naming/names-file.js';
import type { ContractValue, RoutineCode } from '../recorded-routine.js';
import { arraysIn } from './arrays.js';
import type { MemoryUse } from './memory-use.js';
import { pointersCopiedIn, wordPairsIn } from './word-pairs.js';

export interface StudiedRoutine {
  readonly evidence: RoutineEvidence;
  readonly code: RoutineCode;
  readonly use: MemoryUse;
}

export interface ProgramVariable extends Span {
  readonly shape: ContractValue['shape'];
  readonly declared?: DeclaredVariable;
}

/** Bytes that are reached by their own addresses too count as an array's elements if it is short, and they are few. */
const LONGEST_WITH_ELEMENTS = 32;
const BYTES_TO_AN_ELEMENT = 4;

export class ProgramVariables {
  readonly #declared = new Map<number, ProgramVariable>();
  /** By each of their addresses. */
  readonly #scalars = new Map<number, ProgramVariable>();
  /** By the operand that is indexed. */
  readonly #arrays = new Map<number, ProgramVariable>();

  constructor(
    routines: readonly StudiedRoutine[],
    declared: readonly DeclaredVariable[],
    systemWords: readonly number[],
  ) {
    for (const each of declared) {
      const variable = { address: each.address, bytes: each.bytes, shape: each.shape, declared: each };
      for (const address of addressesIn(each)) this.#declared.set(address, variable);
    }
    const fixed = new Set(routines.flatMap(({ use }) => [...use.fixed.reads, ...use.fixed.writes]));
    const code = new Map(routines.flatMap((routine) => [...routine.code.instructions]));
    const inOrder = [...code.values()].sort((first, second) => first.address - second.address);
    const vectors = inOrder.filter(({ opcode }) => opcode.mode === 'indirect').map(({ operand }) => operand);
    const pointers = [...routines.flatMap(({ use }) => [...use.pointed.keys()]), ...vectors];
    const patched = routines.flatMap(({ code: { modified, instructions } }) =>
      [...modified].filter((byte) => instructions.get(byte - 1)?.opcode.length === 3),
    );
    const isWhole = (address: number): boolean => fixed.has(address) && fixed.has(address + 1);
    for (const address of [...pointers, ...patched].filter(isWhole)) this.#addScalar(address, 'pointer');
    for (const address of [...systemWords, ...wordPairsIn(inOrder)].filter(isWhole)) this.#addScalar(address, 'word');
    for (const address of pointersCopiedIn(inOrder, pointers).filter(isWhole)) this.#addScalar(address, 'pointer');
    for (const address of fixed) this.#addScalar(address, 'byte');
    this.#addArrays(routines);
  }

  /** The variable that holds a byte, given the operand through which it is indexed, if any. */
  at(address: number, base?: number): ProgramVariable | undefined {
    return this.#declared.get(address) ?? (base === undefined ? this.#scalars.get(address) : this.#arrays.get(base));
  }

  #addScalar(address: number, shape: ProgramVariable['shape']): void {
    const variable = { address, bytes: shape === 'byte' ? 1 : 2, shape };
    const bytes = addressesIn(variable);
    if (bytes.every((byte) => !this.at(byte))) for (const byte of bytes) this.#scalars.set(byte, variable);
  }

  #addArrays(routines: readonly StudiedRoutine[]): void {
    const isTaken = (address: number): boolean =>
      this.at(address) !== undefined || routines.some(({ code }) => code.instructions.has(address));
    for (const { bases, extent } of arraysIn(routines, (address) => this.#declared.has(address), isTaken)) {
      const variable: ProgramVariable = { ...extent, shape: 'bytes' };
      for (const base of bases) this.#arrays.set(base, variable);
      // A loop that clears or copies many variables does not make them one.
      const elements = addressesIn(extent).filter((address) => this.#scalars.has(address));
      const areElements =
        extent.bytes <= LONGEST_WITH_ELEMENTS &&
        elements.length * BYTES_TO_AN_ELEMENT <= extent.bytes &&
        elements.every((address) => this.#scalars.get(address)?.shape === 'byte');
      if (areElements) for (const address of elements) this.#scalars.set(address, variable);
    }
  }
}
