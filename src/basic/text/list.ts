/** Prints tokenised lines as Atari BASIC's LIST does, blanks included. */

import { EOL, INVERSE, SPACE } from '../../firmware/atascii.js';
import { formatFloat, readFloat } from '../../firmware/float/index.js';
import { type Program, STATEMENT_NAMES, Token } from '../tokens.js';
import { escaped } from './escapes.js';
import { variableNames } from './names.js';
import { bytesOf, joinBytes, literal, sourceOf } from './source.js';
import {
  ERROR_STATEMENT,
  HEADER_BYTES,
  HEX_NUMBER,
  isErrorLine,
  itemsOf,
  keepsText,
  LENGTH_AT,
  lineNumberOf,
  linesOf,
  statementsOf,
  textOf,
} from './stored-line.js';
import { ERROR_PREFIX, isWord, SPELLINGS } from './symbols.js';

export interface ListedLine {
  readonly line: number;
  /** The whole line in the text form, safe to print. */
  readonly text: string;
}

function marked(bytes: Uint8Array, pattern: RegExp): string {
  return sourceOf(bytes).replace(pattern, (character) => literal(character.charCodeAt(0)));
}

function itemSource(item: Uint8Array, names: readonly string[]): string {
  const [token] = item;
  if (token >= Token.FIRST_VARIABLE) return names[token - Token.FIRST_VARIABLE] ?? '?';
  if (token === Token.NUMBER || token === HEX_NUMBER) return formatFloat(readFloat(item, 1));
  if (token === Token.STRING) return `"${marked(item.subarray(2), /"/g)}"`;
  const spelling = SPELLINGS.get(token) ?? '?';
  return token < Token.FIRST_FUNCTION && isWord(spelling) ? ` ${spelling} ` : spelling;
}

function statementSource(statement: Uint8Array, names: readonly string[]): string {
  const [token] = statement;
  const name = STATEMENT_NAMES[token] ?? '?';
  const keyword = token === ERROR_STATEMENT ? ERROR_PREFIX : name && `${name} `;
  // The tokeniser skips a leading blank, and editors trim a trailing one.
  if (keepsText(token)) return keyword + marked(textOf(statement), /^ | $/g);
  return keyword + [...itemsOf(statement)].map((item) => itemSource(item, names)).join('');
}

function lineSource(line: Uint8Array, names: readonly string[]): string {
  const statements = [...statementsOf(line)].map((statement) => statementSource(statement, names));
  return `${lineNumberOf(line)} ${statements.join('')}`;
}

/** The line that is stored at `at`, without an EOL. */
export function listLine(bytes: Uint8Array, at: number, names: readonly string[]): Uint8Array {
  return bytesOf(lineSource(bytes.subarray(at, at + Math.max(HEADER_BYTES, bytes[at + LENGTH_AT])), names));
}

export function listedLines(program: Program): ListedLine[] {
  const names = variableNames(program);
  return [...linesOf(program.statementTable)].map((line) => ({
    line: lineNumberOf(line),
    text: escaped(lineSource(line, names)),
  }));
}

export function listProgram(program: Program, form: 'atascii' | 'text'): Uint8Array {
  if (form === 'text') {
    const lines = listedLines(program).map(({ text }) => `${text}\n`);
    return new TextEncoder().encode(lines.join(''));
  }
  const names = variableNames(program);
  return joinBytes([...linesOf(program.statementTable)].flatMap((line) => [listLine(line, 0, names), [EOL]]));
}

/** The ERROR- lines, each of which stops the program with error 17 if it is reached. `text` is what was typed. */
export function syntaxErrors(program: Program): ListedLine[] {
  return [...linesOf(program.statementTable)].filter(isErrorLine).map((line) => {
    const typed = textOf(line.subarray(HEADER_BYTES + 1)).map((byte) => byte & ~INVERSE);
    return { line: lineNumberOf(line), text: escaped(sourceOf(typed.at(-1) === SPACE ? typed.slice(0, -1) : typed)) };
  });
}
