/** For long work that ends by writing files. */

import { whileDelayingSignals } from '../process/signals.js';
import { carryOnWithoutOutput } from '../process/standard-output.js';

/**
 * Work that `hasFiles` to write goes on if stdout closes, and a signal only asks it to stop. Other work ends at once.
 */
export function whileKeepingFiles<Result>(
  hasFiles: boolean,
  work: (signal?: AbortSignal) => Promise<Result>,
): Promise<Result> {
  if (!hasFiles) return work();
  carryOnWithoutOutput();
  return whileDelayingSignals(work);
}
