/** A run as the page drives it: a tick at a time, with what the user can do to it and what they are told of it. */

import { InputError, messageOf, ProgramError } from '../../input/errors.js';
import { CYCLES_PER_SECOND } from '../../machine/clock.js';
import { Pacer } from '../../run/pacer.js';
import type { Runner, RunStatus } from '../../run/runner.js';
import { describeRunFailure } from '../../run/runner.js';
import { type ProgramCalls, watchProgram } from '../inspect/index.js';

export type LiveStatus = RunStatus | 'paused' | 'stopped';

export class LiveRun {
  readonly run: Runner;
  readonly calls: ProgramCalls;
  readonly warnings: readonly string[];
  readonly #pacer: Pacer;
  #status: RunStatus = 'running';
  #halt: 'paused' | 'stopped' | undefined;
  #crash: string | undefined;

  /** `title` names the disk, tape or file that the run came from. */
  constructor(run: Runner, title: string) {
    this.run = run;
    this.calls = watchProgram(run, title);
    this.warnings = run.warnings;
    this.#pacer = new Pacer(run);
  }

  get status(): LiveStatus {
    if (this.hasFinished) return this.#status;
    return this.#halt ?? (this.#isPolling() ? 'waiting' : this.#status);
  }

  /** Whether the program itself has ended or failed. */
  get hasFinished(): boolean {
    return this.#status === 'ended' || this.#status === 'failed';
  }

  get isOver(): boolean {
    return this.hasFinished || this.#halt === 'stopped';
  }

  get isGoing(): boolean {
    return !this.hasFinished && this.#halt === undefined;
  }

  get error(): string | undefined {
    const { failure } = this.run;
    if (this.#status !== 'failed') return undefined;
    return this.#crash ?? (failure && describeRunFailure(failure));
  }

  togglePause(): void {
    if (!this.isOver) this.#halt = this.#halt ? undefined : 'paused';
  }

  stop(): void {
    this.#halt = 'stopped';
  }

  /** Gives the milliseconds until the next tick. */
  tick(isFast: boolean): number {
    try {
      const { status, restMs } = this.#pacer.tick(isFast);
      this.#status = status;
      return restMs;
    } catch (error) {
      this.#status = 'failed';
      this.#crash = messageOf(error);
      if (!(error instanceof ProgramError || error instanceof InputError)) reportError(error);
      return 0;
    }
  }

  /** A person sees a wait in a second of fruitless polling, long before a script may assume one. */
  #isPolling(): boolean {
    const { activity, cycles } = this.run;
    return activity.idleCycles >= CYCLES_PER_SECOND && cycles - activity.lastPollAt < CYCLES_PER_SECOND;
  }
}
