/** The variable name table. Its names are only for listing, so protected programs run with it scrambled. */

import { INVERSE } from '../../firmware/atascii.js';
import { AtariError } from '../../firmware/errors.js';
import { MOST_VARIABLES, type Program, STATEMENT_NAMES, VALUE_BYTES, VariableBits } from '../tokens.js';
import { bytesOf, joinBytes, sourceOf } from './source.js';
import { RESERVED_WORDS } from './symbols.js';
import type { VariableTable } from './tokenise.js';

type VariableTables = Pick<Program, 'nameTable' | 'valueTable'>;

const TOO_MANY_VARIABLES = 4;

/** The last character of each name is inverse. */
export function storedNames(nameTable: Uint8Array): string[] {
  return (sourceOf(nameTable).match(/[^\x80-\xff]*[\x80-\xff]|[^\x80-\xff]+$/g) ?? [])
    .filter((name) => name.charCodeAt(name.length - 1) >= INVERSE)
    .map((name) => name.slice(0, -1) + String.fromCharCode(name.charCodeAt(name.length - 1) - INVERSE));
}

export function nameTableOf(names: readonly string[]): Uint8Array {
  const entries = names.map(bytesOf);
  for (const entry of entries) entry[entry.length - 1] |= INVERSE;
  return joinBytes([...entries, [0]]);
}

function suffixOf(type: number): string {
  if (type & VariableBits.STRING) return '$';
  return type & VariableBits.ARRAY ? '(' : '';
}

function typeOf(name: string): number {
  if (name.endsWith('$')) return VariableBits.STRING;
  return name.endsWith('(') ? VariableBits.ARRAY : 0;
}

function isLegal(name: string, suffix: string): boolean {
  const match = /^([A-Z][A-Z0-9]*)([$(]?)$/.exec(name);
  return match?.[2] === suffix && !(suffix && RESERVED_WORDS.some((word) => word === match[1] || word === name));
}

/** Whether the name reads as itself wherever it stands. */
function isSafe(name: string): boolean {
  const isKeyword = (word: string): boolean => word !== '' && name.startsWith(word);
  return !RESERVED_WORDS.includes(name) && ![...STATEMENT_NAMES, 'NOT'].some(isKeyword);
}

/** A unique, legal name for each variable: its own where possible, then its own in upper case, then V and its number. */
export function variableNames({ nameTable, valueTable }: VariableTables): string[] {
  const stored = storedNames(nameTable);
  const count = Math.floor(valueTable.length / VALUE_BYTES);
  const suffixes = Array.from({ length: count }, (_, number) => suffixOf(valueTable[number * VALUE_BYTES]));
  const taken = new Set<string>();
  const claim = (name: string, suffix: string): string | undefined => {
    if (taken.has(name) || !isLegal(name, suffix)) return undefined;
    taken.add(name);
    return name;
  };
  const kept = suffixes.map((suffix, number) => claim(stored[number] ?? '', suffix));
  return suffixes.map((suffix, number) => {
    const upper = (stored[number] ?? '').replace(/[a-z]/g, (letter) => letter.toUpperCase());
    let name = kept[number] ?? (isSafe(upper) ? claim(upper, suffix) : undefined);
    for (let stem = 'V'; name === undefined; stem += 'V') name = claim(`${stem}${number}${suffix}`, suffix);
    return name;
  });
}

/** The variables of a program that is being typed in. */
export class NewVariables implements VariableTable {
  readonly #names: string[] = [];

  numberOf(name: string): number {
    const number = this.#names.indexOf(name);
    if (number >= 0) return number;
    if (this.#names.length === MOST_VARIABLES) {
      throw new AtariError(TOO_MANY_VARIABLES, `a program has at most ${MOST_VARIABLES} variables`);
    }
    return this.#names.push(name) - 1;
  }

  tables(): VariableTables {
    const valueTable = new Uint8Array(this.#names.length * VALUE_BYTES);
    for (const [number, name] of this.#names.entries()) valueTable.set([typeOf(name), number], number * VALUE_BYTES);
    return { nameTable: nameTableOf(this.#names), valueTable };
  }
}
