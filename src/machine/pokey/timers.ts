/** POKEY's four timers, numbered from 0, as the rest of the chip meets them: by the pulses they give. */

import { clock15kHz, clock64kHz } from './clocks.js';
import { AUDCTL } from './registers.js';
import { type Timer, TimerPair, type TimerPairState } from './timer-pair.js';

export type TimersState = readonly [TimerPairState, TimerPairState];

export const TIMERS: number = 4;
const STIMER_DELAY = 3;

export class Timers {
  readonly #pairs = [new TimerPair(), new TimerPair()];

  get state(): TimersState {
    return [this.#pairs[0].state, this.#pairs[1].state];
  }

  set state(state: TimersState) {
    [this.#pairs[0].state, this.#pairs[1].state] = state;
  }

  advanceTo(time: number): void {
    this.#pairs[0].advanceTo(time);
    this.#pairs[1].advanceTo(time);
  }

  /** Counts from the next reload. */
  setDivisor(timer: number, divisor: number): void {
    this.#timer(timer).divisor = divisor;
  }

  connect(audctl: number, clocksStartedAt: number, time: number): void {
    const clock = audctl & AUDCTL.clock15kHz ? clock15kHz(clocksStartedAt) : clock64kHz(clocksStartedAt);
    this.#pairs[0].connect(clock, (audctl & AUDCTL.fast1) !== 0, (audctl & AUDCTL.link12) !== 0, time);
    this.#pairs[1].connect(clock, (audctl & AUDCTL.fast3) !== 0, (audctl & AUDCTL.link34) !== 0, time);
  }

  /** STIMER. */
  restart(time: number): void {
    for (const pair of this.#pairs) pair.reloadAt(time + STIMER_DELAY);
  }

  /** The second timer always ends a half wave of the two tones; the first, only while a 1 is sent. */
  setTwoTone(isOn: boolean, isMark: boolean): void {
    const { state } = this.#pairs[0];
    state.highResyncs = isOn;
    state.lowResyncs = isOn && isMark;
  }

  holdSecondPair(isHeld: boolean, time: number): void {
    this.#pairs[1].hold(isHeld, time);
  }

  parityOf(timer: number): number {
    return this.#timer(timer).parity;
  }

  /** Of the pulses that have reached a circuit `delay` cycles away. */
  pulseParity(timer: number, delay: number, time: number): number {
    const { parity, firedAt } = this.#timer(timer);
    return firedAt + delay > time ? parity ^ 1 : parity;
  }

  /** For a circuit that the pulse reaches `delay` cycles after the timer fires. */
  isPulseAt(timer: number, delay: number, time: number): boolean {
    return this.#timer(timer).firedAt + delay === time;
  }

  /** Later than `time`, and no later than that circuit's next pulse. */
  soonestPulse(timer: number, delay: number, time: number): number {
    const state = this.#timer(timer);
    return delay + (state.firedAt + delay > time ? state.firedAt : this.#pairs[timer >> 1].soonestFire(state));
  }

  #timer(timer: number): Timer {
    const { state } = this.#pairs[timer >> 1];
    return timer & 1 ? state.high : state.low;
  }
}
