/** What the debugger costs: in speed, in memory, and for a step back. */

import { buildGameProgram } from './game-programs.js';
import { agree, type Bench, type Contestant, fromRoot, node, type Row, race, times } from './measure.js';

export async function* debuggerRows({ folder, rounds }: Bench): AsyncGenerator<Row> {
  const program = buildGameProgram('music', folder);
  // The work is timed from inside its process.
  const measuring =
    (what: string): Contestant =>
    async () => {
      const run = await node('--expose-gc', fromRoot('tools/bench/debugging.js'), program, what)();
      return { ...run, seconds: JSON.parse(run.stdout).seconds };
    };
  const [plain, stopping] = await race(rounds, [measuring('plain'), measuring('breakpoints')]);
  agree('the Atari seconds run', Math.round(JSON.parse(stopping.stdout).reached), 300);
  yield {
    work: 'music: a plain run / with breakpoints that never fire',
    figures: times(plain, stopping),
    ratio: plain.seconds / stopping.seconds,
    target: { least: 0.5 },
  };
  const hour = await measuring('hour')();
  const { megabytes, reached } = JSON.parse(hour.stdout);
  agree('the Atari seconds kept', Math.round(reached), 3600);
  yield {
    work: 'music: MB of history for an hour',
    figures: `${Math.round(megabytes)} MB`,
    ratio: megabytes,
    target: { most: 300 },
  };
  yield {
    work: 'music: ms for the slowest of 20 steps back',
    figures: times(hour),
    ratio: 1000 * hour.seconds,
    target: { most: 50 },
  };
}
