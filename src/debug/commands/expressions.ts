/** Numbers, places and conditions. An expression is read once, and can then be worked out again and again. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import { readFloat } from '../../firmware/float/index.js';
import { InputError } from '../../input/errors.js';
import { quoted } from '../../input/text.js';
import type { Span } from '../../parity/spans.js';
import { programIn } from '../basic/program-memory.js';
import type { Debugger } from '../debugger.js';
import { beamOf } from '../views/stop-text.js';
import { hintFor, type Words } from './words.js';

export type Evaluate = () => number;

export const CPU_REGISTERS = ['a', 'x', 'y', 's', 'p', 'pc'] as const;

type Binary = (left: number, right: number) => number | boolean;

/** The loosest first. */
const LEVELS: readonly Readonly<Record<string, Binary>>[] = [
  { '||': (left, right) => left !== 0 || right !== 0, or: (left, right) => left !== 0 || right !== 0 },
  { '&&': (left, right) => left !== 0 && right !== 0, and: (left, right) => left !== 0 && right !== 0 },
  {
    '==': (left, right) => left === right,
    '=': (left, right) => left === right,
    '!=': (left, right) => left !== right,
    '<>': (left, right) => left !== right,
    '<': (left, right) => left < right,
    '<=': (left, right) => left <= right,
    '>': (left, right) => left > right,
    '>=': (left, right) => left >= right,
  },
  { '|': (left, right) => left | right, '^': (left, right) => left ^ right, '&': (left, right) => left & right },
  { '<<': (left, right) => left << right, '>>': (left, right) => left >> right },
  { '+': (left, right) => left + right, '-': (left, right) => left - right },
  { '*': (left, right) => left * right, '/': (left, right) => left / right, '%': (left, right) => left % right },
];
const [SUMS, DEEPEST] = [5, 32];
const READERS: Readonly<Record<string, number>> = { peek: 1, db: 1, dpeek: 2, dw: 2 };

export class ExpressionReader {
  readonly #session: Debugger;
  readonly #words: Words;
  #depth = 0;

  constructor(session: Debugger, words: Words) {
    this.#session = session;
    this.#words = words;
  }

  expression(level = 0): Evaluate {
    if (level === LEVELS.length) return this.term();
    let left = this.expression(level + 1);
    const operators = Object.keys(LEVELS[level]);
    for (let word = this.#words.accept(...operators); word; word = this.#words.accept(...operators)) {
      const [operate, first, second] = [LEVELS[level][word], left, this.expression(level + 1)];
      left = () => Number(operate(first(), second()));
    }
    return left;
  }

  whole(what: string, least: number, most: number, evaluate: Evaluate = this.expression(SUMS)): number {
    const value = evaluate();
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InputError(`${what} must be a whole number from ${least} to ${most}, not ${value}`);
  }

  address(): number {
    return this.whole('an address', 0, MEMORY_SIZE - 1);
  }

  /** `FIRST-LAST`, `FIRST..LAST`, `FIRST,BYTES` or one place. Here a minus outside brackets is not a subtraction. */
  range(): Span {
    const end = (): number => {
      let value = this.term()();
      while (this.#words.accept('+')) value += this.term()();
      return this.whole('an address', 0, MEMORY_SIZE - 1, () => value);
    };
    const named = this.#session.symbols.find(this.#words.peek());
    const address = end();
    if (this.#words.accept(',')) return { address, bytes: this.whole('the number of bytes', 1, MEMORY_SIZE - address) };
    if (!this.#words.accept('-', '..')) return { address, bytes: named?.address === address ? named.bytes : 1 };
    const last = end();
    if (last < address) throw new InputError('a range must not end before it begins');
    return { address, bytes: last - address + 1 };
  }

  term(): Evaluate {
    if (++this.#depth > DEEPEST) throw new InputError(`an expression may be at most ${DEEPEST} brackets deep`);
    const evaluate = this.#term();
    this.#depth--;
    return evaluate;
  }

  /** After an array's name. */
  subscripts(): Evaluate[] {
    this.#words.expect('(');
    const all = [this.expression(), ...(this.#words.accept(',') ? [this.expression()] : [])];
    this.#words.expect(')');
    return all;
  }

  /** Whether the word is one of BASIC's variables here. A register goes first only if it is in small letters. */
  isVariable(word: string, suffix = ''): boolean {
    const { variables, symbols, statements, run } = this.#session;
    const isRegister = CPU_REGISTERS.some((name) => name === word.toLowerCase());
    if (isRegister && word === word.toLowerCase() && !suffix) return false;
    if (symbols.labels.some(({ name }) => name === word)) return false;
    if (variables.find(word + suffix)) return true;
    // A BASIC in ROM has no program until it has booted and loaded one.
    const isToCome = statements.hasBasic && !programIn(run.memory)?.statementTable.length;
    return isToCome && /^[A-Z][A-Z0-9]*\$?$/.test(word) && !isRegister && !symbols.find(word);
  }

  #term(): Evaluate {
    const words = this.#words;
    const sign = words.accept('-', '!', 'not', '*');
    if (sign) {
      const inner = this.term();
      if (sign === '*') return this.#reading(inner, 1);
      return sign === '-' ? () => -inner() : () => Number(inner() === 0);
    }
    const bracket = words.accept('(', '[');
    if (bracket) {
      const inner = this.expression();
      words.expect(bracket === '(' ? ')' : ']');
      return bracket === '(' ? inner : this.#reading(inner, 1);
    }
    if (!/^[\w@]|^\$./.test(words.peek())) throw words.surprise('a number or a name');
    const word = words.take();
    const number = Number(word.replace(/^\$/, '0x'));
    return Number.isNaN(number) ? this.#named(word) : () => number;
  }

  #reading(address: Evaluate, bytes: number): Evaluate {
    const { machine } = this.#session.run;
    const peek = (at: number): number => machine.peek(at & 0xffff);
    return bytes === 1 ? () => peek(address()) : () => peek(address()) | (peek(address() + 1) << 8);
  }

  #named(word: string): Evaluate {
    const { run, symbols, variables } = this.#session;
    const name = word.toLowerCase().replace(/^@/, '');
    const isCall = this.#words.peek() === '(';
    if (isCall && Object.hasOwn(READERS, name)) return this.#reading(this.term(), READERS[name]);
    if (this.isVariable(word, isCall ? '(' : ''))
      return this.#variable(isCall ? `${word}(` : word, isCall ? this.subscripts() : []);
    const register = CPU_REGISTERS.find((each) => each === name);
    if (register) return () => run.cpu[register];
    const clocks: Record<string, Evaluate> = {
      line: () => this.#session.line ?? -1,
      frame: () => beamOf(run.machine).frame,
      scanline: () => beamOf(run.machine).scanLine,
      cycle: () => run.cycles,
    };
    const symbol = word.startsWith('@') ? undefined : symbols.find(word);
    if (symbol) return () => symbol.address;
    if (Object.hasOwn(clocks, name)) return clocks[name];
    const known = [...variables.all.map((each) => each.name), ...Object.keys(clocks), ...symbols.names];
    const hint = /^[0-9a-f]{2,4}$/i.test(word) ? ` For hex, write $${word}.` : hintFor(word, known);
    throw new InputError(`there is no label, register or variable ${quoted(word)}.${hint}`);
  }

  #variable(name: string, subscripts: readonly Evaluate[]): Evaluate {
    const { variables, run } = this.#session;
    if (name.endsWith('$')) throw new InputError(`${name} is a string, not a number`);
    return () => {
      const variable = variables.find(name);
      if (!variable) throw new InputError(`BASIC has no variable ${name} at this point`);
      return readFloat(run.memory, variable.addressOf(subscripts.map((each) => each())));
    };
  }
}
