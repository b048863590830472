/** What every device is given to work with. */

import type { Atari } from '../../atari.js';
import type { Polling } from '../polling.js';

export interface DeviceContext {
  readonly atari: Atari;
  readonly polling: Polling;
}

/** Accounts for moving some data: it takes time, and shows that the program is not idle. */
export function work({ atari, polling }: DeviceContext, cycles: number): void {
  atari.clock.spend(cycles);
  polling.noteActivity();
}
