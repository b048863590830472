/** The steps by which a failing case is made simpler, boldest first. */

import type { Case } from './case.js';

export function quieterCases<Given extends Case>(testCase: Given): Given[] {
  return testCase.noise > 1 ? [0, 1].map((noise) => ({ ...testCase, noise })) : [];
}

export function smallerNumbers(byte: number, least: number): number[] {
  return [...new Set([(byte + least) >> 1, byte - 2, byte - 1])];
}

/** Ever shorter runs of bytes set to `least`, and then each byte alone made what `simplerBytes` suggests. */
export function* simplerValues(
  bytes: number[],
  least: number,
  simplerBytes: (byte: number) => number[],
): Generator<number[]> {
  for (let length = bytes.length; length >= 1; length >>= 1) {
    for (let start = 0; start < bytes.length; start += length) {
      if (bytes.slice(start, start + length).some((byte) => byte !== least)) {
        yield [...bytes].fill(least, start, start + length);
      }
    }
  }
  for (const [index, byte] of bytes.entries()) {
    for (const simpler of simplerBytes(byte)) {
      if (simpler > least && simpler < byte) yield bytes.with(index, simpler);
    }
  }
}
