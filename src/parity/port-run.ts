/** Runs a port once, and turns a throw or a promise into a fault. */

import { messageOf } from '../input/errors.js';
import { printable } from '../input/text.js';

/** In the fault of a port that had to be stopped by the clock. */
export const TIMED_OUT = 'did not return in time';

/** What a report calls the port. */
export type PortTitle = 'the port' | 'the native side';

/** Whether a port returned a promise. If so it has failed already, and the promise's own failure is let go. */
export function dropPromise(returned: unknown): boolean {
  if (typeof (returned as PromiseLike<unknown> | undefined)?.then !== 'function') return false;
  Promise.resolve(returned).catch(() => {});
  return true;
}

export function runPort(title: PortTitle, work: () => unknown): { returned?: unknown; fault?: string } {
  try {
    const returned = work();
    if (!dropPromise(returned)) return { returned };
    const who = title === 'the port' ? 'it' : 'a routine';
    return { fault: `${title} returned a promise, but ${who} must finish before it returns` };
  } catch (error) {
    return { fault: `${title} failed: ${printable(messageOf(error))}` };
  }
}
