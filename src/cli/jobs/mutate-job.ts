/** One changed instruction, for `verify --mutate`. */

import type { Mutant } from '../../tanktics/parity/verify/mutants.js';
import { type Survivor, tryMutant } from '../../tanktics/parity/verify/mutation.js';
import type { Settings } from '../../tanktics/parity/verify/verify.js';
import { warmUp } from '../../tanktics/parity/warm-up.js';
import { NATIVE_ROUTINES } from '../../tanktics/routines/native/index.js';
import { withTimedPort } from '../verify/port-clock.js';
import { loadBarePort } from '../verify/port-loading.js';
import type { Job } from './pool.js';

export const job: Job<Omit<Settings, 'port'> & { portPath: string | undefined }, Mutant, Survivor | undefined> = {
  name: 'mutate',
  async start({ portPath, ...settings }) {
    warmUp(settings.rom);
    if (portPath === undefined) return (mutant) => tryMutant(mutant, { ...settings, port: NATIVE_ROUTINES });
    const port = await loadBarePort(portPath);
    return (mutant) => withTimedPort(port, (timed) => tryMutant(mutant, { ...settings, port: timed }));
  },
};
