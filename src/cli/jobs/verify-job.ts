/** A batch of cases, for `verify`. */

import type { BatchResult } from '../../parity/verify/batch.js';
import { warmUp } from '../../parity/warm-up.js';
import type { RoutineBatch } from '../../tanktics/parity/verify/verify.js';
import { runRoutineBatch } from '../../tanktics/parity/verify/verify.js';
import type { RoutineName } from '../../tanktics/routines/contracts/contract.js';
import { NATIVE_ROUTINES } from '../../tanktics/routines/native/index.js';
import type { RomSet } from '../../tanktics/routines/rom-set.js';
import { withTimedPort } from '../verify/port-clock.js';
import { loadBarePort } from '../verify/port-loading.js';
import type { Job } from './pool.js';

export const job: Job<{ rom: RomSet; portPath: string | undefined }, RoutineBatch, BatchResult<RoutineName>> = {
  name: 'verify',
  async start({ rom, portPath }) {
    warmUp();
    if (portPath === undefined) return (batch) => runRoutineBatch(batch, rom, NATIVE_ROUTINES[batch.routine]);
    const port = await loadBarePort(portPath);
    return (batch) =>
      withTimedPort(port, (timed) =>
        runRoutineBatch(batch, rom, timed[batch.routine] ?? NATIVE_ROUTINES[batch.routine]),
      );
  },
};
