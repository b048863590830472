/** Ways of watching a program's USR calls. */

import type { UsrWatcher } from '../basic/interpreter/index.js';
import type { Cpu } from '../cpu/cpu.js';
import type { TraceSession } from '../trace/recorder.js';
import { combineMachineObservers } from './machine-observers.js';

/** Puts each call in a trace, with its BASIC line, its arguments and its result. */
export function tracingWatcher(trace: TraceSession, cpu: Cpu): UsrWatcher {
  return {
    begin({ line, address, args }) {
      const inputs = Object.fromEntries(args.map((value, index) => [`arg${index + 1}`, value]));
      trace.beginCall({ address, line, inputs }, cpu);
      return trace.observer;
    },
    end: (result) => trace.endCall({ outputs: { result } }, cpu),
    abandon: () => trace.abandonCall?.(cpu),
  };
}

export function combineWatchers(...watchers: (UsrWatcher | undefined)[]): UsrWatcher | undefined {
  const present = watchers.filter((watcher) => watcher !== undefined);
  if (present.length <= 1) return present[0];
  return {
    begin: (call) => combineMachineObservers(...present.map((watcher) => watcher.begin(call))),
    end(result: number): void {
      for (const watcher of present) watcher.end(result);
    },
    abandon(): void {
      for (const watcher of present) watcher.abandon?.();
    },
  };
}
