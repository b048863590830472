/** Evaluates expressions straight from the tokens in RAM, so a program that rewrites itself runs as rewritten. */

import {
  add,
  compare,
  divide,
  FLOAT_BYTES,
  firstByteOf,
  multiply,
  power,
  readFloat,
  subtract,
  toNineDigits,
  toWord,
  writeFloat,
} from '../../firmware/float/index.js';
import { RAM_END } from '../../firmware/locations.js';
import { functionToken, IMMEDIATE_LINE, Token, VariableBits } from '../tokens.js';
import type { Context } from './context.js';
import { Fault, fail } from './errors.js';
import { type ArgumentReader, callFunction, callTextFunction } from './functions.js';
import { CYCLES } from './timing.js';
import { type StringTarget, type Text, VALUE } from './variables.js';

/** A sign and NOT bind tighter than any of these, so -2^2 is 4, and NOT A=B is (NOT A)=B. */
const Precedence = { NONE: 0, OR: 1, AND: 2, COMPARISON: 3, SUM: 4, PRODUCT: 5, POWER: 6 } as const;

/** Each token's precedence, or 0 if it is not an operator between numbers. */
const PRECEDENCES = new Uint8Array(256).fill(Precedence.COMPARISON, Token.AT_MOST, Token.EQUAL + 1);
PRECEDENCES[Token.OR] = Precedence.OR;
PRECEDENCES[Token.AND] = Precedence.AND;
PRECEDENCES[Token.PLUS] = PRECEDENCES[Token.MINUS] = Precedence.SUM;
PRECEDENCES[Token.TIMES] = PRECEDENCES[Token.DIVIDE] = Precedence.PRODUCT;
PRECEDENCES[Token.POWER] = Precedence.POWER;

const LONGEST_LINE = 255;
const SCALAR = 0;
const STR: number = functionToken('STR$');
const CHR: number = functionToken('CHR$');
const ARGUMENT_READER: ArgumentReader = { word, number, text };

export function number(context: Context, outerPrecedence: number = Precedence.NONE): number {
  const first = operand(context);
  return PRECEDENCES[context.memory[context.at]] > outerPrecedence ? operateOn(context, first, outerPrecedence) : first;
}

/** Applies the operators that follow a first operand. */
function operateOn(context: Context, first: number, outerPrecedence: number): number {
  const { memory } = context;
  let value = first;
  for (let token = memory[context.at]; PRECEDENCES[token] > outerPrecedence; token = memory[context.at]) {
    context.at++;
    value = operate(context, token, value, number(context, PRECEDENCES[token]));
  }
  return value;
}

/** Rounded, from 0 to 65535. */
export function word(context: Context): number {
  context.cycles += CYCLES.toWord;
  return toWord(number(context));
}

/** BASIC checks for 15 bits first, so 40000 is error 7. */
export function byte(context: Context): number {
  const value = lineNumber(context);
  return value > 0xff ? fail(Fault.VALUE) : value;
}

export function lineNumber(context: Context): number {
  const value = word(context);
  return value >= IMMEDIATE_LINE ? fail(Fault.LINE_NUMBER) : value;
}

/** Reads a comma, then the next argument. */
export function afterComma<Value>(context: Context, read: (context: Context) => Value): Value {
  return context.acceptComma() ? read(context) : fail(Fault.GARBAGE);
}

/** Overwritten tokens could otherwise run on through memory, or nest until the host's stack ran out. */
function beginOperand(context: Context): void {
  if (context.at - context.line > LONGEST_LINE) fail(Fault.GARBAGE);
  context.cycles += CYCLES.operand;
}

function operand(context: Context): number {
  const { memory } = context;
  const token = memory[context.at];
  beginOperand(context);
  if (token === Token.NUMBER) {
    context.at += 1 + FLOAT_BYTES;
    return readFloat(memory, context.at - FLOAT_BYTES);
  }
  if (token >= Token.FIRST_VARIABLE) {
    const entry = context.variables.entryOf(token);
    if (memory[entry] === SCALAR && memory[context.at + 1] !== Token.OPEN_ARRAY) {
      context.at++;
      return readFloat(memory, entry + VALUE);
    }
  }
  return rarerOperand(context, token);
}

/** Kept apart so that `operand`, which reads constants and plain variables, is small enough to be inlined. */
function rarerOperand(context: Context, token: number): number {
  if (isText(context)) return compareWith(context, text(context));
  if (token >= Token.FIRST_VARIABLE) return readFloat(context.memory, numberTarget(context));
  context.at++;
  switch (token) {
    case Token.OPEN: {
      const value = number(context);
      context.expect(Token.CLOSE);
      return value;
    }
    case Token.NEGATIVE:
      return 0 - operand(context);
    case Token.POSITIVE:
      return operand(context);
    case Token.NOT:
      return operand(context) === 0 ? 1 : 0;
    default:
      return callFunction(context, token, ARGUMENT_READER);
  }
}

function operate(context: Context, operator: number, left: number, right: number): number {
  context.cycles += CYCLES.sum;
  switch (operator) {
    case Token.PLUS:
      return add(left, right);
    case Token.MINUS:
      return subtract(left, right);
    case Token.TIMES:
      context.cycles += CYCLES.product;
      return multiply(left, right);
    case Token.DIVIDE:
      context.cycles += CYCLES.quotient;
      return divide(left, right);
    case Token.POWER:
      context.cycles += CYCLES.power;
      return power(left, right);
    case Token.AND:
      // Revision C ANDs the exponents' bytes, so 1 AND 0.01 is 0.
      return (firstByteOf(left) & firstByteOf(right)) !== 0 ? 1 : 0;
    case Token.OR:
      return left !== 0 || right !== 0 ? 1 : 0;
    default:
      return holds(operator, compare(left, right)) ? 1 : 0;
  }
}

function holds(comparison: number, order: number): boolean {
  switch (comparison) {
    case Token.EQUAL:
      return order === 0;
    case Token.LESS:
      return order < 0;
    case Token.GREATER:
      return order > 0;
    case Token.UNEQUAL:
      return order !== 0;
    case Token.AT_MOST:
      return order <= 0;
    case Token.AT_LEAST:
      return order >= 0;
    default:
      return fail(Fault.GARBAGE);
  }
}

/** The address of a variable's or an array element's float. */
export function numberTarget(context: Context): number {
  const token = context.memory[context.at++];
  if (token < Token.FIRST_VARIABLE) fail(Fault.GARBAGE);
  const entry = context.variables.entryOf(token);
  if (!context.accept(Token.OPEN_ARRAY)) return entry + VALUE;
  context.cycles += CYCLES.subscript;
  const row = word(context);
  const column = context.acceptComma() ? word(context) : 0;
  context.expect(Token.CLOSE);
  return context.variables.element(entry, row, column);
}

export function storeNumber({ memory }: Context, address: number, value: number): void {
  if (address + FLOAT_BYTES <= RAM_END) writeFloat(memory, address, value);
}

/** Whether a string comes next. */
export function isText({ memory, at, variables }: Context): boolean {
  const token = memory[at];
  if (token >= Token.FIRST_VARIABLE) return (memory[variables.entryOf(token)] & VariableBits.STRING) !== 0;
  return token === Token.STRING || token === STR || token === CHR;
}

export function text(context: Context): Text {
  const { memory } = context;
  const token = memory[context.at];
  beginOperand(context);
  if (token === Token.STRING) {
    const constant = { address: context.at + 2, length: memory[context.at + 1] };
    context.at = constant.address + constant.length;
    return constant;
  }
  if (token < Token.FIRST_VARIABLE) return callTextFunction(context, memory[context.at++], ARGUMENT_READER);
  if (memory[context.at + 1] !== Token.OPEN_SUBSTRING)
    return context.variables.text(context.variables.entryOf(memory[context.at++]));
  const { entry, first, last } = textTarget(context);
  return context.variables.substring(entry, first, last);
}

export function textTarget(context: Context): StringTarget {
  const entry = context.variables.entryOf(context.memory[context.at++]);
  if (!context.accept(Token.OPEN_SUBSTRING)) return { entry, first: 1, last: undefined };
  const first = word(context);
  const last = context.acceptComma() ? word(context) : undefined;
  context.expect(Token.CLOSE);
  // Without a DIM the size is 0, and the positions are checked against it first.
  if ((context.memory[entry] & VariableBits.DIMENSIONED) === 0) fail(Fault.STRING_LENGTH);
  return { entry, first, last };
}

/** An item as PRINT shows it. Only what follows a string tells whether it begins a number. */
export function textOrNumber(context: Context): Text | number {
  if (!isText(context)) return toNineDigits(number(context));
  const left = text(context);
  const token = context.memory[context.at];
  if (token < Token.STRING_AT_MOST || token > Token.STRING_EQUAL) return left;
  return toNineDigits(operateOn(context, compareWith(context, left), Precedence.NONE));
}

function compareWith(context: Context, left: Text): number {
  const { memory } = context;
  const comparison = memory[context.at++] - Token.STRING_AT_MOST + Token.AT_MOST;
  const right = text(context);
  const shorter = Math.min(left.length, right.length);
  let same = 0;
  while (same < shorter && memory[left.address + same] === memory[right.address + same]) same++;
  context.cycles += same * CYCLES.stringByte;
  const order =
    same < shorter ? memory[left.address + same] - memory[right.address + same] : left.length - right.length;
  return holds(comparison, order) ? 1 : 0;
}
