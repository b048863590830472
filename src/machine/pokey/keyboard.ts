/** The keyboard scan: one of 64 keys on each tick of the 15 kHz clock. It rests while a pass would change nothing. */

import type { Inputs } from '../inputs.js';
import { NEVER, STOPPED_CLOCK, type TimerClock, tickAfter, ticksUpTo } from './clocks.js';
import { IRQ, SKCTL, SKSTAT_BITS } from './registers.js';
import type { Status } from './status.js';

export interface KeyboardState {
  /** What the user holds down: a key, and the bits of SHIFT, CONTROL and BREAK. */
  key: number | null;
  modifiers: number;
  seenModifiers: number;
  /** Its first tick looks at key 0. */
  clock: TimerClock;
  isDebounced: boolean;
  phase: 'up' | 'pressing' | 'down' | 'releasing';
  /** The key that is being followed. */
  compared: number;
  /** KBCODE. */
  code: number;
}

const KEYS = 64;
const BREAK = 0x01;
const SHIFT = 0x40;
const CONTROL = 0x80;
/** Each is looked at together with the first key of the row that it shares. */
const MODIFIER_OF_KEY: Readonly<Record<number, number | undefined>> = { 0: CONTROL, 16: SHIFT, 48: BREAK };
const ROW = 0x38;

export class KeyScanner {
  state: KeyboardState = {
    key: null,
    modifiers: 0,
    seenModifiers: 0,
    clock: STOPPED_CLOCK,
    isDebounced: false,
    phase: 'up',
    compared: 0,
    code: 0xff,
  };
  readonly #status: Status;

  constructor(status: Status) {
    this.#status = status;
  }

  /** Its bits of SKSTAT. */
  get status(): number {
    const { phase, seenModifiers } = this.state;
    const isKeyDown = phase === 'down' || phase === 'releasing';
    return (isKeyDown ? SKSTAT_BITS.keyDown : 0) | (seenModifiers & SHIFT ? SKSTAT_BITS.shiftDown : 0);
  }

  setInputs(inputs: Inputs): void {
    this.state.key = inputs.key;
    this.state.modifiers = (inputs.shift ? SHIFT : 0) | (inputs.control ? CONTROL : 0) | (inputs.break ? BREAK : 0);
  }

  setControl(skctl: number, clock: TimerClock, time: number): void {
    const { state } = this;
    state.isDebounced = (skctl & SKCTL.debounce) !== 0;
    if (!(skctl & SKCTL.scan)) {
      state.clock = STOPPED_CLOCK;
      state.phase = 'up';
    } else if (state.clock.firstTickAt === NEVER) state.clock = { ...clock, firstTickAt: tickAfter(clock, time) };
  }

  soonestEvent(time: number): number {
    return this.#isAtRest ? NEVER : tickAfter(this.state.clock, time);
  }

  step(time: number): void {
    const { state } = this;
    if (this.soonestEvent(time - 1) !== time) return;
    const key = ticksUpTo(state.clock, time - 1) % KEYS;
    const changed = (state.modifiers ^ state.seenModifiers) & (MODIFIER_OF_KEY[key] ?? 0);
    state.seenModifiers ^= changed;
    if (changed & state.modifiers & BREAK) this.#status.raise(IRQ.break, time);
    this.#follow(key, time);
  }

  get #isAtRest(): boolean {
    const { key, modifiers, seenModifiers, phase, compared, isDebounced } = this.state;
    if (modifiers !== seenModifiers) return false;
    return key === null ? phase === 'up' : phase === 'down' && key === compared && isDebounced;
  }

  /** The matrix has no diodes: two modifiers join their rows, and a key in one shows in the other too. */
  #isDown(scanned: number): boolean {
    const { key, modifiers } = this.state;
    if (key === null || (key & ~ROW) !== (scanned & ~ROW)) return false;
    const isJoined = modifiers & (MODIFIER_OF_KEY[key & ROW] ?? 0) && modifiers & (MODIFIER_OF_KEY[scanned & ROW] ?? 0);
    return key === scanned || isJoined !== 0;
  }

  #follow(key: number, time: number): void {
    const { state } = this;
    const isDown = this.#isDown(key);
    if (state.phase === 'up') {
      if (!isDown) return;
      state.compared = key;
      state.phase = 'pressing';
    } else if (state.isDebounced && key !== state.compared) {
      if (isDown && state.phase === 'pressing') state.phase = 'up';
    } else if (isDown) {
      if (state.phase === 'pressing') {
        state.code = key | (state.seenModifiers & (SHIFT | CONTROL));
        this.#status.raise(IRQ.key, time);
      }
      state.phase = 'down';
    } else state.phase = state.phase === 'down' ? 'releasing' : 'up';
  }
}
