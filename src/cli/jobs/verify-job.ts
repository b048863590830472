/** A batch of cases, for `verify`. */

import { type BatchResult, runBatch } from '../../parity/verify/batch.js';
import type { Batch } from '../../parity/verify/cases.js';
import { warmUp } from '../../parity/warm-up.js';
import { NATIVE_ROUTINES } from '../../routines/native/index.js';
import type { RomSet } from '../../routines/rom-set.js';
import { loadBarePort } from '../port-loading.js';
import { withTimedPort } from '../verify/port-clock.js';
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
