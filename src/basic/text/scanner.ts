/** Reads the words, names and constants of one line, collects their tokens, and can go back to try another reading. */

import { EOL } from '../../firmware/atascii.js';
import { AtariError } from '../../firmware/errors.js';
import { FLOAT_BYTES, parseFloatAt, writeFloat } from '../../firmware/float/index.js';
import { STATEMENT_NAMES, type StatementName, statementToken, Token } from '../tokens.js';
import { bytesOf } from './source.js';
import { LONGEST_LINE } from './stored-line.js';
import { RESERVED_WORDS, SPELLINGS } from './symbols.js';

/** A byte, or the name of a variable that has no number yet. */
export type Item = number | string;
export type Rule = (scanner: Scanner) => boolean;
export type VariableKind = '' | '(' | '$';

const LINE_TOO_LONG = 14;
const KEYWORDS = STATEMENT_NAMES.slice(0, statementToken(''));
const NAME = /[A-Z][A-Z0-9]*(?:(\$)| *(\())?/y;

export function lineTooLong(): AtariError {
  return new AtariError(LINE_TOO_LONG, `the line takes more than ${LONGEST_LINE} bytes once it is tokenised`);
}

export class Scanner {
  readonly #source: string;
  /** In upper case with plain blanks: everything but strings, REM and DATA is read from this. */
  readonly #folded: string;
  readonly #codes: Uint16Array;
  readonly #readings = new Map<number, { end: number; items: Item[] } | undefined>();
  #items: Item[] = [];
  #at = 0;
  #furthest = 0;
  #depth = 0;

  constructor(source: string) {
    this.#source = source;
    this.#folded = source.replace(/[a-z]+/g, (word) => word.toUpperCase()).replace(/[\t\xa0]/g, ' ');
    this.#codes = Uint16Array.from(this.#folded, (character) => character.charCodeAt(0));
  }

  /** Where the next thing starts, past any blanks. */
  get position(): number {
    while (this.#folded[this.#at] === ' ') this.#at++;
    this.#furthest = Math.max(this.#furthest, this.#at);
    return this.#at;
  }

  /** The furthest that any reading came, which is where a syntax error is marked. */
  get furthest(): number {
    return this.#furthest;
  }

  get isAtEnd(): boolean {
    return this.position === this.#source.length;
  }

  /** Hands over the tokens collected so far. */
  take(): Item[] {
    const items = this.#items;
    this.#items = [];
    return items;
  }

  /** A rule that fails leaves no trace. */
  attempt(rule: Rule): boolean {
    const [at, count] = [this.#at, this.#items.length];
    if (rule(this)) return true;
    this.#at = at;
    this.#items.length = count;
    return false;
  }

  /** Memoises the one rule that nests, so that backtracking never takes exponential time. */
  nested(rule: Rule): boolean {
    const [at, count] = [this.position, this.#items.length];
    if (!this.#readings.has(at)) {
      if (++this.#depth > LONGEST_LINE) throw lineTooLong();
      this.#readings.set(at, this.attempt(rule) ? { end: this.#at, items: this.#items.splice(count) } : undefined);
      this.#depth--;
    }
    const reading = this.#readings.get(at);
    if (!reading) return false;
    if (reading.items.length > LONGEST_LINE) throw lineTooLong();
    return this.#accept(reading.end, ...reading.items);
  }

  /** The first keyword that the text begins with or abbreviates. Anything else is an assignment. */
  keyword(): StatementName {
    const at = this.position;
    for (const name of KEYWORDS) {
      let length = 0;
      while (length < name.length && name[length] === this.#folded[at + length]) length++;
      if (length < name.length && this.#folded[at + length++] !== '.') continue;
      this.#accept(at + Math.min(length, name.length), statementToken(name));
      return name;
    }
    this.#accept(at, statementToken(''));
    return '';
  }

  symbol(token: number): boolean {
    const spelling = SPELLINGS.get(token) ?? '';
    if (token === Token.END_OF_LINE && !this.isAtEnd) return false;
    return this.#folded.startsWith(spelling, this.position) && this.#accept(this.#at + spelling.length, token);
  }

  /** A name takes all the letters and digits that follow, keywords among them. */
  variable(kind: VariableKind): boolean {
    const at = this.position;
    NAME.lastIndex = at;
    const match = NAME.exec(this.#folded);
    if (!match || (match[1] ?? match[2] ?? '') !== kind) return false;
    const word = RESERVED_WORDS.find((reserved) => match[0].startsWith(reserved));
    if (word !== undefined && this.#folded[at + word.length] < '0') return false;
    return this.#accept(at + match[0].length, match[0].replaceAll(' ', ''));
  }

  /** Reads a number without a sign, and collects nothing. */
  value(): number | undefined {
    if (!/[\d.]/.test(this.#folded[this.position] ?? '')) return undefined;
    const number = parseFloatAt(this.#codes, this.#at);
    if (number) this.#at = number.end;
    return number?.value;
  }

  number(): boolean {
    const value = this.value();
    if (value === undefined) return false;
    const bytes = new Uint8Array(FLOAT_BYTES);
    writeFloat(bytes, 0, value);
    return this.#accept(this.#at, Token.NUMBER, ...bytes);
  }

  /** The end of the line closes a string too. */
  string(): boolean {
    if (this.#source[this.position] !== '"') return false;
    const close = this.#source.indexOf('"', this.#at + 1);
    const text = this.#bytesBetween(this.#at + 1, close < 0 ? undefined : close);
    return this.#accept(close < 0 ? this.#source.length : close + 1, Token.STRING, text.length, ...text);
  }

  /** Skips plain blanks only, as an inverse one is part of the text. */
  restOfLine(): boolean {
    while (this.#source[this.#at] === ' ' || this.#source[this.#at] === '\t') this.#at++;
    return this.#accept(this.#source.length, ...this.#bytesBetween(this.#at), EOL);
  }

  #bytesBetween(start: number, end?: number): Uint8Array {
    const text = this.#source.slice(start, end);
    if (text.length > LONGEST_LINE) throw lineTooLong();
    return bytesOf(text);
  }

  #accept(end: number, ...items: Item[]): boolean {
    this.#at = end;
    this.#items.push(...items);
    return true;
  }
}
