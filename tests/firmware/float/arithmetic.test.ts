import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as float from '../../../src/firmware/float/index.js';

const BY_NAME = { ...float };
const RUNS = { seed: 800, numRuns: 4000 };

/** Exact numbers are BigInts that count units of 1E-220, which holds any product of two floats. */
const PLACES = 220;
const ONE = 10n ** BigInt(PLACES);
const size = (exact) => (exact < 0n ? -exact : exact);
const numberOf = (exact) => Number(`${exact}e-${PLACES}`);
/** The value of the last of five pairs. */
const unitOf = (exact) => 100n ** BigInt(Math.max(0, Math.ceil(String(size(exact)).length / 2) - 5));
const cut = (exact, unit = unitOf(exact)) => (exact / unit) * unit;

function expected(exact) {
  if (size(exact) >= ONE * 10n ** 98n) return 'error 11';
  return size(exact) * 10n ** 98n < ONE ? 0 : numberOf(cut(exact));
}

/** The power of 100 of the first pair. */
const exponentOf = (exact) => Math.ceil(String(size(exact)).length / 2) - 1 - PLACES / 2;

function product(left, right) {
  const underflows = left * right !== 0n && exponentOf(left) + exponentOf(right) < -65;
  return underflows ? 'error 11' : expected((left * right) / ONE);
}

function quotient(left, right) {
  const fails = right === 0n || (left !== 0n && exponentOf(left) - exponentOf(right) < -64);
  return fails ? 'error 11' : expected((left * ONE) / right);
}

function outcome(compute) {
  try {
    return compute();
  } catch (error) {
    return `error ${error.code}`;
  }
}

const digits = fc.oneof(
  fc.bigInt(-9999999999n, 9999999999n),
  fc.bigInt(-300n, 300n),
  fc.bigInt(-999999n, 999999n),
  fc.constantFrom(9999999999n, 100000000n, 100000001n, 2147483647n, -2147483648n),
);
const pairs = fc.oneof(fc.constant(0), fc.integer({ min: -6, max: 2 }), fc.integer({ min: -49, max: 44 }));
const anyFloat = fc.tuple(digits, pairs).map(([whole, shift]) => whole * 10n ** BigInt(PLACES + 2 * shift));

function alignedSum(left, right) {
  const unit = unitOf(size(left) > size(right) ? left : right);
  return expected(cut(left, unit) + cut(right, unit));
}

describe('against exact arithmetic', () => {
  it.each([
    ['add', alignedSum],
    ['subtract', (left, right) => alignedSum(left, -right)],
    ['multiply', product],
    ['divide', quotient],
  ])('%s', (name, model) => {
    fc.assert(
      fc.property(anyFloat, anyFloat, (left, right) =>
        Object.is(
          outcome(() => BY_NAME[name](numberOf(left), numberOf(right))),
          model(left, right),
        ),
      ),
      RUNS,
    );
  });

  it('stores the digits, reads them back, and prints them in full', () => {
    fc.assert(
      fc.property(anyFloat, (exact) => {
        const value = numberOf(exact);
        const bytes = new Uint8Array(7).fill(0xee);
        float.writeFloat(bytes, 1, value);
        const head = 64 + exponentOf(exact) + (exact < 0n ? 128 : 0);
        const stored = (exact === 0n ? 0 : head).toString(16).padStart(2, '0');
        const mantissa = String(size(exact) / unitOf(exact)).padStart(10, '0');
        expect(Buffer.from(bytes).toString('hex')).toBe(`ee${stored}${mantissa}`);
        expect([float.readFloat(bytes, 1), Number(float.formatFloat(value))]).toEqual(Array(2).fill(value));
      }),
      RUNS,
    );
  });

  it('reads any bytes as a float', () => {
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 6, maxLength: 6 }), (bytes) => {
        const value = float.readFloat(bytes, 0);
        const stored = new Uint8Array(6);
        float.writeFloat(stored, 0, value);
        return Object.is(float.readFloat(stored, 0), value);
      }),
      RUNS,
    );
    expect(float.readFloat(Uint8Array.of(0x42, 0, 0, 0x12, 0x50, 0), 0)).toBe(12.5);
  });
});

it.each([
  ['add', [0.1, 0.2], 0.3],
  ['divide', [2, 3], 0.6666666666],
  ['subtract', [1, 0.6666666666], 0.33333334],
  ['power', [2, 2], 4],
  ['power', [-2, 3], -8],
  ['power', [10, -2], 0.01],
  ['power', [0, 0], 1],
  ['power', [-8, 0.5], 'error 3'],
  ['power', [10, 99], 'error 11'],
  ['power', [10, -99], 0],
  ['squareRoot', [3], 1.7320508],
  ['squareRoot', [-1], 'error 3'],
  ['log', [1], 0],
  ['log', [0], 'error 3'],
  ['log10', [1000], 3],
  ['exp', [0], 0.9999999998],
  ['exp', [1000], 'error 3'],
  ['sine', [90, true], 1],
  ['sine', [-180, true], 0],
  ['sine', [210, true], -0.4999995466],
  ['cosine', [270, true], 0],
  ['cosine', [-60, true], 0.50000001],
  ['cosine', [0, false], 1],
  ['arctangent', [1, true], 45.00000033],
  ['toWord', [1.5], 2],
  ['toWord', [0.4999999999], 0],
  ['toWord', [65535.4], 65535],
  ['toWord', [65535.5], 0],
  ['toWord', [65536], 'error 3'],
  ['toWord', [0.005], 1],
  ['toWord', [0.004], 0],
  ['toWord', [-0.1], 'error 3'],
])('%s of %j is %s', (name, operands, result) => {
  expect(outcome(() => BY_NAME[name](...operands))).toBe(result);
});

// atari800 prints the forms with an exponent in the same way.
it.each([
  '0',
  '-5',
  '0.01',
  '9.0E-03',
  '1.0E-03',
  '1E-04',
  '9999999990',
  '1E+10',
  '1.0E+11',
  '-1.5E-20',
  '1.0E+97',
  '1E-98',
])('prints %s as it reads it', (text) =>
  expect(float.formatFloat(float.parseFloatAt(Buffer.from(text), 0).value)).toBe(text),
);

it.each([
  ['  +.5X', 0.5, 5],
  ['-0', 0, 2],
  ['1.2.3', 1.2, 3],
  ['7.', 7, 2],
  ['1E', 1, 1],
  ['1E+X', 1, 1],
  ['2E0', 2, 1],
  ['1E123', 1e12, 4],
  ['1E-99', 0, 5],
  ['1234567891', 1234567890, 10],
  ['0.0001234567899', 0.000123456789, 15],
])('reads %j', (text, value, end) => expect(float.parseFloatAt(Buffer.from(text), 0)).toEqual({ value, end }));

it.each(['', '.', '-', '- 1', 'E5', '1E98', '10E97'])('finds no number in %j', (text) => {
  expect(float.parseFloatAt(Buffer.from(text), 0)).toBeUndefined();
});
