/** The file that SAVE and CSAVE write: seven pointers, then the name, value and statement tables. */

import { readWord, writeWord } from '../../cpu/words.js';
import { InputError } from '../../input/errors.js';
import { IMMEDIATE_LINE, MOST_VARIABLES, type Program, statementToken, Token, VALUE_BYTES } from '../tokens.js';
import { EXTENDED_BASIC, notAProgram, otherDialect } from './dialects.js';
import { nameTableOf, storedNames, variableNames } from './names.js';
import { savedLines } from './saved-lines.js';
import { joinBytes } from './source.js';
import { storedLine } from './stored-line.js';

const POINTERS = 7;
const HEADER_BYTES = 2 * POINTERS;
/** The pointers count from LOMEM, where the tokeniser's buffer comes first. */
const FIRST_TABLE = 0x100;
/** Without a screen or DOS, an Atari's RAM ends here. */
const LARGEST_PROGRAM = 0xa000;
/** The first word of a program that BASIC XE saved in its extended mode. */
const EXTENDED_MARK = 0xdd;

/** Places in the file. VNTD is left out, as real files often have it wrong. */
interface Layout {
  readonly values: number;
  readonly statements: number;
  readonly current: number;
  readonly end: number;
}

function layoutOf(bytes: Uint8Array): Layout | undefined {
  if (bytes.length < HEADER_BYTES) return undefined;
  const [first, names, , ...others] = Array.from({ length: POINTERS }, (_, index) => readWord(bytes, 2 * index));
  const [values, statements, current, end] = others.map((pointer) => pointer - names + HEADER_BYTES);
  const isOrdered = names > 0 && values >= HEADER_BYTES && statements >= values && end >= statements;
  const isSave = (first === 0 || first === EXTENDED_MARK) && isOrdered && end > HEADER_BYTES;
  return isSave && (statements - values) % VALUE_BYTES === 0 ? { values, statements, current, end } : undefined;
}

export function isSaveFile(bytes: Uint8Array): boolean {
  return layoutOf(bytes) !== undefined;
}

export function checkSize(program: Program): Program {
  const size = program.nameTable.length + program.valueTable.length + program.statementTable.length;
  if (size <= LARGEST_PROGRAM) return program;
  throw new InputError(`the program takes ${size} bytes, and an Atari has under ${LARGEST_PROGRAM}: split it in two`);
}

export function parseSaveFile(bytes: Uint8Array): Program {
  const layout = layoutOf(bytes);
  if (!layout) throw notAProgram(bytes);
  const { values, statements, current, end } = layout;
  if (bytes[0] === EXTENDED_MARK) throw otherDialect('BASIC XE', 'it was saved in extended mode');
  if (statements > bytes.length) throw new InputError('this SAVE file is cut short in its variables: try another copy');
  const count = (statements - values) / VALUE_BYTES;
  if (count > MOST_VARIABLES) throw otherDialect(EXTENDED_BASIC, `it has ${count} variables`);
  const nameTable = Uint8Array.from(bytes.subarray(HEADER_BYTES, values));
  const valueTable = Uint8Array.from(bytes.subarray(values, statements));
  // Even a scrambled table is kept if it can be, so that everything after it lies where it would on an Atari.
  const isUsable = nameTable.at(-1) === 0 && storedNames(nameTable).length >= count;
  return {
    nameTable: isUsable ? nameTable : nameTableOf(variableNames({ nameTable, valueTable })),
    valueTable,
    statementTable: savedLines(bytes.subarray(statements, end), current - statements, end - statements, count),
  };
}

export function saveFileOf({ nameTable, valueTable, statementTable }: Program): Uint8Array {
  const immediate = storedLine(IMMEDIATE_LINE, [[statementToken('CSAVE'), Token.END_OF_LINE]]);
  const values = FIRST_TABLE + nameTable.length;
  const statements = values + valueTable.length;
  const current = statements + statementTable.length;
  const pointers = [0, FIRST_TABLE, values - 1, values, statements, current, current + immediate.length];
  const header = new Uint8Array(HEADER_BYTES);
  for (const [index, pointer] of pointers.entries()) writeWord(header, 2 * index, pointer);
  return joinBytes([header, nameTable, valueTable, statementTable, immediate]);
}
