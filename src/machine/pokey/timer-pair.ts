/**
 * Timers 1 and 2, or 3 and 4. Each is kept as the time when it next fires, and whole periods are passed over at once.
 * A timer fires, and reloads, three cycles after the tick that takes it below zero.
 */

import { MACHINE_CLOCK, NEVER, STOPPED_CLOCK, type TimerClock, tickAfter, ticksUpTo } from './clocks.js';

export interface Timer {
  /** AUDF. */
  divisor: number;
  /** What is left to count. It is up to date only while `fireAt` is NEVER. */
  count: number;
  fireAt: number;
  firedAt: number;
  /** Flips each time it fires. */
  parity: number;
}

export interface TimerPairState {
  readonly low: Timer;
  readonly high: Timer;
  lowClock: TimerClock;
  /** Stopped while linked: the low timer then counts it down. */
  highClock: TimerClock;
  isLinked: boolean;
  isHeld: boolean;
  /** In two-tone mode, which timers reload both. */
  lowResyncs: boolean;
  highResyncs: boolean;
  /** Reloads of both that are on their way: bit n of `reloads` is one n cycles after `reloadAt`. */
  reloadAt: number;
  reloads: number;
}

const FIRE_DELAY = 3;
const RESYNC_DELAY = 2;
const WRAP_COUNT = 255;

function idleTimer(): Timer {
  return { divisor: 0, count: 0, fireAt: NEVER, firedAt: -NEVER, parity: 0 };
}

function start(timer: Timer, count: number, clock: TimerClock, time: number): void {
  timer.count = count;
  timer.fireAt = Math.min(NEVER, tickAfter(clock, time, count) + FIRE_DELAY);
}

/** A timer that has already gone below zero fires all the same. */
function changeClock(timer: Timer, from: TimerClock, to: TimerClock, time: number): void {
  const lastTickAt = timer.fireAt - FIRE_DELAY;
  if (lastTickAt <= time) return;
  const count = timer.fireAt === NEVER ? timer.count : ticksUpTo(from, lastTickAt) - ticksUpTo(from, time) - 1;
  start(timer, count, to, time);
}

function markFired(timer: Timer): void {
  timer.firedAt = timer.fireAt;
  timer.parity ^= 1;
}

function runAlone(timer: Timer, clock: TimerClock, time: number): void {
  if (timer.fireAt > time) return;
  markFired(timer);
  start(timer, timer.divisor, clock, timer.firedAt);
  if (timer.fireAt > time) return;
  const period = clock.period === 1 ? timer.divisor + 1 + FIRE_DELAY : (timer.divisor + 1) * clock.period;
  const fires = Math.floor((time - timer.fireAt) / period) + 1;
  timer.fireAt += fires * period;
  timer.firedAt = timer.fireAt - period;
  timer.parity ^= fires & 1;
}

export class TimerPair {
  state: TimerPairState = {
    low: idleTimer(),
    high: idleTimer(),
    lowClock: STOPPED_CLOCK,
    highClock: STOPPED_CLOCK,
    isLinked: false,
    isHeld: false,
    lowResyncs: false,
    highResyncs: false,
    reloadAt: NEVER,
    reloads: 0,
  };

  connect(slowClock: TimerClock, isFast: boolean, isLinked: boolean, time: number): void {
    const { state } = this;
    const lowClock = isFast ? MACHINE_CLOCK : slowClock;
    const highClock = isLinked ? STOPPED_CLOCK : slowClock;
    if (!state.isHeld) {
      changeClock(state.low, state.lowClock, lowClock, time);
      changeClock(state.high, state.highClock, highClock, time);
    }
    state.lowClock = lowClock;
    state.highClock = highClock;
    state.isLinked = isLinked;
  }

  /** While held, both stay at their reload values. */
  hold(isHeld: boolean, time: number): void {
    if (isHeld === this.state.isHeld) return;
    this.state.isHeld = isHeld;
    this.#reload(time);
  }

  /** Reloads both at a time a few cycles off. A timer due to fire then or later does not. */
  reloadAt(time: number): void {
    const { state } = this;
    const first = Math.min(time, state.reloadAt);
    const earlier = state.reloads === 0 ? 0 : state.reloads << (state.reloadAt - first);
    state.reloads = earlier | (1 << (time - first));
    state.reloadAt = first;
  }

  /** The timer does not fire before this time. */
  soonestFire(timer: Timer): number {
    const { low, high, lowClock, isLinked, highResyncs, reloadAt } = this.state;
    if (highResyncs || (isLinked && timer === low)) return this.#nextChangeAt();
    if (!isLinked || high.fireAt < NEVER || low.fireAt === NEVER) return Math.min(timer.fireAt, reloadAt);
    const lastTickAt = low.fireAt - FIRE_DELAY;
    const underflowAt = high.count === 0 ? lastTickAt : tickAfter(lowClock, lastTickAt, high.count * 256 - 1);
    return Math.min(underflowAt + 2 * FIRE_DELAY, reloadAt);
  }

  advanceTo(time: number): void {
    const { state } = this;
    if (this.#nextChangeAt() > time) return;
    if (state.isLinked || state.highResyncs) this.#runTogether(time);
    else {
      while (state.reloadAt <= time) {
        this.#runApart(state.reloadAt - 1);
        this.#step(state.reloadAt);
      }
      this.#runApart(time);
    }
  }

  #nextChangeAt(): number {
    const { low, high, reloadAt } = this.state;
    return Math.min(low.fireAt, high.fireAt, reloadAt);
  }

  #runApart(time: number): void {
    const { low, high, lowClock, highClock } = this.state;
    runAlone(low, lowClock, time);
    runAlone(high, highClock, time);
  }

  /** Two reloads of both at the same phase of the clocks enclose a stretch that repeats (Brent's cycle search). */
  #runTogether(time: number): void {
    const { state } = this;
    const { low, high } = state;
    const phases = Math.max(state.lowClock.period, state.highClock.period);
    const steadyFrom = state.highClock.period > 1 ? state.highClock.firstTickAt : state.lowClock.firstTickAt;
    let markAt = NEVER;
    let lowParity = 0;
    let highParity = 0;
    let reloads = 0;
    let nextMark = 1;
    for (let now = this.#nextChangeAt(); now <= time; now = this.#nextChangeAt()) {
      if (!this.#step(now) || state.reloads !== 0 || now < steadyFrom) continue;
      const stretch = now - markAt;
      // The last repeat is run, to leave the true times of firing.
      const repeats = stretch > 0 && stretch % phases === 0 ? Math.floor((time - now) / stretch) - 1 : 0;
      if (repeats > 0) {
        low.parity ^= (low.parity ^ lowParity) & repeats;
        high.parity ^= (high.parity ^ highParity) & repeats;
        this.#reload(now + repeats * stretch);
        markAt = NEVER;
      } else if (++reloads === nextMark) {
        nextMark *= 2;
        markAt = now;
        lowParity = low.parity;
        highParity = high.parity;
      }
    }
  }

  /** Says whether both were reloaded. */
  #step(time: number): boolean {
    const { state } = this;
    const { low, high } = state;
    if (state.reloadAt === time) {
      do {
        state.reloads >>= 1;
        state.reloadAt = state.reloads === 0 ? NEVER : state.reloadAt + 1;
      } while (state.reloads !== 0 && (state.reloads & 1) === 0);
      this.#reload(time);
      return true;
    }
    if (low.fireAt === time) this.#fireLow(time);
    if (high.fireAt !== time) return false;
    markFired(high);
    if (state.highResyncs) this.reloadAt(time + RESYNC_DELAY);
    if (state.isLinked) this.#reload(time);
    else start(high, high.divisor, state.highClock, time);
    return state.isLinked;
  }

  #fireLow(time: number): void {
    const { low, high, lowClock, isLinked, lowResyncs } = this.state;
    markFired(low);
    if (lowResyncs) this.reloadAt(time + RESYNC_DELAY);
    if (isLinked) start(low, WRAP_COUNT, lowClock, time - FIRE_DELAY);
    else start(low, low.divisor, lowClock, time);
    if (!isLinked || high.fireAt < NEVER) return;
    if (high.count === 0) high.fireAt = time + FIRE_DELAY;
    else high.count--;
  }

  #reload(time: number): void {
    const { low, high, lowClock, highClock, isHeld } = this.state;
    start(low, low.divisor, isHeld ? STOPPED_CLOCK : lowClock, time);
    start(high, high.divisor, isHeld ? STOPPED_CLOCK : highClock, time);
  }
}
