/** Divides the memory that a program's routines use into variables, so that all of them call a byte by one name. */

import { addressesIn, type Span } from '../../spans.js';
import type { RoutineEvidence } from '../evidence/routine-evidence.js';
import type { DeclaredVariable } from '../naming/names-file.js';
import type { ContractValue, RoutineCode } from '../recorded-routine.js';
import type { MemoryUse } from './memory-use.js';
import { wordPairsIn } from './word-pairs.js';

export interface StudiedRoutine {
  readonly evidence: RoutineEvidence;
  readonly code: RoutineCode;
  readonly use: MemoryUse;
}

export interface ProgramVariable extends Span {
  readonly shape: ContractValue['shape'];
  readonly declared?: DeclaredVariable;
}

/** Operands this close, whose runs overlap, index one array: a table of words, or an element and its neighbour. */
const NEIGHBOURING = 2;

function extentOf(addresses: Iterable<number>, known?: Span): Span {
  let [least, end] = known ? [known.address, known.address + known.bytes] : [Number.POSITIVE_INFINITY, 0];
  for (const address of addresses) [least, end] = [Math.min(least, address), Math.max(end, address + 1)];
  return { address: least, bytes: end - least };
}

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
    for (const address of fixed) this.#addScalar(address, 'byte');
    this.#addArrays(routines);
  }

  /** The variable that holds a byte, given the operand through which it is indexed, if any. */
  at(address: number, base?: number): ProgramVariable | undefined {
    return this.#declared.get(address) ?? (base === undefined ? this.#scalars.get(address) : this.#arrays.get(base));
  }

  declaredAt(address: number): ProgramVariable | undefined {
    return this.#declared.get(address);
  }

  #addScalar(address: number, shape: ProgramVariable['shape']): void {
    const variable = { address, bytes: shape === 'byte' ? 1 : 2, shape };
    const bytes = addressesIn(variable);
    if (bytes.every((byte) => !this.at(byte))) for (const byte of bytes) this.#scalars.set(byte, variable);
  }

  #addArrays(routines: readonly StudiedRoutine[]): void {
    const extents = new Map<number, Span>();
    for (const [base, { reads, writes }] of routines.flatMap(({ use }) => [...use.indexed])) {
      const undeclared = [...reads, ...writes].filter((address) => !this.#declared.has(address));
      // An index seldom starts far from 0, even if the calls never showed the first elements.
      const isFree = !this.at(base) && !routines.some(({ code }) => code.instructions.has(base));
      if (undeclared.length === 0) continue;
      const extent = extentOf(undeclared, extents.get(base));
      extents.set(base, isFree && extent.address > base + 1 ? extentOf([base], extent) : extent);
    }
    const groups: { bases: number[]; extent: Span }[] = [];
    for (const [base, extent] of [...extents].sort(([first], [second]) => first - second)) {
      const last = groups.at(-1);
      const isNeighbour = last && base - last.bases[last.bases.length - 1] <= NEIGHBOURING;
      if (last && isNeighbour && extent.address < last.extent.address + last.extent.bytes) {
        last.bases.push(base);
        last.extent = extentOf([extent.address, extent.address + extent.bytes - 1], last.extent);
      } else groups.push({ bases: [base], extent });
    }
    for (const { bases, extent } of groups) {
      const variable: ProgramVariable = { ...extent, shape: 'bytes' };
      for (const base of bases) this.#arrays.set(base, variable);
    }
  }
}
