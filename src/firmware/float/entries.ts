/**
 * The entry points of the floating-point ROM, for machine code. Each acts on memory and the registers, and leaves the
 * return to its caller. The cycle counts are rough estimates, which only move the clock.
 */

import { CARRY } from '../../cpu/flags.js';
import { readWord, writeWord } from '../../cpu/words.js';
import type { Atari } from '../atari.js';
import { INVERSE } from '../atascii.js';
import { AtariError } from '../errors.js';
import { FR0 } from '../locations.js';
import { add, divide, multiply, subtract } from './arithmetic.js';
import { badValue } from './decimal.js';
import { exp, log, log10, power } from './functions.js';
import { FLOAT_BYTES, readFloat, toWord, writeFloat } from './storage.js';
import { digitAt, formatFloat, parseFloatAt, skipSpaces } from './text.js';

export interface FloatEntry {
  readonly name: string;
  readonly cycles: number;
  run(atari: Atari): void;
}
type Routine = (atari: Atari) => void;

const FR1 = 0xe0;
/** The text being read is at INBUFF, and CIX is the offset of its next byte. */
const CIX = 0xf2;
const INBUFF = 0xf3;
const FLPTR = 0xfc;
const LBUFF = 0x0580;
const PAGE = 256;
const DIGIT_ZERO = 0x30;

function setCarry({ cpu }: Atari, isSet: boolean): void {
  cpu.p = isSet ? cpu.p | CARRY : cpu.p & ~CARRY;
}

/** The ROM reports failure in the carry flag. */
function flagging(routine: Routine): Routine {
  return (atari) => {
    try {
      routine(atari);
      setCarry(atari, false);
    } catch (error) {
      if (!(error instanceof AtariError)) throw error;
      setCarry(atari, true);
    }
  };
}

function intoFr0(compute: (fr0: number, atari: Atari) => number): Routine {
  return flagging((atari) => writeFloat(atari.memory, FR0, compute(readFloat(atari.memory, FR0), atari)));
}

function withFr1(operation: (left: number, right: number) => number): Routine {
  return intoFr0((fr0, { memory }) => operation(fr0, readFloat(memory, FR1)));
}

function addressInXy({ cpu }: Atari): number {
  return cpu.x | (cpu.y << 8);
}

function inputText(memory: Uint8Array): Uint8Array {
  const start = readWord(memory, INBUFF);
  return memory.subarray(start, start + PAGE);
}

function parse(_: number, { memory }: Atari): number {
  const parsed = parseFloatAt(inputText(memory), memory[CIX]);
  if (parsed === undefined) throw badValue('the text is not a number');
  memory[CIX] = parsed.end;
  return parsed.value;
}

/** The last character is marked by its top bit. */
function format({ memory }: Atari): void {
  const text = formatFloat(readFloat(memory, FR0));
  for (let index = 0; index < text.length; index++) memory[LBUFF + index] = text.charCodeAt(index);
  memory[LBUFF + text.length - 1] |= INVERSE;
  writeWord(memory, INBUFF, LBUFF);
}

function skipInputSpaces({ memory, cpu }: Atari): void {
  memory[CIX] = skipSpaces(inputText(memory), memory[CIX]);
  cpu.y = memory[CIX];
}

function testDigit(atari: Atari): void {
  const { memory, cpu } = atari;
  const text = inputText(memory);
  cpu.y = memory[CIX];
  cpu.a = (text[cpu.y] - DIGIT_ZERO) & 0xff;
  setCarry(atari, digitAt(text, cpu.y) === undefined);
}

/** A holds the number of coefficients, and the highest power's comes first. */
function evaluatePolynomial(argument: number, atari: Atari): number {
  const start = addressInXy(atari);
  let sum = readFloat(atari.memory, start);
  for (let index = 1; index < atari.cpu.a; index++) {
    sum = add(multiply(sum, argument), readFloat(atari.memory, (start + index * FLOAT_BYTES) & 0xffff));
  }
  return sum;
}

function reduceRange(value: number, atari: Atari): number {
  const centre = readFloat(atari.memory, addressInXy(atari));
  return divide(subtract(value, centre), add(value, centre));
}

function clear({ memory, cpu }: Atari, start: number, count: number): void {
  for (let index = 0; index < count; index++) memory[(start + index) & 0xff] = 0;
  cpu.a = 0;
  cpu.x = (start + count) & 0xff;
  cpu.y = 0;
}

function copy(atari: Atari, from: number, to: number): void {
  for (let index = FLOAT_BYTES - 1; index >= 0; index--) {
    atari.poke((to + index) & 0xffff, atari.peek((from + index) & 0xffff));
  }
}

function load(register: number): Routine {
  return (atari) => copy(atari, readWord(atari.memory, FLPTR), register);
}

function store(atari: Atari): void {
  copy(atari, FR0, readWord(atari.memory, FLPTR));
}

function throughXy(routine: Routine): Routine {
  return (atari) => {
    writeWord(atari.memory, FLPTR, addressInXy(atari));
    routine(atari);
  };
}

const ENTRIES: readonly (readonly [address: number, name: string, cycles: number, run: Routine])[] = [
  [0xd800, 'AFP', 1200, intoFr0(parse)],
  [0xd8e6, 'FASC', 700, format],
  [0xd9aa, 'IFP', 1400, intoFr0((_, { memory }) => readWord(memory, FR0))],
  [0xd9d2, 'FPI', 500, flagging(({ memory }) => writeWord(memory, FR0, toWord(readFloat(memory, FR0))))],
  [0xda44, 'ZFR0', 80, (atari) => clear(atari, FR0, FLOAT_BYTES)],
  [0xda46, 'ZF1', 80, (atari) => clear(atari, atari.cpu.x, FLOAT_BYTES)],
  [0xda48, 'ZXLY', 80, (atari) => clear(atari, atari.cpu.x, atari.cpu.y || PAGE)],
  [0xda51, 'INTLBF', 16, ({ memory }) => writeWord(memory, INBUFF, LBUFF)],
  [0xda60, 'FSUB', 350, withFr1(subtract)],
  [0xda66, 'FADD', 300, withFr1(add)],
  [0xdadb, 'FMUL', 5000, withFr1(multiply)],
  [0xdb28, 'FDIV', 9000, withFr1(divide)],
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
  [0xddb6, 'FMOVE', 90, (atari) => copy(atari, FR0, FR1)],
  [0xddc0, 'EXP', 110000, intoFr0(exp)],
  [0xddcc, 'EXP10', 100000, intoFr0((value) => power(10, value))],
  [0xde95, 'REDRNG', 10000, intoFr0(reduceRange)],
  [0xdecd, 'LOG', 130000, intoFr0(log)],
  [0xded1, 'LOG10', 120000, intoFr0(log10)],
];

export const FLOAT_ENTRIES: ReadonlyMap<number, FloatEntry> = new Map(
  ENTRIES.map(([address, name, cycles, run]) => [address, { name, cycles, run }]),
);
