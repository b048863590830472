/** Makes an expression again from other operands. */

import { bitwiseOf, folded, minus, plus, shiftLeft, shiftRight } from './arithmetic.js';
import { bitTest, logical, not, relation, select } from './conditions.js';
import { type Expression, isComparison, isOperation, operation, withOperands } from './expression.js';
import type { Operator } from './operators.js';
import { joinHalves } from './words.js';

export type Rewrite = (node: Expression) => Expression;

export function wordOf(low: Expression, high: Expression): Expression {
  return joinHalves(low, high, bitTest);
}

/** The simplest expression with this meaning. */
export function operate(kind: Operator, ...operands: Expression[]): Expression {
  const [first, second, third] = operands;
  if (isComparison(kind)) return relation(kind, first, second);
  switch (kind) {
    case '+':
      return plus(first, second);
    case '-':
      return minus(first, second);
    case '&':
    case '|':
    case '^':
      return bitwiseOf(kind, first, second);
    case '<<':
      return shiftLeft(first, second.range.least);
    case '>>':
      return shiftRight(first, second.range.least);
    case '&&':
    case '||':
      return logical(kind, first, second);
    case '!':
      return not(first);
    case '?:':
      return select(first, second, third);
    case 'word':
      return wordOf(first, second);
    case 'signed':
      return first.range.most < 0x80 ? first : folded(kind, first);
    default:
      return folded(kind, ...operands);
  }
}

export function rebuilt(node: Expression, operands: readonly Expression[], build = operate): Expression {
  if (isOperation(node)) return build(node.kind, ...operands);
  return node.kind === 'load' || node.kind === 'invocation' ? withOperands(node, operands) : node;
}

/** Gives a rewrite that visits each node once. */
export function memoised(rewrite: (node: Expression, again: Rewrite) => Expression): Rewrite {
  const done = new Map<Expression, Expression>();
  const again: Rewrite = (node) => {
    const result = done.get(node) ?? rewrite(node, again);
    done.set(node, result);
    return result;
  };
  return again;
}

/** Replaces nodes, in the replacements too, and simplifies. */
export function substitution(replacements: ReadonlyMap<Expression, Expression>): Rewrite {
  return memoised((node, again) => {
    const replacement = replacements.get(node);
    return replacement ? again(replacement) : rebuilt(node, node.operands.map(again));
  });
}

/** The same node over rewritten operands, not simplified. */
export function operationOver(node: Expression, rewrite: Rewrite): Expression {
  return rebuilt(node, node.operands.map(rewrite), operation);
}

/** Replaces nodes, and leaves all else as it stands. */
export function replacing(replacementOf: (node: Expression) => Expression | undefined): Rewrite {
  return memoised((node, again) => replacementOf(node) ?? operationOver(node, again));
}
