/** Catches Ctrl-C, a kill or a closed terminal, so that work in progress can be saved. */

import { setImmediate as yieldToEventLoop } from 'node:timers/promises';

const SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

let heeders = 0;

export function isHeedingSignals(): boolean {
  return heeders > 0;
}

/** While `work` lasts, a signal asks it to stop instead of ending the process. */
export async function whileHeedingSignals<Result>(
  work: (leaving: AbortController) => Promise<Result>,
): Promise<Result> {
  const leaving = new AbortController();
  const leave = (): void => leaving.abort();
  const stopListening = listen(leave);
  try {
    return await work(leaving);
  } finally {
    stopListening();
  }
}

/** The same, but the signal does end the process afterwards, so that a shell script which ran us stops too. */
export async function whileDelayingSignals<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const leaving = new AbortController();
  const stopListening = listen((signal) => {
    if (!leaving.signal.aborted) process.once('exit', () => process.kill(process.pid, signal));
    leaving.abort();
  });
  try {
    return await work(leaving.signal);
  } finally {
    stopListening();
  }
}

/** Until the code that is now running returns to the event loop. */
export function delaySignalsBriefly(): void {
  const stopListening = listen((signal) => {
    stopListening();
    process.kill(process.pid, signal);
  });
  // Signals are delivered once in each turn of the loop, and this turn's may be past.
  void yieldToEventLoop()
    .then(() => yieldToEventLoop())
    .then(stopListening);
}

function listen(hear: (signal: NodeJS.Signals) => void): () => void {
  let isListening = true;
  heeders++;
  for (const signal of SIGNALS) process.on(signal, hear);
  return () => {
    if (!isListening) return;
    isListening = false;
    heeders--;
    for (const signal of SIGNALS) process.off(signal, hear);
  };
}
