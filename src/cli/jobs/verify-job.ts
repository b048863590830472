/** A batch of cases, for `verify`. */

import { type BatchResult, runBatch } from '../../tanktics/parity/verify/batch.js';
import type { Batch } from '../../tanktics/parity/verify/cases.js';
import { warmUp } from '../../tanktics/parity/warm-up.js';
import { NATIVE_ROUTINES } from '../../tanktics/routines/native/index.js';
import type { RomSet } from '../../tanktics/routines/rom-set.js';
import { withTimedPort } from '../verify/port-clock.js';
import { loadBarePort } from '../verify/port-loading.js';
import type { Job } from './pool.js';

export const job: Job<{ rom: RomSet; portPath: string | undefined }, Batch, BatchResult> = {
  name: 'verify',
  async start({ rom, portPath }) {
    warmUp(rom);
    if (portPath === undefined) return (batch) => runBatch(batch, rom, NATIVE_ROUTINES[batch.routine]);
    const port = await loadBarePort(portPath);
    return (batch) =>
      withTimedPort(port, (timed) => runBatch(batch, rom, timed[batch.routine] ?? NATIVE_ROUTINES[batch.routine]));
  },
};
