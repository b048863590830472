/** Long work that can be done a step at a time, so that a caller can show progress or put a time limit on it. */

import type { Guard } from '../recording/outcome.js';

/** Each step gives the number of cases so far. */
export type Steps<Result> = Generator<number, Result>;

/** Takes work to its end. It may start the work again, so the work must be repeatable. */
export type StepDriver = <Result>(start: (guard?: Guard) => Steps<Result>) => Result;

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
