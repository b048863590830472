/** One game played three ways, for `verify --games`. */

import { checkGame, type GameCheck } from '../../tanktics/cross-check/three-ways.js';
import type { RomSet } from '../../tanktics/routines/rom-set.js';
import type { Job } from './pool.js';

export const job: Job<{ rom: RomSet; seed: number }, number, GameCheck> = {
  name: 'games',
  async start({ rom, seed }) {
    return (index) => checkGame(rom, seed, index);
  },
};
