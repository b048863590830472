/**
 * The entry points of the floating-point ROM, for machine code. Each acts on memory and the registers, and leaves the
 * return to its caller. The cycle counts are rough estimates, which only move the clock.
 */

import { readWord, writeWord } from '../../cpu/words.js';
import { FR0 } from '../locations.js';
import { divide, multiply } from './arithmetic.js';
import { type FloatHost, type FloatRoutine, FR1, flagging, INBUFF, LBUFF } from './host.js';
import { clear, copyToFr1, load, store, throughXy } from './move-routines.js';
import {
  difference,
  evaluatePolynomial,
  intoFr0,
  longOperation,
  reduceAboutXy,
  sum,
  toInteger,
} from './number-routines.js';
import { exp10, expE, logBase10, logBaseE } from './series.js';
import { FLOAT_BYTES } from './storage.js';
import { format, parse, skipInputSpaces, testDigit } from './text-routines.js';

export interface FloatEntry {
  readonly name: string;
  readonly cycles: number;
  run(host: FloatHost): void;
}

const PAGE = 256;

const ENTRIES: readonly (readonly [address: number, name: string, cycles: number, run: FloatRoutine])[] = [
  [0xd800, 'AFP', 1200, parse],
  [0xd8e6, 'FASC', 700, format],
  [0xd9aa, 'IFP', 1400, intoFr0((_, { memory }) => readWord(memory, FR0))],
  [0xd9d2, 'FPI', 500, flagging(toInteger)],
  [0xda44, 'ZFR0', 80, (host) => clear(host, FR0, FLOAT_BYTES)],
  [0xda46, 'ZF1', 80, (host) => clear(host, host.cpu.x, FLOAT_BYTES)],
  [0xda48, 'ZXLY', 80, (host) => clear(host, host.cpu.x, host.cpu.y || PAGE)],
  [0xda51, 'INTLBF', 16, ({ memory }) => writeWord(memory, INBUFF, LBUFF)],
  [0xda60, 'FSUB', 350, intoFr0(difference)],
  [0xda66, 'FADD', 300, intoFr0(sum)],
  [0xdadb, 'FMUL', 5000, longOperation(multiply)],
  [0xdb28, 'FDIV', 9000, longOperation(divide)],
  [0xdba1, 'SKPSPC', 25, skipInputSpaces],
  [0xdbaf, 'ISDIGT', 25, testDigit],
  [0xdc00, 'NORM', 80, intoFr0((value) => value)],
  [0xdd40, 'PLYEVL', 50000, intoFr0(evaluatePolynomial)],
  [0xdd89, 'FLD0R', 100, throughXy(load(FR0))],
  [0xdd8d, 'FLD0P', 100, load(FR0)],
  [0xdd98, 'FLD1R', 100, throughXy(load(FR1))],
  [0xdd9c, 'FLD1P', 100, load(FR1)],
  [0xdda7, 'FST0R', 100, throughXy(store)],
  [0xddab, 'FST0P', 100, store],
  [0xddb6, 'FMOVE', 90, copyToFr1],
  [0xddc0, 'EXP', 110000, intoFr0(expE)],
  [0xddcc, 'EXP10', 100000, intoFr0(exp10)],
  [0xde95, 'REDRNG', 10000, intoFr0(reduceAboutXy)],
  [0xdecd, 'LOG', 130000, intoFr0(logBaseE)],
  [0xded1, 'LOG10', 120000, intoFr0(logBase10)],
];

export const FLOAT_ENTRIES: ReadonlyMap<number, FloatEntry> = new Map(
  ENTRIES.map(([address, name, cycles, run]) => [address, { name, cycles, run }]),
);
