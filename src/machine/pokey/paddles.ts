/** The paddle scan. A counter runs from POTGO, and each register follows it until its capacitor has charged. */

import { CYCLES_PER_SCAN_LINE } from '../clock.js';
import { NO_INPUTS, PADDLE_UNPLUGGED } from '../inputs.js';
import { MACHINE_CLOCK, NEVER, STOPPED_CLOCK, type TimerClock, tickAfter, ticksUpTo } from './clocks.js';

export interface PaddlesState {
  positions: readonly number[];
  clock: TimerClock;
  isFast: boolean;
  /** The counter and the registers at the time `since`. */
  count: number;
  readonly values: number[];
  since: number;
  scanEndsAt: number;
  /** NEVER while the capacitors are being drained. */
  chargingSince: number;
}

const LAST_COUNT = 228;
/** The scan takes this long to stop, so a fast one counts once more. */
const STOP_DELAY = 2;

export class Paddles {
  state: PaddlesState = {
    positions: NO_INPUTS.paddles,
    clock: STOPPED_CLOCK,
    isFast: false,
    count: LAST_COUNT,
    values: [...NO_INPUTS.paddles],
    since: 0,
    scanEndsAt: 0,
    chargingSince: NEVER,
  };

  /** A register that is read as it counts gives only the bits that both counts have. */
  read(paddle: number, time: number): number {
    const value = this.#valueAt(paddle, time);
    return this.#isCounting(paddle, time) ? value & this.#countAt(time - 1) : value;
  }

  /** ALLPOT. */
  countingAt(time: number): number {
    let bits = 0;
    for (let paddle = 0; paddle < 8; paddle++) if (this.#isCounting(paddle, time)) bits |= 1 << paddle;
    return bits;
  }

  /** POTGO. It does not drain the capacitors: a scan that cuts another short reads low. */
  startScan(time: number): void {
    const { state } = this;
    this.#settle(time);
    state.count = 0;
    state.since = time + 1;
    state.chargingSince = Math.min(state.chargingSince, state.since);
    this.#planEnd();
  }

  setPositions(positions: readonly number[], time: number): void {
    this.#settle(time);
    this.state.positions = positions;
  }

  /** The fast scan never drains the capacitors. */
  setClock(isFast: boolean, slowClock: TimerClock, time: number): void {
    const { state } = this;
    this.#settle(time);
    state.isFast = isFast;
    state.clock = isFast ? MACHINE_CLOCK : { ...slowClock, firstTickAt: slowClock.firstTickAt + 1 };
    if (isFast) state.chargingSince = Math.min(state.chargingSince, time + 1);
    if (state.count < LAST_COUNT) this.#planEnd();
  }

  #planEnd(): void {
    const { state } = this;
    state.scanEndsAt = tickAfter(state.clock, state.since, LAST_COUNT - state.count - 1) + STOP_DELAY;
  }

  /** Works out all that has happened, before the rules change. */
  #settle(time: number): void {
    const { state } = this;
    if (time < state.since) return;
    for (let paddle = 0; paddle < 8; paddle++) state.values[paddle] = this.#valueAt(paddle, time);
    state.count = this.#countAt(time);
    state.since = time;
    if (time >= state.scanEndsAt && !state.isFast) state.chargingSince = NEVER;
  }

  #chargedAt(paddle: number): number {
    const position = this.state.positions[paddle];
    return position < PADDLE_UNPLUGGED ? this.state.chargingSince + position * CYCLES_PER_SCAN_LINE : NEVER;
  }

  #isCounting(paddle: number, time: number): boolean {
    return time < this.state.scanEndsAt && time < this.#chargedAt(paddle);
  }

  #countAt(time: number): number {
    const { clock, count, since, scanEndsAt } = this.state;
    return count + Math.max(0, ticksUpTo(clock, Math.min(time, scanEndsAt - 1)) - ticksUpTo(clock, since));
  }

  #valueAt(paddle: number, time: number): number {
    const { values, since, scanEndsAt } = this.state;
    const chargedAt = this.#chargedAt(paddle);
    return chargedAt < since || scanEndsAt <= since ? values[paddle] : this.#countAt(Math.min(time, chargedAt));
  }
}
