/** One changed instruction, for `verify --mutate`. */

import type { Survivor } from '../../parity/verify/mutation.js';
import { warmUp } from '../../parity/warm-up.js';
import type { RoutineMutant } from '../../tanktics/parity/verify/mutation.js';
import { tryMutant } from '../../tanktics/parity/verify/mutation.js';
import type { Settings } from '../../tanktics/parity/verify/verify.js';
import { NATIVE_ROUTINES } from '../../tanktics/routines/native/index.js';
import { withTimedPort } from '../verify/port-clock.js';
import { loadBarePort } from '../verify/port-loading.js';
import type { Job } from './pool.js';

export const job: Job<Omit<Settings, 'port'> & { portPath: string | undefined }, RoutineMutant, Survivor | undefined> =
  {
    name: 'mutate',
    async start({ portPath, ...settings }) {
      warmUp();
      if (portPath === undefined) return (mutant) => tryMutant(mutant, { ...settings, port: NATIVE_ROUTINES });
      const port = await loadBarePort(portPath);
      return (mutant) => withTimedPort(port, (timed) => tryMutant(mutant, { ...settings, port: timed }));
    },
  };
