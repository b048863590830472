/** Atari BASIC's functions. */

import {
  arctangent,
  cosine,
  divide,
  exp,
  log,
  log10,
  parseFloatAt,
  sine,
  squareRoot,
  writeFloatText,
} from '../../firmware/float/index.js';
import { MEMTOP, PADDL0, PTRIG0, STICK0, STRIG0 } from '../../firmware/locations.js';
import { RANDOM } from '../../machine/registers.js';
import { FUNCTION_NAMES, type FunctionName, functionToken, Token } from '../tokens.js';
import type { Context } from './context.js';
import { Fault, fail } from './errors.js';
import { CHARACTER_BUFFER, RADFLG, TOPSTK } from './pointers.js';
import { CYCLES } from './timing.js';
import type { Text } from './variables.js';

/** Each evaluates the expression that comes next. The evaluator hands them in, as it and the functions call each other. */
export interface ArgumentReader {
  word(context: Context): number;
  number(context: Context): number;
  text(context: Context): Text;
}

/** Reads its arguments and gives its value. The caller reads the brackets. */
type NumberFunction = (context: Context, read: ArgumentReader) => number;

const RANDOM_WORDS = 65536;
/** An Atari keeps USR's address and arguments in a buffer of 256 bytes, at nine bytes each. */
const MOST_ARGUMENTS = 27;

function series(compute: (value: number, inDegrees: boolean) => number): NumberFunction {
  return (context, read) => {
    context.cycles += CYCLES.series;
    return compute(read.number(context), context.memory[RADFLG] !== 0);
  };
}

/** A suspended statement must see the same byte when it is run again. */
function peek({ journal, os }: Context, address: number): number {
  return journal.isReplaying ? journal.replay() : journal.record(os.peek(address));
}

function controller(firstLocation: number): NumberFunction {
  return (context, read) => {
    const index = read.word(context);
    return index > 0xff ? fail(Fault.VALUE) : peek(context, PADDL0 + ((firstLocation - PADDL0 + index) & 0xff));
  };
}

function usr(context: Context, read: ArgumentReader): number {
  const address = read.word(context);
  const args: number[] = [];
  while (context.acceptComma()) args.push(read.word(context));
  if (args.length > MOST_ARGUMENTS) fail(Fault.ARGUMENT_STACK);
  return context.journal.value(() => context.os.usr({ line: context.lineNumber, address, args }));
}

function random(context: Context, read: ArgumentReader): number {
  read.number(context);
  context.cycles += CYCLES.quotient;
  const { os, journal } = context;
  // RANDOM follows the clock, so a little time passes between its two bytes.
  const draw = (): number => {
    os.pass(11);
    return os.atari.peek(RANDOM);
  };
  return divide(
    journal.value(() => draw() * 256 + draw()),
    RANDOM_WORDS,
  );
}

function value(context: Context, read: ArgumentReader): number {
  context.cycles += CYCLES.numberText;
  return parseFloatAt(context.bytesOf(read.text(context)), 0)?.value ?? fail(Fault.NOT_A_NUMBER);
}

const FUNCTIONS: Readonly<Record<Exclude<FunctionName, 'STR$' | 'CHR$'>, NumberFunction>> = {
  USR: usr,
  // An empty string gives whatever byte lies where its first would be.
  ASC: (context, read) => context.memory[read.text(context).address],
  VAL: value,
  LEN: (context, read) => read.text(context).length,
  ADR: (context, read) => read.text(context).address,
  ATN: series(arctangent),
  COS: series(cosine),
  PEEK: (context, read) => peek(context, read.word(context)),
  SIN: series(sine),
  RND: random,
  FRE: (context, read) => {
    read.number(context);
    return (context.area.pointer(MEMTOP) - context.area.pointer(TOPSTK)) & 0xffff;
  },
  EXP: series(exp),
  LOG: series(log),
  CLOG: series(log10),
  SQR: series(squareRoot),
  SGN: (context, read) => Math.sign(read.number(context)),
  ABS: (context, read) => Math.abs(read.number(context)),
  INT: (context, read) => Math.floor(read.number(context)),
  PADDLE: controller(PADDL0),
  STICK: controller(STICK0),
  PTRIG: controller(PTRIG0),
  STRIG: controller(STRIG0),
};

const BY_TOKEN: readonly (NumberFunction | undefined)[] = FUNCTION_NAMES.map((name) =>
  name === 'STR$' || name === 'CHR$' ? undefined : FUNCTIONS[name],
);
const STR: number = functionToken('STR$');
const CHR: number = functionToken('CHR$');

export function callFunction(context: Context, token: number, read: ArgumentReader): number {
  const compute = BY_TOKEN[token - Token.FIRST_FUNCTION] ?? fail(Fault.GARBAGE);
  context.expect(Token.OPEN_FUNCTION);
  const result = compute(context, read);
  context.expect(Token.CLOSE);
  return result;
}

/** STR$ and CHR$ each have one buffer, which is why the manual allows only one STR$ or CHR$ in a comparison. */
export function callTextFunction(context: Context, token: number, read: ArgumentReader): Text {
  if (token !== STR && token !== CHR) fail(Fault.GARBAGE);
  context.expect(Token.OPEN_FUNCTION);
  const result = token === STR ? numberText(context, read.number(context)) : character(context, read.word(context));
  context.expect(Token.CLOSE);
  return result;
}

export function numberText(context: Context, value: number): Text {
  context.cycles += CYCLES.numberText;
  return writeFloatText(context.memory, value);
}

function character({ memory }: Context, code: number): Text {
  memory[CHARACTER_BUFFER] = code;
  return { address: CHARACTER_BUFFER, length: 1 };
}
