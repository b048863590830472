/** The floating-point ROM's routines that calculate. The result goes in FR0, and FR1 is left as the ROM leaves it. */

import { writeWord } from '../../cpu/words.js';
import { FR0 } from '../locations.js';
import { add } from './arithmetic.js';
import { addressInXy, FLPTR, type FloatHost, type FloatRoutine, FPTR2, FR1, flagging, PLYARG } from './host.js';
import { polynomial, reduceRange } from './series.js';
import { FLOAT_BYTES, readFloat, toWord, writeFloat } from './storage.js';

const SIGN = 0x80;
const PAIRS = FLOAT_BYTES - 1;

export function intoFr0(compute: (fr0: number, host: FloatHost) => number): FloatRoutine {
  return flagging((host) => writeFloat(host.memory, FR0, compute(readFloat(host.memory, FR0), host)));
}

export function toInteger({ memory, cpu }: FloatHost): void {
  writeWord(memory, FR0, toWord(readFloat(memory, FR0)));
  cpu.a = memory[FR0 + 1];
}

/** FR1 ends as the operand with the smaller exponent, shifted to line up with the other unless none of it would remain. */
export function sum(fr0: number, { memory }: FloatHost): number {
  const fr1 = readFloat(memory, FR1);
  const excess = (memory[FR0] & ~SIGN) - (memory[FR1] & ~SIGN);
  if (excess < 0) memory.copyWithin(FR1, FR0, FR0 + FLOAT_BYTES);
  const shift = Math.abs(excess);
  if (shift > 0 && shift < PAIRS) {
    memory.copyWithin(FR1 + 1 + shift, FR1 + 1, FR1 + FLOAT_BYTES - shift).fill(0, FR1 + 1, FR1 + 1 + shift);
    memory[FR1] += shift;
  }
  return add(fr0, fr1);
}

export function difference(fr0: number, host: FloatHost): number {
  host.memory[FR1] ^= SIGN;
  return sum(fr0, host);
}

/** Multiplying and dividing clear FR1's exponent, unless an operand is 0. */
export function longOperation(operation: (left: number, right: number) => number): FloatRoutine {
  return intoFr0((fr0, { memory }) => {
    const result = operation(fr0, readFloat(memory, FR1));
    if (fr0 !== 0) memory[FR1] = 0;
    return result;
  });
}

/** A holds the number of coefficients, and the highest power's comes first. The argument is kept in PLYARG. */
export function evaluatePolynomial(argument: number, host: FloatHost): number {
  const { memory, cpu } = host;
  const coefficientAt = (index: number): number => {
    const address = (addressInXy(host) + index * FLOAT_BYTES) & 0xffff;
    writeWord(memory, FPTR2, address);
    writeWord(memory, FLPTR, address);
    return readFloat(memory, address);
  };
  writeFloat(memory, PLYARG, argument);
  const count = cpu.a || 256;
  return polynomial(
    Array.from({ length: count }, (_, index) => coefficientAt(index)),
    argument,
  );
}

export function reduceAboutXy(value: number, host: FloatHost): number {
  writeFloat(host.memory, PLYARG, value);
  writeWord(host.memory, FPTR2, addressInXy(host));
  return reduceRange(value, readFloat(host.memory, addressInXy(host)));
}
