/** Keeps a live run at the Atari's own speed, or flat out, in ticks that are short enough to leave the host responsive. */

import { CYCLES_PER_FRAME, CYCLES_PER_SECOND } from '../machine/clock.js';
import type { Runner, RunStatus } from './runner.js';

const CYCLES_PER_MS = CYCLES_PER_SECOND / 1000;
const TICK_MS = 20;
/** Time lost to a pause or a slow host is not made up in a rush. */
const LONGEST_LAG_MS = 250;
const FAST_SLICE_CYCLES = 4 * CYCLES_PER_FRAME;

export class Pacer {
  readonly #run: Runner;
  #due: number;
  #lastTick = performance.now();
  #status: RunStatus = 'running';

  constructor(run: Runner) {
    this.#run = run;
    this.#due = run.cycles;
  }

  /**
   * Runs what is due, and says how long to rest before the next tick. Even a fast run keeps time while it waits for
   * input, and it goes no further than the cycle `deadline`.
   */
  tick(isFast: boolean, deadline: number = Number.POSITIVE_INFINITY): { status: RunStatus; restMs: number } {
    const now = performance.now();
    this.#due += Math.min(now - this.#lastTick, LONGEST_LAG_MS) * CYCLES_PER_MS;
    this.#lastTick = now;
    const isFlatOut = isFast && this.#status === 'running';
    if (isFlatOut) {
      this.#status = this.#runFlatOut(now + TICK_MS, deadline);
      this.#due = this.#run.cycles;
    } else if (this.#run.cycles < this.#due) this.#status = this.#runUntil(this.#due);
    return { status: this.#status, restMs: isFlatOut ? 0 : TICK_MS };
  }

  /** The clock runs on while a program waits for a key, as games that seed from it or time an answer expect. */
  #runUntil(cycle: number): RunStatus {
    const status = this.#run.advance(Math.ceil(cycle - this.#run.cycles));
    if (status === 'waiting' && this.#run.cycles < cycle) this.#run.wait(Math.ceil(cycle - this.#run.cycles));
    return status;
  }

  /** Until the tick is over, or the program rests or only polls for input. */
  #runFlatOut(endOfTick: number, deadline: number): RunStatus {
    let status: RunStatus;
    do status = this.#run.advance(FAST_SLICE_CYCLES);
    while (status === 'running' && performance.now() < endOfTick && this.#run.cycles < deadline);
    return status;
  }
}
