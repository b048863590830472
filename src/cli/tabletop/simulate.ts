/** `tabletop simulate`: how often each side wins. */

import { confidenceInterval } from '../../hex/win-rates.js';
import { percent } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { gameNamed, sidesNamed } from '../../tabletop/games.js';
import { Match } from '../../tabletop/kit/match.js';
import { BOTH_SIDES } from '../../tabletop/kit/rule-set.js';
import { runTasks } from '../jobs/pool.js';
import { job } from '../jobs/tabletop-job.js';
import { Progress, print, printJson } from '../process/output.js';
import { readMatchSetting, type SettingFlags } from './setting.js';

interface Flags extends SettingFlags {
  readonly games: number;
  readonly seed: number;
  readonly random?: string;
  readonly jobs: number;
  readonly json?: boolean;
}

function* seedsFrom(first: number, count: number): Generator<number> {
  for (let game = 0; game < count; game++) yield (first + game) >>> 0;
}

export async function simulateTabletop(game: string, flags: Flags): Promise<void> {
  const { games, seed } = flags;
  const rules = gameNamed(game);
  const { setting, title } = new Match(rules, readMatchSetting(rules, flags, seed));
  const random = flags.random === undefined ? [] : sidesNamed(rules, flags.random);
  const players = BOTH_SIDES.map((side) => (random.includes(side) ? 'random' : 'computer'));
  const tally = { played: 0, turns: 0, wins: [0, 0] };
  const progress = new Progress();
  await runTasks(job, { game, setting, players }, seedsFrom(seed, games), flags.jobs, ({ winner, turns }) => {
    if (winner !== undefined) tally.wins[winner]++;
    tally.turns += turns;
    progress.show(`game ${++tally.played} of ${games}`);
  });
  progress.clear();
  const results = tally.wins.map((wins, side) => ({
    scenario: title,
    side: rules.sides[side].toLowerCase(),
    player: players[side],
    games,
    wins,
    winRate: wins / games,
    interval: confidenceInterval({ wins, games }),
    meanTurns: tally.turns / games,
  }));
  if (flags.json) return printJson({ game: rules.name, seed, draws: games - tally.wins[0] - tally.wins[1], results });
  const rows = results.map((row) => [
    row.scenario,
    row.side,
    row.player,
    games,
    percent(row.winRate),
    row.interval.map(percent).join('-'),
    row.meanTurns.toFixed(1),
  ]);
  print(...formatTable([['scenario', 'side', 'player', 'games', 'wins', '95% range', 'turns'], ...rows], 'lllrrrr'));
}
