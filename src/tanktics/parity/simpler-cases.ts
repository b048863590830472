/** The cases one step simpler than a given one, boldest first, for shrinking a failure. */

import type { Bytes } from '../../parity/cases/case.js';
import { quieterCases, simplerValues, smallerNumbers } from '../../parity/cases/simpler-values.js';
import type { Domain } from '../routines/contracts/field-types.js';
import { CONTRACTS } from '../routines/contracts/index.js';
import { type RomSet, usualLoadAddress } from '../routines/rom-set.js';
import type { RoutineCase } from './case.js';

export function* simplerCases(testCase: RoutineCase, rom: RomSet): Generator<RoutineCase> {
  yield* quieterCases(testCase);
  if (testCase.loadAddress !== usualLoadAddress(rom)) yield { ...testCase, loadAddress: usualLoadAddress(rom) };
  const domains = CONTRACTS[testCase.routine].inputs.map((field) => field.type.domain);
  for (const [index, domain] of domains.entries()) {
    const least = domain.kind === 'numbers' ? domain.least : 0;
    for (const bytes of simplerValues(Array.from(testCase.inputs[index]), least, (byte) =>
      simplerBytes(byte, least, domain),
    )) {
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

function simplerBytes(byte: number, least: number, { kind }: Domain): number[] {
  if (kind === 'map') return [byte & 0x0f, byte & 0xf0];
  if (kind === 'bytes') return [1];
  return smallerNumbers(byte, least);
}
