/** Finds the numbered lines in a SAVE file's statement table, and mends what protection or damage did to them. */

import { EOL } from '../../firmware/atascii.js';
import { InputError } from '../../input/errors.js';
import { IMMEDIATE_LINE, STATEMENT_NAMES, Token } from '../tokens.js';
import { EXTENDED_BASIC, otherDialect } from './dialects.js';
import { bytesOf, joinBytes } from './source.js';
import {
  ERROR_STATEMENT,
  HEADER_BYTES,
  HEX_NUMBER,
  itemsOf,
  keepsText,
  LENGTH_AT,
  LONGEST_LINE,
  lineNumberOf,
  statementsOf,
  storedLine,
} from './stored-line.js';
import { SPELLINGS } from './symbols.js';

const DAMAGE_NOTE = bytesOf('DAMAGED IN THE FILE');

function lengthOf(statements: readonly Uint8Array[]): number {
  return statements.reduce((length, statement) => length + 1 + statement.length, HEADER_BYTES);
}

/** The usual protection zeroes the length of the line that runs it, but its statements still tell where it ends. */
function lengthByStatements(rest: Uint8Array): number | undefined {
  const statements = [...statementsOf(rest.subarray(0, LONGEST_LINE))];
  const last = statements.findIndex((statement) => keepsText(statement[0]) || statement.at(-1) === Token.END_OF_LINE);
  return last < 0 ? undefined : lengthOf(statements.slice(0, last + 1));
}

function isKnown(token: number, variableCount: number): boolean {
  if (token >= Token.FIRST_VARIABLE) return token - Token.FIRST_VARIABLE < variableCount;
  return token === Token.NUMBER || token === Token.STRING || SPELLINGS.has(token);
}

/** A copy that the interpreter can trust: with plain constants for hexadecimal ones, or else an ERROR- line. */
function checkedLine(stored: Uint8Array, variableCount: number): Uint8Array {
  const line = Uint8Array.from(stored);
  line[LENGTH_AT] = line.length;
  const number = lineNumberOf(line);
  const statements = [...statementsOf(line)];
  let isSound = lengthOf(statements) === line.length;
  const foreign = (): InputError => otherDialect(EXTENDED_BASIC, `line ${number} has a token that Atari BASIC lacks`);
  for (const statement of statements) {
    if (isSound && statement[0] >= STATEMENT_NAMES.length) throw foreign();
    if (keepsText(statement[0])) continue;
    const items = [...itemsOf(statement)];
    isSound &&= items.reduce((length, item) => length + item.length, 1) === statement.length;
    for (const item of items) {
      if (item[0] === HEX_NUMBER) item[0] = Token.NUMBER;
      if (isSound && item[0] > Token.FIRST_FUNCTION && item[0] < Token.FIRST_VARIABLE && !SPELLINGS.has(item[0])) {
        throw foreign();
      }
      isSound &&= isKnown(item[0], variableCount);
    }
  }
  return isSound ? line : storedLine(number, [[ERROR_STATEMENT, ...DAMAGE_NOTE, EOL]]);
}

/**
 * `current` is where STMCUR points: at the immediate line, or at a numbered one if the program saved itself.
 * `end` is where the header says that `table` ends.
 */
export function savedLines(table: Uint8Array, current: number, end: number, variableCount: number): Uint8Array {
  const lines: Uint8Array[] = [];
  let previous = -1;
  for (let at = 0; at < end; ) {
    const rest = table.subarray(at);
    const number = lineNumberOf(rest);
    if (number >= IMMEDIATE_LINE) break;
    const length = rest[LENGTH_AT] > HEADER_BYTES ? rest[LENGTH_AT] : lengthByStatements(rest);
    const isWhole = length !== undefined && length <= rest.length;
    if (at === current && (!isWhole || number <= previous)) break;
    if (!isWhole) {
      const where = previous < 0 ? 'in its first line' : `after line ${previous}`;
      throw new InputError(
        `this SAVE file is ${table.length < end ? 'cut short' : 'damaged'} ${where}: try another copy`,
      );
    }
    lines.push(checkedLine(rest.subarray(0, length), variableCount));
    previous = number;
    at += length;
  }
  return joinBytes(lines);
}
