import { expect, it } from 'vitest';
import { readWord, writeWord } from '../../../src/cpu/words.js';
import { Atari } from '../../../src/firmware/atari.js';
import * as constants from '../../../src/firmware/float/coefficients.js';
import { FLOAT_ENTRIES } from '../../../src/firmware/float/entries.js';
import { readFloat, writeFloat } from '../../../src/firmware/float/index.js';
import { builtInOs } from '../../../src/firmware/rom/index.js';

const [FR0, FR1, CIX, INBUFF, LBUFF, PAGE_SIX] = [212, 224, 242, 243, 1408, 1536];

function machine(fr0 = 0, fr1 = 0) {
  const atari = new Atari();
  writeFloat(atari.memory, FR0, fr0);
  writeFloat(atari.memory, FR1, fr1);
  const call = (address, registers = {}) => {
    Object.assign(atari.cpu, registers);
    FLOAT_ENTRIES.get(address).run(atari);
    return atari.cpu.p & 1 ? 'carry' : readFloat(atari.memory, FR0);
  };
  return { memory: atari.memory, cpu: atari.cpu, call };
}

it.each([
  ['FADD', 0xda66, 6, 1.5, 7.5],
  ['FSUB', 0xda60, 6, 1.5, 4.5],
  ['FMUL', 0xdadb, 6, 1.5, 9],
  ['FMUL', 0xdadb, 1e50, 1e50, 'carry'],
  ['FDIV', 0xdb28, 6, 1.5, 4],
  ['FDIV', 0xdb28, 6, 0, 'carry'],
  ['EXP', 0xddc0, 2, 0, 7.38905599],
  ['EXP10', 0xddcc, 3, 0, 999.999999],
  ['LOG', 0xdecd, -1, 0, 'carry'],
  ['LOG10', 0xded1, 0.01, 0, -2],
  ['FPI', 0xd9d2, 65536, 0, 'carry'],
  ['ZFR0', 0xda44, 5, 0, 0],
])('%s at %i takes %d and %d to %s', (_, address, fr0, fr1, result) => {
  expect(machine(fr0, fr1).call(address)).toBe(result);
});

it('goes from text to a word and back', () => {
  const { memory, call } = machine();
  memory.set(Buffer.from('X 1233.5,'), LBUFF);
  call(0xda51);
  expect(call(0xd800)).toBe('carry');
  memory[CIX] = 1;
  expect([call(0xd800), memory[CIX]]).toEqual([1233.5, 8]);
  call(0xd9d2);
  expect(readWord(memory, FR0)).toBe(1234);
  expect(call(0xd9aa)).toBe(1234);
  writeWord(memory, INBUFF, 0);
  call(0xd8e6);
  expect(Buffer.from(memory.subarray(readWord(memory, INBUFF))).toString('latin1', 0, 4)).toBe('123\xb4');
});

it('stores, loads and moves', () => {
  const { memory, call } = machine(-2.5);
  call(0xdda7, { x: 0, y: 6 });
  expect([...memory.subarray(PAGE_SIX, PAGE_SIX + 6)]).toEqual([0xc0, 2, 0x50, 0, 0, 0]);
  call(0xda44);
  call(0xdd9c);
  expect(readFloat(memory, FR1)).toBe(-2.5);
  call(0xddb6);
  expect(readFloat(memory, FR1)).toBe(0);
  expect(call(0xdd89, { x: 0, y: 6 })).toBe(-2.5);
});

it('evaluates a polynomial, highest power first', () => {
  const { memory, call } = machine(10);
  for (const [index, coefficient] of [3, 2, 1].entries()) writeFloat(memory, PAGE_SIX + 6 * index, coefficient);
  expect(call(0xdd40, { a: 3, x: 0, y: 6 })).toBe(321);
});

it.each([
  ['FADD lines up the smaller', 0xda66, 1.5, 300, '410001500000'],
  ['FSUB turns the sign', 0xda60, 6, 1.5, 'c00150000000'],
  ['FMUL clears the exponent', 0xdadb, 6, 1.5, '000150000000'],
  ['FDIV of 0 changes nothing', 0xdb28, 0, 1.5, '400150000000'],
])('leaves FR1 as the ROM does: %s', (_, address, fr0, fr1, bytes) => {
  const { memory, call } = machine(fr0, fr1);
  call(address);
  expect(Buffer.from(memory.subarray(FR1, FR1 + 6)).toString('hex')).toBe(bytes);
});

it.each([
  [12, 0],
  [5, 1],
  [-5, 0],
  [0.5, -1],
  [-0.5, -2],
  [1e20, 1],
])('starts the text of %d at LBUFF plus %i', (value, offset) => {
  const { memory, call } = machine(value);
  call(0xd8e6);
  expect(readWord(memory, INBUFF)).toBe(LBUFF + offset);
});

it('ends a load with Y at 255 and N set, and a clear with Z set', () => {
  const { cpu, call } = machine(1);
  call(0xdd98, { x: FR0, y: 0, p: 2 });
  expect([cpu.a, cpu.y, cpu.p & 0x82]).toEqual([0x40, 255, 0x80]);
  call(0xda44);
  expect([cpu.a, cpu.y, cpu.p & 0x82]).toEqual([0, 0, 2]);
});

it.each([
  [0xde89, [constants.LOG10_OF_E, 1]],
  [0xdf66, [constants.ROOT_OF_TEN, 0.5]],
  [0xdfae, [...constants.ARCTANGENT_COEFFICIENTS, constants.QUARTER_PI]],
])('calculates with the constants that cartridges read from the ROM at %i', (address, values) => {
  const { bytes } = builtInOs('800');
  const start = bytes.length - (0x10000 - address);
  expect(values.map((_, index) => readFloat(bytes, start + 6 * index))).toEqual(values);
});
