/** Builds comparisons and logic in their simplest form. This is where flags turn back into what was compared. */

import { expressionOf, folded, mask, minus, type Operand, STATUS_BITS, splitOffset, termsOf } from './arithmetic.js';
import {
  constant,
  constantIn,
  type Expression,
  hasEffect,
  isComparison,
  looksSame,
  operandOf,
  operation,
} from './expression.js';
import { COMPARISONS, type Comparator } from './operators.js';
import { BIT, BYTE, liesIn } from './ranges.js';
import { belongTogether, joinHalves, widen } from './words.js';

const OPPOSITES = { '===': '!==', '!==': '===', '<': '>=', '>=': '<', '>': '<=', '<=': '>' } as const;
/** A bit each for less, equal and greater. */
const ORDERS = { '<': 1, '===': 2, '<=': 3, '>': 4, '!==': 5, '>=': 6 } as const;
const MIRRORS = { '===': '===', '!==': '!==', '<': '>', '>': '<', '<=': '>=', '>=': '<=' } as const;

export function not(condition: Expression): Expression {
  const { kind, operands } = condition;
  if (isComparison(kind)) return operation(OPPOSITES[kind], operands[0], operands[1]);
  if (kind === '!') return operands[0];
  if (kind === '&&' || kind === '||') return operation(kind === '&&' ? '||' : '&&', ...operands.map(not));
  return folded('!', condition);
}

export function bitTest(byte: Expression, bit: number): Expression {
  return bit === 0x80 ? relation('>=', byte, 0x80) : relation('!==', mask(byte, bit), 0);
}

/** A simpler way to say that one bit of the node is set, if the node only moves that bit. */
function sourceOfBit(node: Expression, bit: number): Expression | undefined {
  const [inner, right] = node.operands;
  const by = constantIn(right);
  if (node.kind === 'status') return node.operands[Object.values(STATUS_BITS).indexOf(bit)];
  if (node.kind === '|' && liesIn(right.range, BIT) && bit > 1) return bitTest(inner, bit);
  if (by === undefined) return undefined;
  if (node.kind === '>>' && by !== 8) return relation('!==', mask(inner, bit << by), 0);
  if (node.kind === '<<') return relation('!==', mask(inner, bit >> by), 0);
  return undefined;
}

function isNonZero(node: Expression): Expression | undefined {
  if (node.isBoolean) return node;
  const [inner, right] = node.operands;
  const bits = node.kind === '&' ? constantIn(right) : undefined;
  if (bits === 0x80 && liesIn(inner.range, BYTE)) return relation('>=', inner, 0x80);
  if (bits !== undefined && (bits & (bits - 1)) === 0) return sourceOfBit(inner, bits);
  const difference = bits === 0xff ? inner : node;
  const areBytes = difference.operands.every(({ range }) => liesIn(range, BYTE));
  if ((difference.kind === '-' || difference.kind === '^') && areBytes) {
    return relation('!==', difference.operands[0], difference.operands[1]);
  }
  if (node.kind === '|' && belongTogether(inner, right)) return relation('!==', joinHalves(inner, right), 0);
  if (node.kind === '|' && belongTogether(right, inner)) return relation('!==', joinHalves(right, inner), 0);
  return undefined;
}

/** SBC, then EOR #$80 if it overflowed: the sign of the true difference. */
function signedComparison({ kind, operands: [condition, yes, no] }: Expression): Expression | undefined {
  if (kind !== '?:') return undefined;
  const [overflow, flipped, plain] = condition.kind === '!' ? [not(condition), no, yes] : [condition, yes, no];
  if (overflow.kind !== 'overflows' || operandOf(flipped, '^', 0x80) !== plain) return undefined;
  const [exact] = overflow.operands;
  const [signed, unsigned] = [termsOf(exact), termsOf(operandOf(plain, '&', 0xff) ?? plain)];
  const agrees = (side: 'added' | 'subtracted'): boolean =>
    signed[side].length === unsigned[side].length &&
    signed[side].every((term, index) =>
      [term, term.kind === 'signed' && term.operands[0]].includes(unsigned[side][index]),
    );
  const isSame = agrees('added') && agrees('subtracted') && (signed.offset - unsigned.offset) % 0x100 === 0;
  return isSame && liesIn(exact.range, { least: -0x100, most: 0xff }) ? relation('<', exact, 0) : undefined;
}

function isAtLeast(node: Expression, bound: number): Expression | undefined {
  const [base, offset] = splitOffset(node);
  if (bound === 1 && node.range.least === 0) return relation('!==', node, 0);
  const word = operandOf(node, '>>', 8);
  if (word && bound === 0x80) return relation('>=', word, 0x8000);
  if (bound === 0x80 && liesIn(node.range, BYTE)) {
    const inner = operandOf(node, '&', 0xff) ?? node;
    const shifted = inner.kind === '<<' || inner.kind === 'status' ? sourceOfBit(inner, 0x80) : undefined;
    return shifted ?? signedComparison(node);
  }
  if (bound !== 0) return undefined;
  const difference = widen(node)?.whole ?? node;
  if (difference !== node) return relation('>=', difference, 0);
  if (node.kind === '-' && !node.operands[1].isBoolean) return relation('>=', node.operands[0], node.operands[1]);
  if (base?.kind === '-' && offset === -1) return relation('>', base.operands[0], base.operands[1]);
  return base && offset < 0 ? relation('>=', base, -offset) : undefined;
}

function simplerThan(kind: Comparator, left: Expression, bound: number): Expression | undefined {
  if (kind === '!==' && bound === 0) return isNonZero(left);
  if (kind === '!==' && bound === 1 && left.isBoolean) return not(left);
  if (kind === '>=') return isAtLeast(left, bound);
  if (bound === 0 && left.range.least === 0 && kind === '>') return relation('!==', left, 0);
  const sum = kind === '>' && bound === 0xff ? widen(left) : undefined;
  return sum && relation('>', sum.whole, 0xffff);
}

export function relation(kind: Comparator, first: Operand, second: Operand): Expression {
  const [left, right] = [expressionOf(first), expressionOf(second)];
  if (kind === '===' || kind === '<' || kind === '<=') return not(relation(OPPOSITES[kind], left, right));
  const plain = folded(kind, left === right ? minus(left, right) : left, left === right ? 0 : right);
  if (plain.kind === 'constant') return plain;
  if (left.kind === 'constant') return relation(MIRRORS[kind], right, left);
  return (right.kind === 'constant' && simplerThan(kind, left, right.value)) || plain;
}

/** BEQ and then BCC after one CMP, and the like. */
function joinedComparisons(kind: '&&' | '||', left: Expression, right: Expression): Expression | undefined {
  if (!isComparison(left.kind) || !isComparison(right.kind) || hasEffect(left)) return undefined;
  if (!left.operands.every((operand, index) => looksSame(operand, right.operands[index]))) return undefined;
  const [first, second] = [ORDERS[left.kind], ORDERS[right.kind]];
  const joined = COMPARISONS.find((each) => ORDERS[each] === (kind === '&&' ? first & second : first | second));
  return joined && operation(joined, ...left.operands);
}

/** The right side is computed only if it is needed, as in JavaScript. */
export function logical(kind: '&&' | '||', left: Expression, right: Expression): Expression {
  const neutral = kind === '&&' ? 1 : 0;
  if (left.kind === 'constant') return left.value === neutral ? right : left;
  if (constantIn(right) === neutral || left === right) return left;
  if (right.kind === 'constant' && !hasEffect(left)) return right;
  return joinedComparisons(kind, left, right) ?? operation(kind, left, right);
}

export function select(condition: Expression, yes: Expression, no: Expression): Expression {
  if (condition.kind === 'constant') return condition.value ? yes : no;
  if (yes === no) return yes;
  const isCondition = (node: Expression): boolean => node.isBoolean || node === constant(0) || node === constant(1);
  if (!isCondition(yes) || !isCondition(no)) return operation('?:', condition, yes, no);
  const [first, second] = [yes, no].map((flag) => operandOf(flag, '>=', 0x80));
  const signed = first && second && signedComparison(operation('?:', condition, first, second));
  if (signed) return signed;
  if (yes.kind === 'constant') return yes.value ? logical('||', condition, no) : logical('&&', not(condition), no);
  if (no.kind === 'constant') return no.value ? logical('||', not(condition), yes) : logical('&&', condition, yes);
  return operation('?:', condition, yes, no);
}
