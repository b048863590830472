/** The cases one step simpler than a given one, boldest first, for shrinking a failure. */

import type { Bytes, Domain } from '../routines/contracts/field-types.js';
import { CONTRACTS } from '../routines/contracts/index.js';
import { type RomSet, usualLoadAddress } from '../routines/rom-set.js';
import type { Case } from './case.js';

export function* simplerCases(testCase: Case, rom: RomSet): Generator<Case> {
  if (testCase.noise > 1) yield* [0, 1].map((noise) => ({ ...testCase, noise }));
  if (testCase.loadAddress !== usualLoadAddress(rom)) yield { ...testCase, loadAddress: usualLoadAddress(rom) };
  const domains = CONTRACTS[testCase.routine].inputs.map((field) => field.type.domain);
  for (const [index, domain] of domains.entries()) {
    for (const bytes of simplerValues(Array.from(testCase.inputs[index]), domain)) {
      yield { ...testCase, inputs: testCase.inputs.with(index, bytes) };
    }
    // A diagonal step changes a hex's column and row at once.
    const nearer = shifted(testCase.inputs[index], domain, 2, 1);
    if (differs(nearer, testCase.inputs[index])) yield { ...testCase, inputs: testCase.inputs.with(index, nearer) };
  }
  // Two columns at a time keep every hex's neighbours.
  for (const [columns, rows] of [
    [2, 0],
    [0, 1],
    [1, 0],
  ]) {
    const inputs = testCase.inputs.map((bytes, index) => shifted(bytes, domains[index], columns, rows));
    if (inputs.some((bytes, index) => differs(bytes, testCase.inputs[index]))) yield { ...testCase, inputs };
  }
}

function differs(bytes: number[], others: Bytes): boolean {
  return bytes.some((byte, index) => byte !== others[index]);
}

/** Moves hexes towards A1 together, since many failures depend only on how they lie to each other. */
function shifted(bytes: Bytes, domain: Domain, columns: number, rows: number): number[] {
  if (domain.kind !== 'hexes' && domain.kind !== 'units') return Array.from(bytes);
  const shifts = [columns, rows, 0];
  return Array.from(bytes, (byte, index) => Math.max(0, byte - shifts[Math.floor(index / domain.count)]));
}

function* simplerValues(bytes: number[], domain: Domain): Generator<number[]> {
  const least = domain.kind === 'numbers' ? domain.least : 0;
  for (let length = bytes.length; length >= 1; length >>= 1) {
    for (let start = 0; start < bytes.length; start += length) {
      if (bytes.slice(start, start + length).some((byte) => byte !== least)) {
        yield [...bytes].fill(least, start, start + length);
      }
    }
  }
  for (const [index, byte] of bytes.entries()) {
    for (const simpler of simplerBytes(byte, least, domain)) {
      if (simpler > least && simpler < byte) yield bytes.with(index, simpler);
    }
  }
}

function simplerBytes(byte: number, least: number, { kind }: Domain): number[] {
  if (kind === 'map') return [byte & 0x0f, byte & 0xf0];
  if (kind === 'bytes') return [1];
  return [...new Set([(byte + least) >> 1, byte - 2, byte - 1])];
}
