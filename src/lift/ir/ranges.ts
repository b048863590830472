/** Interval arithmetic: the least and the most that an operation can give. It is exact where its operands are. */

import type { ValueRange } from '../../parity/routine/recorded-routine.js';
import type { Operator } from './operators.js';

export const BIT: ValueRange = { least: 0, most: 1 };
export const BYTE: ValueRange = { least: 0, most: 0xff };
export const WORD: ValueRange = { least: 0, most: 0xffff };
const ANY: ValueRange = { least: -(2 ** 31), most: 2 ** 31 - 1 };

export function exactly(value: number): ValueRange {
  return { least: value, most: value };
}

export function onlyValue({ least, most }: ValueRange): number | undefined {
  return least === most ? least : undefined;
}

export function liesIn(inner: ValueRange, outer: ValueRange): boolean {
  return inner.least >= outer.least && inner.most <= outer.most;
}

/** Ranges that do not meet belong to code that never runs, so either will do. */
export function intersection(first: ValueRange, second: ValueRange): ValueRange {
  const both = { least: Math.max(first.least, second.least), most: Math.min(first.most, second.most) };
  return both.least <= both.most ? both : first;
}

export function union(ranges: readonly ValueRange[]): ValueRange {
  return { least: Math.min(...ranges.map(({ least }) => least)), most: Math.max(...ranges.map(({ most }) => most)) };
}

/** 1, 3, 7 and so on. */
export function isLowMask(value: number): boolean {
  return value > 0 && (value & (value + 1)) === 0;
}

function truth(isAlways: boolean, isNever: boolean): ValueRange {
  return isAlways ? exactly(1) : isNever ? exactly(0) : BIT;
}

function opposite({ least, most }: ValueRange): ValueRange {
  return { least: 1 - most, most: 1 - least };
}

function equality(left: ValueRange, right: ValueRange): ValueRange {
  return truth(
    left.least === right.most && left.most === right.least,
    left.most < right.least || left.least > right.most,
  );
}

function lessThan(left: ValueRange, right: ValueRange): ValueRange {
  return truth(left.most < right.least, left.least >= right.most);
}

function conjunction(left: ValueRange, right: ValueRange): ValueRange {
  const mask = onlyValue(right) ?? 0;
  if (isLowMask(mask) && (left.least & ~mask) === (left.most & ~mask)) {
    return { least: left.least & mask, most: left.most & mask };
  }
  if (mask > 0 && left.least >= 0 && left.most < (mask & -mask)) return exactly(0);
  const bounds = [left, right].filter(({ least }) => least >= 0).map(({ most }) => most);
  return bounds.length > 0 ? { least: 0, most: Math.min(...bounds) } : ANY;
}

function mixture(left: ValueRange, right: ValueRange, least: number): ValueRange {
  if (left.least < 0 || right.least < 0) return ANY;
  const allBits = 2 ** (32 - Math.clz32(left.most | right.most)) - 1;
  return { least, most: Math.min(allBits, left.most + right.most) };
}

function bitwise(exact: (left: number, right: number) => number, otherwise: Rule): Rule {
  return (left, right, third) =>
    left.least === left.most && right.least === right.most
      ? exactly(exact(left.least, right.least))
      : otherwise(left, right, third);
}

function asSigned({ least, most }: ValueRange): ValueRange {
  if (most < 0x80) return { least, most };
  return least >= 0x80 ? { least: least - 0x100, most: most - 0x100 } : { least: -0x80, most: 0x7f };
}

type Rule = (first: ValueRange, second: ValueRange, third: ValueRange) => ValueRange;

const RULES: Readonly<Record<Operator, Rule>> = {
  '+': (left, right) => ({ least: left.least + right.least, most: left.most + right.most }),
  '-': (left, right) => ({ least: left.least - right.most, most: left.most - right.least }),
  '&': bitwise((left, right) => left & right, conjunction),
  '|': bitwise(
    (left, right) => left | right,
    (left, right) => mixture(left, right, Math.max(left.least, right.least)),
  ),
  '^': bitwise(
    (left, right) => left ^ right,
    (left, right) => mixture(left, right, 0),
  ),
  '<<': (left, by) => ({ least: left.least * 2 ** by.least, most: left.most * 2 ** by.least }),
  '>>': (left, by) => ({ least: left.least >> by.least, most: left.most >> by.least }),
  '===': equality,
  '!==': (left, right) => opposite(equality(left, right)),
  '<': lessThan,
  '>': (left, right) => lessThan(right, left),
  '>=': (left, right) => opposite(lessThan(left, right)),
  '<=': (left, right) => opposite(lessThan(right, left)),
  '&&': (left, right) => ({ least: left.least & right.least, most: left.most & right.most }),
  '||': (left, right) => ({ least: left.least | right.least, most: left.most | right.most }),
  '!': opposite,
  '?:': (condition, yes, no) => (condition.least === 1 ? yes : condition.most === 0 ? no : union([yes, no])),
  word: (low, high) => ({ least: low.least + high.least * 0x100, most: low.most + high.most * 0x100 }),
  signed: asSigned,
  overflows: ({ least, most }) => truth(most < -0x80 || least > 0x7f, least >= -0x80 && most <= 0x7f),
  status: () => BYTE,
  addDecimal: () => ({ least: 0, most: 0x2ff }),
  subtractDecimal: () => BYTE,
  halfAdjusted: () => ({ least: -0x100, most: 0x1ff }),
  rotateDecimal: () => BYTE,
};

export function rangeOfOperation(kind: Operator, [first, second, third]: readonly ValueRange[]): ValueRange {
  return RULES[kind](first, second, third);
}
