/** Runs a port's routines inside the fence, and keeps an endless loop in one from hanging us. */

import { createContext, Script } from 'node:vm';
import { dropPromise, TIMED_OUT } from '../../parity/port-run.js';
import type { Guard } from '../../parity/recording/outcome.js';
import type { Steps } from '../../parity/search/steps.js';
import type { Port } from '../../tanktics/parity/port.js';
import type { Routine, RoutineMemory } from '../../tanktics/routines/routine-memory.js';
import { checkNoExit, fenced } from './port-fence.js';

const CALL_MS = 2000;
const SLICE_MS = 200;
const CALL_WORK = new Script('work()');
const CONTEXT = createContext({});

class TimeLimitError extends Error {
  constructor() {
    super(`it ${TIMED_OUT} (${CALL_MS / 1000} s)`);
  }
}

/** Only the VM's watchdog can interrupt JavaScript that never yields. It costs a thread each time. */
function within<Result>(timeout: number, work: () => Result): Result {
  CONTEXT.work = work;
  try {
    return fenced(() => CALL_WORK.runInContext(CONTEXT, { timeout }));
  } catch (error) {
    const hasTimedOut = (error as NodeJS.ErrnoException | undefined)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw hasTimedOut ? new TimeLimitError() : error;
  }
}

export function wrapRoutines(port: Port, wrap: (routine: Routine, memory: RoutineMemory) => unknown): Port {
  const wrapped = Object.entries(port).map(([name, routine]) => [
    name,
    (memory: RoutineMemory) => wrap(routine, memory),
  ]);
  return Object.fromEntries(wrapped);
}

/** Throws if the call takes too long, or tries to exit. */
export function timedCall(call: () => unknown): unknown {
  try {
    const returned = within(CALL_MS, call);
    dropPromise(returned);
    return returned;
  } finally {
    checkNoExit();
  }
}

type Watch = <Result>(work: () => Result) => Result;

/**
 * Does repeatable work of many calls under one watchdog, since one for each call is slow. If that fires, the work starts
 * again: with the call that was stuck made to throw, or with twice the time if none was.
 */
function withWatchdog<Result>(attempt: (guard: Guard, watch: Watch) => Result): Result {
  const stuckCalls = new Set<number>();
  for (let timeout = 2 * CALL_MS; ; ) {
    let calls = 0;
    let calledAt = Number.POSITIVE_INFINITY;
    const isOverdue = (): boolean => Date.now() - calledAt > CALL_MS;
    const guard: Guard = (call) => {
      if (stuckCalls.has(++calls)) throw new TimeLimitError();
      calledAt = Date.now();
      try {
        const returned = call();
        dropPromise(returned);
        if (isOverdue()) throw new TimeLimitError();
        return returned;
      } finally {
        calledAt = Number.POSITIVE_INFINITY;
        checkNoExit();
      }
    };
    try {
      return attempt(guard, (work) => within(timeout, work));
    } catch (error) {
      if (!(error instanceof TimeLimitError)) throw error;
      if (isOverdue()) stuckCalls.add(calls);
      else timeout *= 2;
    }
  }
}

export function withTimedPort<Result>(port: Port, work: (timed: Port) => Result): Result {
  return withWatchdog((guard, watch) => {
    const timed = wrapRoutines(port, (routine, memory) => guard(() => routine(memory)));
    return watch(() => work(timed));
  });
}

/** The watchdog is set afresh for each slice of steps, and `onSlice` is told how many cases there have been. */
export function timedSteps<Result>(start: (guard: Guard) => Steps<Result>, onSlice: (cases: number) => void): Result {
  return withWatchdog((guard, watch) => {
    const steps = start(guard);
    const slice = (): IteratorResult<number, Result> => {
      for (const until = Date.now() + SLICE_MS; ; ) {
        const step = steps.next();
        if (step.done || Date.now() > until) return step;
      }
    };
    for (;;) {
      const step = watch(slice);
      if (step.done) return step.value;
      onSlice(step.value);
    }
  });
}
