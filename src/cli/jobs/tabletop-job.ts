/** One automatic game, for `tabletop simulate`. */

import { gameNamed } from '../../tabletop/games.js';
import { Match, type MatchSetting } from '../../tabletop/kit/match.js';
import { type AutomaticPlayer, playOut } from '../../tabletop/kit/players.js';
import type { Job } from './pool.js';

export const job: Job<
  { game: string; setting: MatchSetting; players: AutomaticPlayer[] },
  number,
  { winner?: number; turns: number }
> = {
  name: 'tabletop',
  async start({ game, setting, players }) {
    return (seed) => {
      const { ending, turn } = playOut(new Match(gameNamed(game), { ...setting, seed }), players).state;
      return { winner: ending?.winner, turns: turn };
    };
  },
};
