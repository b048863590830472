/** A few automatic games, for `simulate`. */

import type { Strategy } from '../../tanktics/game/auto/autoplay.js';
import type { Forces } from '../../tanktics/game/forces.js';
import type { GameOptions } from '../../tanktics/game/game.js';
import { simulate, type Tally } from '../../tanktics/game/simulation.js';
import { ENGINES, type EngineName } from '../../tanktics/parity/lockstep.js';
import type { Job } from './pool.js';

export interface LineUp extends Forces {
  readonly strategy: Strategy;
}

export interface Games {
  readonly row: number;
  readonly lineUp: LineUp;
  readonly seed: number;
  readonly games: number;
}

export const job: Job<Pick<GameOptions, 'rom' | 'map' | 'rules'> & { engine: EngineName }, Games, Tally> = {
  name: 'simulate',
  async start(setUp) {
    const options = { ...setUp, engine: ENGINES[setUp.engine] };
    return ({ lineUp, seed, games }) => simulate({ ...options, seed }, lineUp, lineUp.strategy, games);
  },
};
