/** `verify --games`: whole games, as BASIC and as the port on both engines. */

import { grouped } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { printable } from '../../input/text.js';
import type { GameCheck } from '../../tanktics/cross-check/three-ways.js';
import { SCENARIOS } from '../../tanktics/game/scenarios.js';
import { shellWord } from '../files/index.js';
import { job } from '../jobs/games-job.js';
import { runTasks } from '../jobs/pool.js';
import { loadRom } from '../options.js';
import { Progress, print, printJson } from '../process/output.js';
import { REPORT_VERSION, type VerifyFlags } from './flags.js';
import { loadingOptions } from './mismatches.js';

/** Stops at the first game that differs. */
export async function verifyGames(count: number, flags: VerifyFlags): Promise<void> {
  const rom = await loadRom(flags.rom);
  const scenarios = SCENARIOS.map((_, index) => ({
    scenario: index + 1,
    games: 0,
    keys: 0,
    refusals: 0,
    calls: 0,
    mismatches: 0,
  }));
  let failed: GameCheck | undefined;
  let games = 0;
  function* indexes(): Generator<number> {
    for (let index = 0; index < count && !failed; index++) yield index;
  }
  const progress = new Progress();
  await runTasks(job, { rom, seed: flags.seed }, indexes(), flags.jobs, (check) => {
    if (failed) return;
    const row = scenarios[check.scenario - 1];
    row.games++;
    row.keys += check.keys.length;
    row.refusals += check.refusals;
    row.calls += check.calls;
    row.mismatches += Number(check.divergence !== undefined);
    if (check.divergence !== undefined) failed = check;
    progress.show(`game ${++games} of ${count}`);
  });
  progress.clear();
  if (failed) process.exitCode = 1;
  if (flags.json)
    return printJson({
      version: REPORT_VERSION,
      seed: flags.seed,
      rom: rom.hash,
      games,
      mismatches: failed ? 1 : 0,
      scenarios,
      mismatch: failed,
    });
  const rows = scenarios.map((row) => Object.values(row).map(grouped));
  print(...formatTable([['scenario', 'games', 'keys', 'refused', 'USR calls', 'mismatches'], ...rows], 'lrrrrr'), '');
  if (failed) print(...failureLines(failed, flags));
  else
    print(
      `${games} of ${count} games are the same in BASIC, on emulated routines and on native ones (seed ${flags.seed}).`,
    );
}

function failureLines({ seed, keys, divergence }: GameCheck, flags: VerifyFlags): string[] {
  const options = [`--seed ${seed}`, ...loadingOptions({ rom: flags.rom })].join(' ');
  const typed = shellWord(JSON.stringify(keys).slice(1, -1).replaceAll('\\"', '"').replaceAll('\\u001b', '\\033'));
  return [
    `The game with seed ${seed} differs after ${keys.length} keys: ${printable(divergence ?? '')}`,
    `  again: printf ${typed} | tanktics play --classic ${options}`,
  ];
}
