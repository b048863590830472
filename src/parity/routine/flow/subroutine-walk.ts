/** The exploration of one subroutine: what is known at each address so far, what is left to do, and how it ends. */

import { joinStates, type KnownState } from './known-state.js';

/** After this many trips round a loop, values that still grow are taken to be anything. */
const TRIPS_BEFORE_WIDENING = 2;

export class SubroutineWalk {
  /** What is known when it returns. Nothing if it never does. */
  exit: KnownState | undefined;
  /** It may change its return address, to step over bytes that follow the JSR. */
  movesReturn = false;
  /** It may throw its return address away, and so return from its caller. */
  dropsReturn = false;
  isDone = false;
  readonly #states = new Map<number, KnownState>();
  readonly #trips = new Map<number, number>();
  readonly #pending = new Set<number>();

  reach(from: number, address: number, state: KnownState): void {
    const old = this.#states.get(address);
    const trips = address <= from ? (this.#trips.get(address) ?? 0) + 1 : 0;
    const joined = old ? joinStates(old, state, trips > TRIPS_BEFORE_WIDENING) : state;
    if (joined === old) return;
    if (trips > 0) this.#trips.set(address, trips);
    this.#states.set(address, joined);
    this.#pending.add(address);
  }

  /** Notes a return with the registers of `state`, from a stack as `stack` has it. */
  leave(state: KnownState, { pulled, pushed }: KnownState): void {
    const hasTakenReturn = pulled === undefined || pulled >= 2;
    this.movesReturn ||= hasTakenReturn;
    this.dropsReturn ||= hasTakenReturn && pushed.length < 2;
    if (pulled !== undefined && pulled - pushed.length >= 2) return;
    this.exit = this.exit ? joinStates(this.exit, state, false) : state;
  }

  /** An address comes again whenever less turns out to be known there. */
  *pending(): Generator<readonly [number, KnownState]> {
    for (const address of this.#pending) {
      this.#pending.delete(address);
      const state = this.#states.get(address);
      if (state) yield [address, state];
    }
    this.isDone = true;
  }
}
