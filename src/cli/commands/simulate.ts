/** `tanktics simulate`: win rates of the automatic player. */

import type { Command } from 'commander';
import { confidenceInterval } from '../../hex/win-rates.js';
import { percent } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { STRATEGIES, type Strategy } from '../../tanktics/game/auto/autoplay.js';
import { completeForces } from '../../tanktics/game/forces.js';
import { SCENARIOS, scenarioOf } from '../../tanktics/game/scenarios.js';
import { addTallies, emptyTally, type Tally } from '../../tanktics/game/simulation.js';
import { jobsOption, runTasks } from '../jobs/pool.js';
import { type Games, job, type LineUp } from '../jobs/simulate-job.js';
import { choiceOption, jsonOption, loadRom, numberOption, seedOption, withExamples } from '../options.js';
import { forcesOf, type GameFlags, loadMap, loadRules, withGameOptions } from '../play/game-options.js';
import { Progress, print, printJson } from '../process/output.js';

interface Flags extends GameFlags {
  readonly games: number;
  readonly seed: number;
  readonly strategy?: Strategy;
  readonly jobs: number;
  readonly json?: boolean;
}

const WEAK_TO_STRONG: readonly number[][] = [
  [1, 1, 1],
  [3, 3, 4],
  [5, 5, 5],
];
const GAMES_AT_A_TIME = 25;

export function define(command: Command): void {
  withGameOptions(command.description('play many automatic games, and show the win rates'), 'native')
    .addOption(numberOption('--games <n>', 'games for each row', 1, 10_000_000).default(200))
    .addOption(seedOption('seed of the first game of each row; the rest count up from it').default(1))
    .addOption(choiceOption('--strategy <name>', 'fight, or rush the objective blind', STRATEGIES))
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action(run);
  withExamples(command, 'simulate', 'simulate --scenario 3 --tanks 5,5 --games 1000');
}

/** What the options leave open is surveyed: each scenario that fits, weak to strong forces, and both strategies. */
function lineUps(flags: Flags): LineUp[] {
  const given = forcesOf(flags);
  const fits = (scenario: number): boolean => {
    try {
      return Boolean(completeForces({ ...given, scenario }));
    } catch {
      return false;
    }
  };
  const fitting = SCENARIOS.map((_, index) => index + 1).filter(fits);
  const scenarios = given.scenario === undefined && fitting.length > 0 ? fitting : [completeForces(given).scenario];
  return scenarios.flatMap((scenario) => {
    const canRush = !given.tanks && scenarioOf(scenario).attackers.includes('player');
    const strategies: readonly Strategy[] = flags.strategy ? [flags.strategy] : canRush ? STRATEGIES : ['fight'];
    return strategies.flatMap((strategy) =>
      (given.tanks ? [given.tanks] : WEAK_TO_STRONG).map((tanks) => ({
        ...completeForces({ ...given, scenario, tanks }),
        strategy,
      })),
    );
  });
}

function* portions(rows: readonly LineUp[], { seed, games }: Flags): Generator<Games> {
  for (const [row, lineUp] of rows.entries()) {
    for (let played = 0; played < games; played += GAMES_AT_A_TIME) {
      yield { row, lineUp, seed: seed + played, games: Math.min(GAMES_AT_A_TIME, games - played) };
    }
  }
}

function resultOf(
  lineUp: LineUp,
  tally: Tally,
): LineUp & Record<'games' | 'wins' | 'winRate' | 'meanTurns' | 'bothFired', number> & { interval: [number, number] } {
  const { games, wins } = tally;
  return {
    ...lineUp,
    games,
    wins,
    winRate: wins / games,
    interval: confidenceInterval(tally),
    meanTurns: tally.turns / games,
    bothFired: tally.bothFired / games,
  };
}

async function run(flags: Flags): Promise<void> {
  const options = {
    engine: flags.engine,
    rom: await loadRom(flags.rom),
    map: loadMap(flags.map),
    rules: loadRules(flags.rules),
  };
  const rows = lineUps(flags);
  const progress = new Progress();
  const tallies = rows.map(emptyTally);
  await runTasks(job, options, portions(rows, flags), flags.jobs, (tally, { row }) => {
    tallies[row] = addTallies(tallies[row], tally);
    progress.show(`game ${row * flags.games + tallies[row].games} of ${rows.length * flags.games}`);
  });
  const results = rows.map((lineUp, row) => resultOf(lineUp, tallies[row]));
  progress.clear();
  if (flags.json) return printJson({ seed: flags.seed, results });
  const table = results.map((result) => [
    result.scenario,
    result.tanks.join(),
    result.enemy,
    result.strategy,
    result.games,
    percent(result.winRate),
    result.interval.map(percent).join('-'),
    result.meanTurns.toFixed(1),
    percent(result.bothFired),
  ]);
  print(
    ...formatTable(
      [['scenario', 'tanks', 'enemy', 'strategy', 'games', 'wins', '95% range', 'turns', 'both fired'], ...table],
      'llllrrrrr',
    ),
  );
}
