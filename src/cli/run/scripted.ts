/** A program run flat out on keys given beforehand, until it ends, waits for more, or passes its limit. */

import { setImmediate as breathe } from 'node:timers/promises';
import { grouped } from '../../input/numbers.js';
import type { Runner } from '../../run/runner.js';
import { Progress } from '../process/output.js';
import { placeOf } from './report.js';
import { type Limits, RunLimits } from './run-limits.js';
import type { RunStop } from './stop.js';

export interface Script {
  readonly limits?: Limits;
  /** Called after each slice. */
  readonly tend?: () => void;
  readonly signal?: AbortSignal;
  /** Called now and then, to pass on output. Without it, long runs show progress. */
  readonly flush?: () => void;
  /** If the program has stopped for keys that are still to come, waits for them. */
  readonly awaitKeys?: (signal?: AbortSignal) => Promise<void> | undefined;
}

const BREATH_MS = 50;

export async function runScripted(
  run: Runner,
  { limits = new RunLimits(run), tend, signal, flush, awaitKeys }: Script,
): Promise<RunStop> {
  const progress = new Progress();
  let lastBreath = Date.now();
  try {
    while (!signal?.aborted) {
      const status = run.advance(limits.slice);
      tend?.();
      const coming = awaitKeys?.(signal);
      if (coming) await coming;
      const stop = coming ? undefined : limits.judge(status);
      if (stop) return stop;
      if (Date.now() - lastBreath < BREATH_MS) continue;
      if (flush) flush();
      else if (process.stderr.isTTY) {
        progress.show(`${placeOf(run)}, ${grouped(run.seconds)} Atari seconds`);
      }
      // Lets in a signal, or the news that the reader has gone.
      await breathe();
      lastBreath = Date.now();
    }
    return 'left';
  } finally {
    progress.clear();
  }
}
