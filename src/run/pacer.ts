/**
 * Keeps a live run at the Atari's own speed, or flat out, in ticks that are short enough to leave the host responsive.
 * A tick runs whole frames, so the picture is complete after it.
 */

import { CYCLES_PER_SCAN_LINE } from '../machine/clock.js';
import type { Runner, RunStatus } from './runner.js';

export interface Tick {
  /** 'ended' and 'failed' tell of the program. The machine goes on, at BASIC's READY, for as long as it is ticked. */
  readonly status: RunStatus;
  /** Until the next frame is due. */
  readonly restMs: number;
  readonly frames: number;
  readonly isFlatOut: boolean;
}

const FLAT_OUT_MS = 14;
/** Time lost to a pause or a slow host is not made up in a rush. */
const LONGEST_LAG_MS = 100;

export class Pacer {
  /** Takes the run to a cycle in its own way, as a debugger with breakpoints does. */
  runTo: ((cycle: number) => void) | undefined;
  readonly #run: Runner;
  readonly #now: () => number;
  readonly #cyclesPerFrame: number;
  readonly #msPerFrame: number;
  #lastTick: number;
  /** Starting from half a frame keeps a host that ticks at about the frame rate clear of the rounding. */
  #framesDue = 0.5;
  #status: RunStatus = 'running';

  /** `now` gives milliseconds. */
  constructor(run: Runner, now: () => number = () => performance.now()) {
    const { scanLines, cyclesPerSecond } = run.machine.television;
    this.#run = run;
    this.#now = now;
    this.#cyclesPerFrame = scanLines * CYCLES_PER_SCAN_LINE;
    this.#msPerFrame = (1000 * this.#cyclesPerFrame) / cyclesPerSecond;
    this.#lastTick = now();
    run.live.isAttended = true;
  }

  /**
   * Runs what is due, up to the cycle `deadline`. Even a fast run keeps time while it waits for a key, and while one is
   * held, which would otherwise repeat at once.
   */
  tick(isFast: boolean, deadline: number = Number.POSITIVE_INFINITY): Tick {
    const now = this.#now();
    this.#framesDue += Math.min(now - this.#lastTick, LONGEST_LAG_MS) / this.#msPerFrame;
    this.#lastTick = now;
    const isFlatOut = isFast && this.#isBusy;
    let frames = 0;
    if (isFlatOut) {
      for (; this.#isBusy && this.#now() < now + FLAT_OUT_MS && this.#run.cycles < deadline; frames++) {
        this.#runFrame(deadline, false);
      }
      this.#framesDue = 1.5;
    }
    for (; this.#framesDue >= 1 && this.#run.cycles < deadline; frames++) {
      this.#framesDue--;
      this.#runFrame(deadline, this.#framesDue < 1);
    }
    const restMs = isFlatOut ? 0 : Math.max(0, (1 - this.#framesDue) * this.#msPerFrame - (this.#now() - now));
    return { status: this.#status, restMs, frames, isFlatOut };
  }

  get #isBusy(): boolean {
    return this.#status === 'running' && !this.#run.live.isKeyHeld;
  }

  /** The clock runs on while a program rests, as games that seed from it or time an answer expect. */
  #runFrame(deadline: number, isSeen: boolean): void {
    const run = this.#run;
    const end = Math.min(deadline, (Math.floor(run.cycles / this.#cyclesPerFrame) + 1) * this.#cyclesPerFrame);
    run.setDrawing(isSeen || end + this.#cyclesPerFrame >= deadline);
    this.runTo?.(Math.ceil(end));
    const status = run.advance(this.runTo ? 0 : Math.ceil(end - run.cycles));
    if (status !== 'running' && run.cycles < end && !this.runTo) run.wait(Math.ceil(end - run.cycles));
    run.setDrawing(true);
    // `30 GOTO 30` ends a script, but a person may be watching or listening.
    this.#status = status === 'ended' && run.activity.isInIdleLoop ? 'running' : status;
  }
}
