/** Where the user had got to in each list, so that it is as they left it when they come back. */

import { useReducer } from 'preact/hooks';
import type { OpenCall } from '../call/open-call.js';
import type { CallLog } from '../logs/call-log.js';

export interface Visit {
  readonly routine: string;
  readonly query: string;
  readonly scrollTop: number;
  readonly call?: OpenCall;
}

const FIRST_VISIT: Visit = { routine: '', query: '', scrollTop: 0 };
const visits = new WeakMap<CallLog, Visit>();

export function useVisit(log: CallLog | undefined): [Visit, (change: Partial<Visit>) => void] {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const current = (): Visit => (log && visits.get(log)) ?? FIRST_VISIT;
  const update = (change: Partial<Visit>): void => {
    if (log) visits.set(log, { ...current(), ...change });
    redraw();
  };
  return [current(), update];
}
