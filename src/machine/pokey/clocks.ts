/** The clocks that POKEY counts by, as arithmetic on the time. */

export interface TimerClock {
  readonly period: number;
  readonly firstTickAt: number;
}

/** Later than any time. Unlike Infinity, it is safe in JSON. */
export const NEVER: number = 2 ** 52;

export const MACHINE_CLOCK: TimerClock = { period: 1, firstTickAt: 0 };
export const STOPPED_CLOCK: TimerClock = { period: 1, firstTickAt: NEVER };

/** Initialisation leaves each of the two slow clocks part of the way through its period. */
export function clock64kHz(startedAt: number): TimerClock {
  return startedAt === NEVER ? STOPPED_CLOCK : { period: 28, firstTickAt: startedAt + 21 };
}

export function clock15kHz(startedAt: number): TimerClock {
  return startedAt === NEVER ? STOPPED_CLOCK : { period: 114, firstTickAt: startedAt + 80 };
}

/** How many ticks there have been, with one at `time` itself. */
export function ticksUpTo({ period, firstTickAt }: TimerClock, time: number): number {
  return time < firstTickAt ? 0 : Math.floor((time - firstTickAt) / period) + 1;
}

/** The time of the first tick after `time`, or of the one `skipped` ticks later. */
export function tickAfter(clock: TimerClock, time: number, skipped = 0): number {
  return Math.min(NEVER, clock.firstTickAt + (ticksUpTo(clock, time) + skipped) * clock.period);
}
