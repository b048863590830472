/**
 * Decides when a scripted run is over. A program that polls for input may also be at work, be blinking its prompt or be
 * timing the answer, so it is given longer than one that stands still.
 */

import type { InputScript } from '../../run/input-script.js';
import type { Runner, RunStatus } from '../../run/runner.js';
import { sliceOf } from '../../run/slice.js';
import type { RunStop } from './stop.js';

/**
 * The default limits, which start again at each key taken. There are two because a second of machine code costs the
 * host far more than a second of BASIC.
 */
export const DEFAULT_SECONDS: number = 21_600;
export const DEFAULT_MACHINE_CODE_SECONDS: number = 300;
/** For loops that cost the host unusually much, as traced ones do. Processor time, so a busy host is no matter. */
const HOST_SECONDS = 8;
const ASK_HOST_EVERY_MS = 200;
const BUSY_POLLING_SECONDS = 3600;
/** One that meets a default limit sooner is taken to be waiting if it has polled for this long. */
const LEAST_POLLING_SECONDS = 120;
const LONGEST_POLLING_GAP_SECONDS = 10;
/** A program that can do nothing until it gets a key needs only this long for its last screen to show. */
const SETTLING_FRAMES = 3;

export function cyclesPerSecondOf({ machine }: Runner): number {
  return machine.television.cyclesPerSecond;
}

function hostSeconds(): number {
  return process.cpuUsage().user / 1e6;
}

export interface Limits {
  /** How many cycles to run before judging again. */
  readonly slice: number;
  /** Nothing means go on. */
  judge(status: RunStatus): RunStop | undefined;
}

export class RunLimits implements Limits {
  readonly #run: Runner;
  readonly #deadline: number | undefined;
  readonly #input: InputScript | undefined;
  #lastKey = { count: -1, seconds: 0, machineCodeCycles: 0, hostSeconds: 0 };
  #pollingSince = 0;
  #hostAskedAt = 0;
  #whenLastWaiting: { readonly memory: Buffer; readonly clockReads: number } | undefined;

  /** `seconds` is a limit for the whole run, in place of the defaults. */
  constructor(run: Runner, seconds?: number, input?: InputScript) {
    this.#input = input;
    this.#run = run;
    this.#deadline = seconds === undefined ? undefined : run.seconds + seconds;
    this.#noteKeys();
  }

  get slice(): number {
    const left = (this.#deadline ?? Infinity) - this.#run.seconds;
    const { machine, activity } = this.#run;
    const slice = activity.isBlocked ? SETTLING_FRAMES * machine.cyclesPerFrame : sliceOf(machine);
    return Math.min(slice, Math.ceil(left * cyclesPerSecondOf(this.#run)));
  }

  judge(status: RunStatus): RunStop | undefined {
    if (status === 'ended' || status === 'failed') return status;
    this.#noteKeys();
    const polled = this.#secondsOfPolling();
    const mayRest = !this.#hasInputToCome();
    if (mayRest && (polled >= BUSY_POLLING_SECONDS || (status === 'waiting' && this.#isUnchanged()))) return 'waiting';
    if (!this.#isOverdue()) return undefined;
    const isPolling = this.#deadline === undefined && polled >= LEAST_POLLING_SECONDS;
    return status === 'waiting' || isPolling ? 'waiting' : 'limit';
  }

  #hasInputToCome(): boolean {
    const { machine } = this.#run;
    if (!this.#input) return false;
    return Number.isFinite(this.#input.nextChange(Math.floor(machine.cycles / machine.cyclesPerFrame)));
  }

  #noteKeys(): void {
    const { keys, seconds, activity } = this.#run;
    if (keys.keysTaken === this.#lastKey.count) return;
    this.#lastKey = {
      count: keys.keysTaken,
      seconds,
      machineCodeCycles: activity.machineCodeCycles,
      hostSeconds: hostSeconds(),
    };
    this.#pollingSince = seconds;
  }

  #secondsOfPolling(): number {
    const { seconds } = this.#run;
    const gap = seconds - this.#run.activity.lastPollAt / cyclesPerSecondOf(this.#run);
    if (gap > LONGEST_POLLING_GAP_SECONDS) this.#pollingSince = seconds;
    return seconds - this.#pollingSince;
  }

  #isUnchanged(): boolean {
    const { workspace, clockReads } = this.#run.activity;
    if (this.#whenLastWaiting?.clockReads === clockReads && this.#whenLastWaiting.memory.equals(workspace)) return true;
    this.#whenLastWaiting = { memory: Buffer.from(workspace), clockReads };
    return false;
  }

  #isOverdue(): boolean {
    const { seconds, activity } = this.#run;
    if (this.#deadline !== undefined) return seconds >= this.#deadline;
    const machineCodeSeconds =
      (activity.machineCodeCycles - this.#lastKey.machineCodeCycles) / cyclesPerSecondOf(this.#run);
    return (
      seconds - this.#lastKey.seconds >= DEFAULT_SECONDS ||
      machineCodeSeconds >= DEFAULT_MACHINE_CODE_SECONDS ||
      this.#hasUsedHostTime()
    );
  }

  /** Asking the system takes about as long as an emulated second does, so it is done only now and then. */
  #hasUsedHostTime(): boolean {
    if (Date.now() - this.#hostAskedAt < ASK_HOST_EVERY_MS) return false;
    this.#hostAskedAt = Date.now();
    return hostSeconds() - this.#lastKey.hostSeconds >= HOST_SECONDS;
  }
}
