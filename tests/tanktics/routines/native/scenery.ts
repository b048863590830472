/** Sets the scene for a routine: maps, units, loaded dice, and a call that gives every input afresh. */

import fc from 'fast-check';
import { parseHex } from '../../../../src/hex/labels.js';
import { FIELDS } from '../../../../src/tanktics/routines/contracts/fields.js';
import { BOARD, packMap } from '../../../../src/tanktics/routines/terrain.js';
import { GENERATOR_BYTES, UNIT_SLOTS } from '../../../../src/tanktics/routines/variables.js';
import { EVERY_HEX, placeOf } from '../../../hex/drawn-board.js';

export const hex = (label) => parseHex(label, BOARD);

export function forAll(arbitraries, numRuns, check) {
  fc.assert(fc.property(fc.record(arbitraries), check), { seed: 1981, numRuns });
}

/** A hex goes by its pair's name, as in `{ at: hex('B2'), direction: 3 }`. */
export function call({ memory, run }, routine, inputs = {}) {
  for (const [name, value] of Object.entries(inputs)) {
    if (typeof value === 'number') memory.set(name, value);
    else memory.setHex(name, value);
  }
  run(routine);
}

export const valuesOf = (memory, ...names) => Object.fromEntries(names.map((name) => [name, memory.get(name)]));

/** One terrain, but for the labelled hexes. */
export function mapOf(commonest, exceptions = {}) {
  const map = EVERY_HEX.map(() => commonest);
  for (const [label, terrain] of Object.entries(exceptions)) map[placeOf(hex(label))] = terrain;
  return map;
}

export const layMap = (memory, map) => memory.write(FIELDS.map, packMap(map));

const MIXTURE = ['plain', 'plain', 'plain', 'forest', 'forest', 'rough', 'depression', 'road', 'road', 'lake'];

/** Drawn from a few maps, since shrinking 768 hexes would take long and explain little. */
export const anyMap = fc.constantFrom(
  ...fc.sample(fc.array(fc.constantFrom(...MIXTURE), { minLength: EVERY_HEX.length, maxLength: EVERY_HEX.length }), {
    seed: 1943,
    numRuns: 12,
  }),
);

/** Takes living units' hexes by slot. All other units are dead, on `graveyard`. */
export function deploy(memory, living, graveyard = hex('A1')) {
  for (let slot = 0; slot < UNIT_SLOTS; slot++) {
    memory.setHex('unit', living[slot] ?? graveyard, slot);
    memory.set('unitAlive', living[slot] ? 1 : 0, slot);
  }
}

export const anyTable = fc
  .array(fc.nat(255), { minLength: GENERATOR_BYTES, maxLength: GENERATOR_BYTES })
  .filter((table) => table.some((byte) => byte % 2 === 1));

/** The next bytes of x[n] = x[n-5] + x[n-17], and the table that they leave. */
export function recurrence(table, count) {
  const sequence = table.toReversed();
  for (let drawn = 0; drawn < count; drawn++) sequence.push((sequence.at(-5) + sequence.at(-17)) % 256);
  return { bytes: sequence.slice(17), table: sequence.slice(-17).reverse() };
}

/** A table whose next bytes, 16 at most, are these: the recurrence run backwards. */
export function tableGiving(bytes) {
  const sequence = [...bytes, ...new Array(17 - bytes.length).fill(1)];
  for (let undone = 0; undone < 17; undone++) sequence.unshift((sequence[16] - sequence[11]) & 0xff);
  return sequence.slice(0, 17).reverse();
}
