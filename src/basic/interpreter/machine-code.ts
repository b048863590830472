/** `USR`: runs the 6502 a slice at a time, so that even an endless routine can be watched, stopped and resumed. */

import type { Observer } from '../../cpu/cpu.js';
import { UNUSED } from '../../cpu/flags.js';
import type { OperatingSystem } from '../../firmware/os/index.js';

export interface UsrStart {
  readonly line: number;
  readonly address: number;
  readonly args: readonly number[];
}

export interface UsrWatcher {
  begin(call: UsrStart): Observer | undefined;
  end(result: number): void;
  /** In place of `end`, if the code has left for good, as by restarting BASIC. */
  abandon?(): void;
}

/** Thrown through the expression that made the call, which is evaluated again when the run goes on. */
export class Suspension {
  readonly status: 'running' | 'waiting';

  constructor(status: 'running' | 'waiting') {
    this.status = status;
  }
}

/** The same for every run, so that the size of a caller's budget changes nothing. */
const SLICE_CYCLES = 200_000;

export class UsrCaller {
  watcher: UsrWatcher | undefined;
  /** Whether a call has begun and not returned. */
  isInCall = false;
  readonly #os: OperatingSystem;
  #observer: Observer | undefined;
  #isWatched = false;

  constructor(os: OperatingSystem) {
    this.#os = os;
  }

  call(call: UsrStart): number {
    const { atari } = this.#os;
    if (!this.isInCall) {
      atari.cpu.s = 0xff;
      atari.cpu.p = UNUSED;
      atari.beginUsr(call.address, call.args);
      this.isInCall = true;
      this.#isWatched = false;
    }
    if (!this.#isWatched) this.#observer = this.watcher?.begin(call);
    this.#isWatched = true;
    const status = this.#os.runMachineCode(SLICE_CYCLES, this.#observer);
    if (status !== 'returned') throw new Suspension(status);
    this.isInCall = false;
    this.watcher?.end(atari.usrResult);
    return atari.usrResult;
  }
}
