/** Values worth trying: boundaries, the constants in the 6502's code, and the numbers in the port's source. */

import type { Instruction } from '../../cpu/disassemble.js';

export interface Dictionary {
  /** What the port compares something with. A slip that the 6502 has no branch for is most likely at one of these. */
  readonly compared: readonly number[];
  /** The most promising first. */
  readonly all: readonly number[];
}

export const BOUNDARIES: readonly number[] = [
  0, 1, 0xff, 0x100, 0x101, 0x7f, 0x80, 0xffff, 0x7fff, 0x8000, 2, 0xfe, 0x1ff, 0x200, 0xff00, 0xfffe, 9, 10, 0x0f,
  0x10, 0x99, 99, 100, 999, 1000, 9999, 10000, 0x0999, 0x9999,
];
const MOST_COMPARED = 24;
const MOST_VALUES = 400;

const NUMBER = String.raw`(?<![\w$.])(?:0x[\da-f_]+|0b[01_]+|\d[\d_]*(?:e\d)?)\b`;
const COMPARISON = '(?:[=!]==?|(?<![<>=])[<>]=?(?![<>]))';
const ANY_NUMBER = new RegExp(NUMBER, 'gi');
const COMPARED_NUMBER = new RegExp(
  String.raw`(?<=(?:${COMPARISON}|case)\s{0,4})-?${NUMBER}|${NUMBER}(?=\s{0,4}${COMPARISON})`,
  'gi',
);

function numbersIn(source: string, pattern: RegExp): number[] {
  const numbers = [...source.matchAll(pattern)].map(([text]) => Number(text.replaceAll('_', '')));
  // One that is wider than a word is met a word at a time.
  return numbers.filter(Number.isFinite).flatMap((value) => (value > 0xffff ? [value, value / 0x10000] : [value]));
}

function distinct(values: readonly number[], most: number): number[] {
  return [...new Set(values.map((value) => value & 0xffff))].slice(0, most);
}

/** `sources` are the text of the port's function, and then of what it may call. */
export function dictionaryOf(instructions: readonly Instruction[], sources: readonly string[]): Dictionary {
  const compared = distinct(
    sources.flatMap((source) => numbersIn(source, COMPARED_NUMBER)),
    MOST_COMPARED,
  );
  const [own = [], ...others] = sources.map((source) => numbersIn(source, ANY_NUMBER));
  const constants = instructions.filter(({ opcode }) => opcode.mode === 'immediate').map(({ operand }) => operand);
  const neighbours = compared.flatMap((value) => [value - 1, value + 1]);
  const all = [...compared, ...BOUNDARIES, ...neighbours, ...own, ...constants, ...others.flat()];
  return { compared, all: distinct(all, MOST_VALUES) };
}
