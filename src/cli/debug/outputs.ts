/** What `run`'s options keep of a debugged run: all of it from the start to the last stop, as if it had run straight. */

import type { Debugger } from '../../debug/debugger.js';
import { positionAt } from '../../debug/time/position.js';
import { note } from '../process/output.js';
import type { RunFlags } from '../run/flags.js';
import { keepResults } from '../run/keeping.js';
import { keepPicture } from '../run/picture.js';

async function playWatched({ history, run }: Debugger, flags: RunFlags): Promise<void> {
  const last = history.position;
  const { watchRun } = await import('../run/watching.js');
  history.reach(history.start);
  const watchers = await watchRun(run, flags);
  try {
    for (let from = -1; history.position < last && history.position > from; watchers.tend()) {
      from = history.position;
      history.play(Math.min(last, positionAt(run.cycles + Math.round(run.machine.television.cyclesPerSecond))));
    }
  } finally {
    watchers.close();
  }
  if (watchers.porting && !flags.json) note(...watchers.porting.lines());
}

export async function keepOutputs(session: Debugger, flags: RunFlags, source: string | undefined): Promise<void> {
  const { trace, record, port, audio, suspend } = flags;
  const { run } = session;
  keepResults(run, flags, source, suspend !== undefined);
  keepPicture(run.machine, flags);
  if (suspend !== undefined) (await import('../run/suspending.js')).suspend(run, flags);
  if ((trace ?? record ?? port ?? audio) !== undefined)
    await playWatched(session, { ...flags, screenshot: undefined, pixels: undefined });
}
