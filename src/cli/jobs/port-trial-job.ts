/** Loads a port and does nothing with it, to learn on a thread that can be stopped whether loading ever ends. */

import { loadExports } from '../verify/port-loading.js';
import type { Job } from './pool.js';

export const job: Job<string, null, null> = {
  name: 'port-trial',
  async start(path) {
    await loadExports(path);
    return () => null;
  },
};
