/** `--frames`: the run goes on to the end of that frame, whatever the program does. Only that frame is drawn. */

import { InputError } from '../../input/errors.js';
import type { Machine } from '../../machine/machine.js';
import type { RunStatus } from '../../run/runner.js';
import type { Limits } from './run-limits.js';
import type { RunStop } from './stop.js';

const SLICE_FRAMES = 60;

export function checkFramesAreAhead({ cycles, cyclesPerFrame }: Machine, frames: number): void {
  const done = Math.floor(cycles / cyclesPerFrame);
  if (frames <= done) throw new InputError(`--frames counts from power-on, and this run has had ${done}: give more`);
}

export class FrameLimit implements Limits {
  readonly #machine: Machine;
  readonly #end: number;
  #judgedAt = -1;

  constructor(machine: Machine, frames: number) {
    this.#machine = machine;
    this.#end = frames * machine.cyclesPerFrame;
  }

  /** Breaks off where the last frame begins, so that drawing can start there. */
  get slice(): number {
    const { cycles, cyclesPerFrame } = this.#machine;
    const left = this.#end - cycles;
    return left <= cyclesPerFrame ? left : Math.min(left - cyclesPerFrame, SLICE_FRAMES * cyclesPerFrame);
  }

  judge(status: RunStatus): RunStop | undefined {
    const { cycles } = this.#machine;
    // Only a jam stops the clock.
    const isJammed = status === 'failed' && cycles === this.#judgedAt;
    this.#judgedAt = cycles;
    if (cycles < this.#end && !isJammed) return undefined;
    return status === 'running' ? 'frames' : status;
  }
}
