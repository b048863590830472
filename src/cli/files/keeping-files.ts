/** For long work that ends by writing files. */

import { whileDelayingSignals } from '../process/signals.js';
import { carryOnWithoutOutput } from '../process/standard-output.js';

/** Work that `hasFiles` outlives a closed stdout, and is asked to stop by a signal. Any other simply ends. */
export function whileKeepingFiles<Result>(
  hasFiles: boolean,
  work: (signal?: AbortSignal) => Promise<Result>,
): Promise<Result> {
  if (!hasFiles) return work();
  carryOnWithoutOutput();
  return whileDelayingSignals(work);
}
