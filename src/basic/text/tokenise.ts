/** Turns a line of source into the bytes that Atari BASIC stores for it. */

import { EOL, ESCAPE, INVERSE, SPACE } from '../../firmware/atascii.js';
import { AtariError } from '../../firmware/errors.js';
import { IMMEDIATE_LINE, Token } from '../tokens.js';
import { type Item, lineTooLong, Scanner } from './scanner.js';
import { bytesOf, sourceOf } from './source.js';
import { STATEMENT_RULES } from './statement-grammar.js';
import { ERROR_STATEMENT, HEADER_BYTES, LONGEST_LINE, storedLine } from './stored-line.js';
import { LISTED_ERROR } from './symbols.js';

export interface VariableTable {
  /** The name ends in $ or ( for a string or an array. A new one is added. Called only once a line has parsed. */
  numberOf(name: string): number;
}

/** For finding out how a line parses, where its variables do not matter. */
export const ANY_VARIABLES: VariableTable = { numberOf: () => 0 };

const BAD_VALUE = 3;
/** Far more than any line that fits, even with long names. */
const LONGEST_SOURCE = 32768;

/** The statements up to the end of the line, or nothing if one of them does not parse. */
function parseStatements(scanner: Scanner): Item[][] | undefined {
  const statements: Item[][] = [];
  for (let isOver = scanner.isAtEnd; !isOver; ) {
    if (!STATEMENT_RULES[scanner.keyword()](scanner)) return undefined;
    const statement = scanner.take();
    statements.push(statement);
    isOver = scanner.isAtEnd && statement.at(-1) !== Token.COLON;
  }
  return statements;
}

/** The text is kept, with the character where parsing stopped in inverse video. */
function errorStatement(text: string, stoppedAt: number): number[] {
  if (LISTED_ERROR.test(text)) return [ERROR_STATEMENT, ...bytesOf(text.replace(LISTED_ERROR, '')), EOL];
  const bytes = [...bytesOf(text)];
  // An inverse ESC would be the end of the line.
  if (bytes[stoppedAt] !== ESCAPE) bytes[stoppedAt] = (bytes[stoppedAt] ?? SPACE) | INVERSE;
  return [ERROR_STATEMENT, ...bytes, EOL];
}

export function tokeniseSource(source: string, variables: VariableTable): Uint8Array {
  if (source.length > LONGEST_SOURCE) throw lineTooLong();
  const scanner = new Scanner(source);
  const typedNumber = scanner.value();
  const number = Math.round(typedNumber ?? IMMEDIATE_LINE);
  if (typedNumber !== undefined && number >= IMMEDIATE_LINE) {
    throw new AtariError(BAD_VALUE, `a line number must be below ${IMMEDIATE_LINE}`);
  }
  const start = scanner.position;
  const statements = parseStatements(scanner) ?? [errorStatement(source.slice(start), scanner.furthest - start)];
  if (HEADER_BYTES + statements.length + statements.flat().length > LONGEST_LINE) throw lineTooLong();
  const byteOf = (item: Item): number =>
    typeof item === 'number' ? item : Token.FIRST_VARIABLE + variables.numberOf(item);
  return storedLine(
    number,
    statements.map((statement) => statement.map(byteOf)),
  );
}

/**
 * `text` is ATASCII without its EOL. A line without a number is `IMMEDIATE_LINE`, a bare number gives only a header,
 * and a syntax error gives an ERROR- line. Throws error 14 for a line too long, and 3 for a number too high.
 */
export function tokeniseLine(text: Uint8Array, variables: VariableTable): Uint8Array {
  return tokeniseSource(sourceOf(text), variables);
}
