/** What every device is given to work with. */

import type { Atari } from '../../atari.js';
import type { Polling } from '../polling.js';

export interface DeviceContext {
  readonly atari: Atari;
  readonly polling: Polling;
}

/** All that a device needs which only moves data. */
export interface WorkContext {
  readonly atari: { readonly memory: Uint8Array; readonly clock: Pick<Atari['clock'], 'spend'> };
  readonly polling: Pick<Polling, 'noteActivity'>;
}

/** Accounts for moving some data: it takes time, and shows that the program is not idle. */
export function work({ atari, polling }: WorkContext, cycles: number): void {
  atari.clock.spend(cycles);
  polling.noteActivity();
}
