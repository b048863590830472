/** The layout of a tokenised line: its number, its length, then statements that each begin with the next one's offset. */

import { readWord } from '../../cpu/words.js';
import { EOL } from '../../firmware/atascii.js';
import { FLOAT_BYTES } from '../../firmware/float/index.js';
import { statementToken, Token } from '../tokens.js';

export const LENGTH_AT: number = 2;
export const HEADER_BYTES: number = 3;
export const LONGEST_LINE: number = 255;
export const ERROR_STATEMENT: number = statementToken('ERROR-');
/** Later BASICs mark a constant that was typed in hexadecimal. Its six bytes are an ordinary float. */
export const HEX_NUMBER: number = 0x0d;

const TEXT_STATEMENTS = [statementToken('REM'), statementToken('DATA'), ERROR_STATEMENT];

/** Whether a statement holds the rest of its line as text. */
export function keepsText(statement: number): boolean {
  return TEXT_STATEMENTS.includes(statement);
}

export function* linesOf(statementTable: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; statementTable[at + LENGTH_AT] >= HEADER_BYTES; at += statementTable[at + LENGTH_AT]) {
    yield statementTable.subarray(at, at + statementTable[at + LENGTH_AT]);
  }
}

export function lineNumberOf(line: Uint8Array): number {
  return readWord(line, 0);
}

/** Each statement from its token on. Stops at an offset that does not lead forward within the line. */
export function* statementsOf(line: Uint8Array): Generator<Uint8Array> {
  for (let at = HEADER_BYTES; line[at] > at + 1 && line[at] <= line.length; at = line[at]) {
    yield line.subarray(at + 1, line[at]);
  }
}

/** Each token after the statement's own, with the bytes that belong to it. Stops at one that is cut short. */
export function* itemsOf(statement: Uint8Array): Generator<Uint8Array> {
  for (let at = 1; at < statement.length; ) {
    const token = statement[at];
    let end = at + 1;
    if (token === Token.NUMBER || token === HEX_NUMBER) end += FLOAT_BYTES;
    else if (token === Token.STRING) end += 1 + (statement[at + 1] ?? 0);
    if (end > statement.length) return;
    yield statement.subarray(at, end);
    at = end;
  }
}

/** The text of a REM, DATA or ERROR- statement. */
export function textOf(statement: Uint8Array): Uint8Array {
  return statement.subarray(1, statement.at(-1) === EOL ? -1 : undefined);
}

export function isErrorLine(line: Uint8Array): boolean {
  return line[HEADER_BYTES + 1] === ERROR_STATEMENT;
}

export function storedLine(number: number, statements: readonly (readonly number[])[]): Uint8Array {
  const bytes = [number, number >> 8, 0];
  for (const statement of statements) bytes.push(bytes.length + 1 + statement.length, ...statement);
  bytes[LENGTH_AT] = bytes.length;
  return Uint8Array.from(bytes);
}
