/** How a port refers to memory: `ram.name` for a variable, and a constant for the address of anything else. */

import { OS_NAMES, osNamesFor } from '../../firmware/os-names.js';
import type { NamedSpan } from '../../parity/names.js';
import { isHardware } from '../../parity/recording/address-space.js';
import { Identifiers } from '../../parity/routine/naming/identifiers.js';
import type { RecordedProgram } from '../../parity/routine/recorded-routine.js';
import { contains } from '../../parity/spans.js';
import { hexLiteral } from './literals.js';

export interface NamedAddress {
  readonly name: string;
  readonly offset: number;
}

/** An operand may lie this far before the array that it indexes, as in `LDA table-1,X`. */
const MOST_BEFORE = 2;
const SYSTEM_NAMES = new Set(OS_NAMES.map(({ name }) => name));
const [READ, WRITTEN] = [osNamesFor('read'), osNamesFor('write')];

export class MemoryNames {
  /** The addresses of those that are two bytes long. */
  readonly words: ReadonlySet<number>;
  readonly #scalars: NamedSpan[] = [];
  readonly #arrays: NamedSpan[] = [];
  readonly #others: readonly NamedSpan[];
  readonly #globals: Identifiers;
  readonly #members = new Identifiers(['__proto__']);
  readonly #variables = new Map<string, NamedSpan>();
  readonly #constants = new Map<string, NamedSpan>();

  constructor({ routines, names }: RecordedProgram, globals: Identifiers) {
    const values = routines.flatMap(({ contract }) =>
      [contract.inputs, contract.outputs, contract.scratch, contract.tables].flat(),
    );
    for (const { name, place, shape } of new Map(values.map((value) => [value.name, value])).values()) {
      if ('address' in place) (shape === 'bytes' ? this.#arrays : this.#scalars).push({ name, ...place });
    }
    this.#arrays.sort((first, second) => first.bytes - second.bytes);
    this.#others = names;
    this.#globals = globals;
    this.words = new Set(this.#scalars.filter(({ bytes }) => bytes === 2).map(({ address }) => address));
  }

  /** Without making it part of the port. */
  nameAt(address: number): string | undefined {
    return this.#scalars.find((scalar) => contains(scalar, address))?.name;
  }

  /** The member of `ram` for just these bytes, if they lie in a variable. */
  variableAt(address: number, bytes: number): string | undefined {
    const isHalf = (each: NamedSpan): boolean => bytes === 2 && each.bytes === 1 && each.address === address + 1;
    const scalar = this.#scalars.find((each) => contains(each, address)) ?? this.#scalars.find(isHalf);
    if (!scalar || isHardware(address) || (bytes === 2 && scalar.address < address)) return undefined;
    const part = bytes === scalar.bytes ? '' : bytes === 2 ? 'Word' : scalar.address === address ? 'Low' : 'High';
    return this.#declare(this.#variables, this.#members, { name: scalar.name + part, address, bytes });
  }

  /** `isIndexed` says that more is added to it. */
  constantFor(address: number, isIndexed: boolean, isWritten: boolean): NamedAddress | undefined {
    const candidates = isHardware(address)
      ? [...this.#others.filter(({ name }) => !SYSTEM_NAMES.has(name)), ...(isWritten ? WRITTEN : READ)]
      : [...this.#arrays, ...this.#scalars, ...this.#others];
    const isAhead = (array: NamedSpan): boolean => array.address >= address && array.address - address <= MOST_BEFORE;
    const ahead = isIndexed ? this.#arrays.filter(isAhead).sort((first, second) => first.address - second.address) : [];
    const span = ahead.at(0) ?? candidates.find((each) => contains(each, address));
    return span && { name: this.#declare(this.#constants, this.#globals, span), offset: address - span.address };
  }

  /** Of what has been asked for. */
  declarations(): string[] {
    const inOrder = (all: ReadonlyMap<string, NamedSpan>): NamedSpan[] =>
      [...all.values()].sort((first, second) => first.address - second.address || second.bytes - first.bytes);
    const constants = inOrder(this.#constants).map(({ name, address }) => `const ${name} = ${hexLiteral(address, 4)};`);
    const members = inOrder(this.#variables).map(
      ({ name, address, bytes }) => `  ${name}: ${bytes === 1 ? 'byteAt' : 'wordAt'}(${hexLiteral(address, 4)}),`,
    );
    const ram = [
      "/** In the Atari's memory. Each keeps as many low bits as fit. */",
      'const ram = variables({',
      ...members,
      '});',
    ];
    return [constants.join('\n'), members.length > 0 ? ram.join('\n') : ''].filter(Boolean);
  }

  #declare(all: Map<string, NamedSpan>, identifiers: Identifiers, { name, address, bytes }: NamedSpan): string {
    const key = `${name} ${address}`;
    const declared = all.get(key) ?? { name: identifiers.take(name), address, bytes };
    all.set(key, declared);
    return declared.name;
  }
}
