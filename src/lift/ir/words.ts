/** Sees one 16-bit operation in the two 8-bit ones that the 6502 needs for it. */

import { bitwiseOf, folded, lowByte, mask, minus, plus, shiftLeft, shiftRight, sumOf, termsOf } from './arithmetic.js';
import { constant, constantIn, type Expression, operandOf } from './expression.js';
import { BYTE, liesIn } from './ranges.js';

function unmasked(node: Expression): Expression {
  return operandOf(node, '&', 0xff) ?? node;
}

/** The word whose halves these are. */
function wordSplitInto(low: Expression, high: Expression): Expression | undefined {
  const whole = operandOf(unmasked(high), '>>', 8);
  return whole && lowByte(whole) === low ? mask(whole, 0xffff) : undefined;
}

export function areNeighbours(low: Expression, high: Expression): boolean {
  const [first, second] = [low, high].map((node) => (node.kind === 'variable' ? node.source : undefined));
  return first?.bytes === 1 && second?.bytes === 1 && plus(first.operands[0], 1) === second.operands[0];
}

export function belongTogether(low: Expression, high: Expression): boolean {
  return areNeighbours(low, high) || wordSplitInto(low, high) !== undefined;
}

/** The low bytes' sum, if the condition is its carry. */
function sumCarrying(condition: Expression): Expression | undefined {
  const wrapped = operandOf(condition, '===', 0);
  const sum = wrapped ? operandOf(wrapped, '&', 0xff) : operandOf(condition, '>', 0xff);
  return sum && liesIn(sum.range, wrapped ? { least: 1, most: 0x100 } : { least: 0, most: 0x1ff }) ? sum : undefined;
}

/** The low bytes' difference, if the condition is its borrow. */
function differenceBorrowing({ kind, operands: [left, right] }: Expression): Expression | undefined {
  const isWithZero = constantIn(right) === 0 && left.range.least >= 0;
  let difference: Expression | undefined;
  if (kind === '<') difference = minus(left, right);
  else if (kind === '>' || (kind === '!==' && isWithZero)) difference = minus(right, left);
  else if (kind === '===' && isWithZero) difference = minus(left, 1);
  return difference && liesIn(difference.range, { least: -0x100, most: 0xff }) ? difference : undefined;
}

function pairUp(lows: readonly Expression[], highs: readonly Expression[]): Expression[] {
  const spare = [...highs];
  const take = (index: number): Expression | undefined => (index < 0 ? undefined : spare.splice(index, 1)[0]);
  const partners = lows.map((low) => take(spare.findIndex((high) => belongTogether(low, high))));
  const words = lows.map((low, index) => {
    const canPair = !low.isBoolean && liesIn(low.range, BYTE);
    const high = partners[index] ?? take(canPair ? spare.findIndex(({ range }) => liesIn(range, BYTE)) : -1);
    return high ? joinHalves(low, high) : low;
  });
  return [...words, ...spare.map((high) => shiftLeft(high, 8))];
}

export interface WideSum {
  readonly low: Expression;
  /** Not masked, so that its carry can be seen. */
  readonly whole: Expression;
}

/** If a sum takes in the carry or borrow of another, they are the high and low parts of a wider one. */
export function widen(highSum: Expression): WideSum | undefined {
  const high = termsOf(highSum);
  for (const [terms, lowSumOf] of [
    [high.added, sumCarrying],
    [high.subtracted, differenceBorrowing],
  ] as const) {
    const index = terms.findIndex((term) => lowSumOf(term));
    const lowSum = index < 0 ? undefined : lowSumOf(terms.splice(index, 1)[0]);
    if (!lowSum) continue;
    // ADC after ADC on the same byte is no 16-bit sum.
    if (high.added.includes(lowByte(lowSum))) return undefined;
    const low = termsOf(lowSum);
    const whole = sumOf({
      added: pairUp(low.added, high.added),
      subtracted: pairUp(low.subtracted, high.subtracted),
      offset: low.offset + high.offset * 0x100,
    });
    return { low: lowByte(lowSum), whole };
  }
  return undefined;
}

/** `x | y` as both, and anything else as itself and 0. */
function eitherPart(node: Expression): readonly Expression[] {
  return node.kind === '|' ? node.operands : [node, constant(0)];
}

/** Whether the condition is that this bit of the byte is set. */
export type BitTest = (byte: Expression, bit: number) => Expression;

function shiftedLeft(low: Expression, high: Expression, bitTest: BitTest): Expression | undefined {
  const [[lowShift, carryIn], [highShift, link]] = [low, high].map(eitherPart);
  const [oldLow, oldHigh] = [lowShift, highShift].map(halved);
  if (!oldLow || !oldHigh || link !== bitTest(oldLow, 0x80) || !liesIn(carryIn.range, BYTE)) return undefined;
  return bitwiseOf('|', mask(shiftLeft(joinHalves(oldLow, oldHigh, bitTest), 1), 0xffff), carryIn);
}

/** The byte that an ASL made this from. */
function halved(node: Expression): Expression | undefined {
  if (node.kind === 'constant') return node.value % 2 === 0 ? constant(node.value / 2) : undefined;
  const shift = unmasked(node);
  const by = shift.kind === '<<' ? constantIn(shift.operands[1]) : undefined;
  if (by === undefined) return undefined;
  return lowByte(by === 1 ? shift.operands[0] : shiftLeft(shift.operands[0], by - 1));
}

/** The byte that an LSR made this from. */
function doubled(node: Expression): Expression | undefined {
  const by = node.kind === '>>' ? constantIn(node.operands[1]) : undefined;
  const byte = by === undefined ? undefined : by === 1 ? node.operands[0] : shiftRight(node.operands[0], by - 1);
  return byte && liesIn(byte.range, BYTE) ? byte : undefined;
}

function shiftedRight(low: Expression, high: Expression, bitTest: BitTest): Expression | undefined {
  const [[lowShift, link], [highShift, carryIn]] = [low, high].map(eitherPart);
  const [oldLow, oldHigh] = [lowShift, highShift].map(doubled);
  if (!oldLow || !oldHigh || link !== shiftLeft(bitTest(oldHigh, 1), 7)) return undefined;
  const top = operandOf(carryIn, '<<', 7);
  return bitwiseOf(
    '|',
    shiftRight(joinHalves(oldLow, oldHigh, bitTest), 1),
    top ? folded('<<', top, 15) : shiftLeft(carryIn, 8),
  );
}

/** Shifts are seen only if there is a `bitTest` to know their carries by. */
export function joinHalves(low: Expression, high: Expression, bitTest?: BitTest): Expression {
  if (constantIn(high) === 0) return low;
  const sum = widen(unmasked(high));
  if (sum?.low === low) return mask(sum.whole, 0xffff);
  const shifted = bitTest && (shiftedLeft(low, high, bitTest) ?? shiftedRight(low, high, bitTest));
  return wordSplitInto(low, high) ?? shifted ?? folded('word', low, high);
}
