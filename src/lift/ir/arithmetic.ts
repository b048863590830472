/** Builds sums, masks and shifts in their simplest form. Constants end up on the right, and outermost. */

import { constant, constantIn, type Expression, operandOf, operation } from './expression.js';
import type { Operator } from './operators.js';
import { isLowMask, liesIn, onlyValue } from './ranges.js';

export type Operand = Expression | number;

/** P's bits, in the order of the operands of `status`. */
export const STATUS_BITS = { negative: 0x80, overflow: 0x40, decimal: 0x08, irqMask: 0x04, zero: 0x02, carry: 0x01 };

export function expressionOf(operand: Operand): Expression {
  return typeof operand === 'number' ? constant(operand) : operand;
}

/** The operation, or a constant if it can have only one value. */
export function folded(kind: Operator, ...operands: Operand[]): Expression {
  const node = operation(kind, ...operands.map(expressionOf));
  const value = onlyValue(node.range);
  return value === undefined ? node : constant(value);
}

/** `x + 3` as `x` and 3. A constant has no base. */
export function splitOffset(node: Expression): [base: Expression | undefined, offset: number] {
  if (node.kind === 'constant') return [undefined, node.value];
  const offset = node.kind === '+' ? constantIn(node.operands[1]) : undefined;
  return offset === undefined ? [node, 0] : [node.operands[0], offset];
}

function withOffset(base: Expression | undefined, offset: number): Expression {
  if (!base) return constant(offset);
  if (offset === 0) return base;
  const minuend = base.kind === '-' ? constantIn(base.operands[0]) : undefined;
  return minuend === undefined ? folded('+', base, offset) : folded('-', minuend + offset, base.operands[1]);
}

export function plus(left: Operand, right: Operand): Expression {
  const [first, firstOffset] = splitOffset(expressionOf(left));
  const [second, secondOffset] = splitOffset(expressionOf(right));
  return withOffset(first && second ? folded('+', first, second) : (first ?? second), firstOffset + secondOffset);
}

export function minus(left: Operand, right: Operand): Expression {
  const [first, firstOffset] = splitOffset(expressionOf(left));
  const [second, secondOffset] = splitOffset(expressionOf(right));
  const offset = firstOffset - secondOffset;
  if (first === second) return constant(offset);
  return withOffset(second ? folded('-', first ?? 0, second) : first, offset);
}

export function mask(node: Expression, bits: number): Expression {
  if (isLowMask(bits) && liesIn(node.range, { least: 0, most: bits })) return node;
  const [inner, right] = node.operands;
  const innerBits = constantIn(right);
  if (node.kind === '&' && innerBits !== undefined) return mask(inner, bits & innerBits);
  // A run of INYs is one sum.
  const counted =
    node.kind === '+' && innerBits !== undefined && bits === 0xff ? operandOf(inner, '&', 0xff) : undefined;
  if (counted && splitOffset(counted)[1] !== 0) return mask(plus(counted, right), bits);
  if (node.kind === 'word' && bits <= 0xff) return mask(inner, bits);
  if (node.kind === '<<' && innerBits !== undefined) {
    // A run of ASLs is one shift.
    const earlier = operandOf(inner, '&', bits);
    if (isLowMask(bits) && earlier?.kind === '<<') return mask(shiftLeft(earlier, innerBits), bits);
  }
  return bits === 0 ? constant(0) : folded('&', node, bits);
}

export function lowByte(node: Expression): Expression {
  return mask(node, 0xff);
}

export function bitwiseOf(kind: '&' | '|' | '^', first: Operand, second: Operand): Expression {
  const [left, right] = [expressionOf(first), expressionOf(second)];
  if (left.kind === 'constant' && right.kind !== 'constant') return bitwiseOf(kind, right, left);
  if (left === right) return kind === '^' ? constant(0) : left;
  if (right.kind !== 'constant') return folded(kind, left, right);
  if (kind === '&') return mask(left, right.value);
  if (right.value === 0) return left;
  const earlier = left.kind === kind ? constantIn(left.operands[1]) : undefined;
  if (earlier === undefined) return folded(kind, left, right);
  return bitwiseOf(kind, left.operands[0], kind === '|' ? earlier | right.value : earlier ^ right.value);
}

export function shiftLeft(node: Expression, by: number): Expression {
  const earlier = node.kind === '<<' ? constantIn(node.operands[1]) : undefined;
  return earlier === undefined || earlier + by > 8
    ? folded('<<', node, by)
    : folded('<<', node.operands[0], earlier + by);
}

export function shiftRight(node: Expression, by: number): Expression {
  if (node.kind === 'word' && by === 8) return node.operands[1];
  const earlier = node.kind === '>>' ? constantIn(node.operands[1]) : undefined;
  // A high byte stays in sight, so that it can be joined to its low byte again.
  return earlier === undefined || earlier === 8 ? folded('>>', node, by) : folded('>>', node.operands[0], earlier + by);
}

export interface Terms {
  readonly added: Expression[];
  readonly subtracted: Expression[];
  offset: number;
}

export function termsOf(node: Expression, sign = 1, terms: Terms = { added: [], subtracted: [], offset: 0 }): Terms {
  if (node.kind === 'constant') terms.offset += sign * node.value;
  else if (node.kind === '+' || node.kind === '-') {
    termsOf(node.operands[0], sign, terms);
    termsOf(node.operands[1], node.kind === '+' ? sign : -sign, terms);
  } else (sign > 0 ? terms.added : terms.subtracted).push(node);
  return terms;
}

export function sumOf({ added, subtracted, offset }: Terms): Expression {
  return plus(subtracted.reduce(minus, added.reduce(plus, constant(0))), offset);
}
