/** BASIC-II 500: fills the generator's table from a seed, in arithmetic that Atari BASIC does exactly. */

import { GENERATOR_BYTES } from '../../routines/variables.js';

export const LARGEST_SEED = 0xffffffff;

const CHANCE_SEEDS = 1_000_000;
const SEED_BYTES = 4;
/** Rounds made before any is kept, so that each byte of the seed stirs the whole table. */
const WARM_UP = 8;

/** A seed that nobody chose is kept short enough to pass on. */
export function chanceSeed(): number {
  return Math.floor(Math.random() * CHANCE_SEEDS);
}

export function seededTable(seed: number): number[] {
  const table: number[] = [];
  let state = 0;
  for (let round = 0; round < WARM_UP + GENERATOR_BYTES; round++) {
    const seedByte = (seed >>> (8 * (round % SEED_BYTES))) & 0xff;
    // Lehmer's generator modulo a prime; the products stay within BASIC's nine digits.
    state = ((state + seedByte + 1) * 1277) % 65537;
    if (round >= WARM_UP) table.push(state % 256);
  }
  // With no odd byte the low bit would stay 0 for ever.
  table[0] |= 1;
  return table;
}
