/**
 * Keys that go down and up as a person's do. An Atari remembers only one, so a key that would wipe out another which
 * the program has yet to take is handed to the typist instead.
 */

import { readWord } from '../../cpu/words.js';
import { byteOfKeyCode } from '../../firmware/keyboard/key-codes.js';
import { NO_KEY } from '../../firmware/keyboard/keyboard.js';
import { CH, SHFLOK } from '../../firmware/locations.js';
import type { Machine } from '../../machine/machine.js';
import { OS_START } from './hooks.js';
import type { Typist } from './typist.js';

interface Press {
  readonly code: number;
  isDown: boolean;
}

export type LiveKeysState = [
  queue: Press[],
  current: Press | undefined,
  handedOver: Press | undefined,
  lastCode: number | undefined,
  changedAt: number,
  takesKeys: boolean,
];

const [KEY, CAPS_LOCK] = [0x3f, 0x40];
/** The vectors by which a key reaches the operating system. */
const [VKEYBD, VIMIRQ] = [0x208, 0x216];
/** In frames. An operating system takes the same key again too soon for a bounce. */
const SHORTEST_HOLD = { alone: 4, hurried: 2 };
const SHORTEST_REST = { otherKey: 1, sameKey: 5 };

export class LiveKeys {
  readonly #machine: Machine;
  readonly #typist: Typist;
  readonly #isStarting: () => boolean;
  #queue: Press[] = [];
  #current: Press | undefined;
  #handedOver: Press | undefined;
  /** The last key that went down, and the frame at which it went down or came up. */
  #lastCode: number | undefined;
  #changedAt = Number.NEGATIVE_INFINITY;
  /** Whether the program takes keys out of CH. Many games leave them there. */
  #takesKeys = true;

  /** While `isStarting`, BASIC is being brought up, which would swallow a key. */
  constructor(machine: Machine, typist: Typist, isStarting: () => boolean) {
    this.#machine = machine;
    this.#typist = typist;
    this.#isStarting = isStarting;
  }

  get isHeld(): boolean {
    return this.#current?.isDown === true;
  }

  down(code: number): void {
    this.#queue.push({ code, isDown: true });
  }

  /** With no code, every key. */
  up(code?: number): void {
    for (const press of [...this.#queue, this.#current, this.#handedOver]) {
      if (press && (code === undefined || (press.code & KEY) === (code & KEY))) press.isDown = false;
    }
  }

  /** To be cloned as a whole, since one press may be in two places. */
  get state(): LiveKeysState {
    return [this.#queue, this.#current, this.#handedOver, this.#lastCode, this.#changedAt, this.#takesKeys];
  }

  set state(state: LiveKeysState) {
    [this.#queue, this.#current, this.#handedOver, this.#lastCode, this.#changedAt, this.#takesKeys] = state;
  }

  /** Drops all that was typed ahead. */
  forget(): void {
    this.#queue = [];
    this.#handedOver = undefined;
    Object.assign(this.#typist.state, { queue: [], unseen: null, wantedBy: null });
  }

  /** The key that is down in this frame, given the one that the typist holds. */
  codeAt(frame: number, typed: number | undefined): number | undefined {
    const inCh = this.#machine.memory[CH];
    if (inCh === NO_KEY) this.#takesKeys = true;
    if (typed !== undefined) return this.#follow(frame, typed, inCh);
    const frames = frame - this.#changedAt;
    if (this.#current) {
      const isHurried = this.#queue.length > 0;
      const staysDown = frames < SHORTEST_HOLD[isHurried ? 'hurried' : 'alone'] || (this.#current.isDown && !isHurried);
      if (staysDown) return this.#current.code;
      this.#current = undefined;
      this.#changedAt = frame;
      return undefined;
    }
    while (this.#queue.length > 0 && this.#handOver(this.#queue[0], inCh)) this.#handedOver = this.#queue.shift();
    const next = this.#queue.at(0);
    if (!next || frames <= SHORTEST_REST[next.code === this.#lastCode ? 'sameKey' : 'otherKey']) return undefined;
    this.#current = this.#queue.shift();
    this.#lastCode = next.code;
    this.#changedAt = frame;
    return next.code;
  }

  /** A key that the typist presses for a person stays down for as long as they hold it. */
  #follow(frame: number, typed: number, inCh: number): number {
    if (frame === this.#typist.state.pressedAt && inCh !== NO_KEY) this.#takesKeys = false;
    const isStillHeld = this.#handedOver?.isDown && this.#handedOver.code === typed && this.#typist.pending <= 1;
    this.#current = isStillHeld ? this.#handedOver : undefined;
    this.#lastCode = typed;
    this.#changedAt = frame;
    return typed;
  }

  #handOver({ code }: Press, inCh: number): boolean {
    const { memory, chips } = this.#machine;
    const byte = byteOfKeyCode(code, memory[SHFLOK]);
    if (byte === undefined) return false;
    const reachesOs = chips.map.isOsShown && [VKEYBD, VIMIRQ].every((vector) => readWord(memory, vector) >= OS_START);
    const isBehind = this.#typist.hasKeys || (this.#takesKeys && inCh === this.#lastCode);
    const isEarly = this.#isStarting();
    if (!isEarly && !(reachesOs && isBehind)) return false;
    // The case lock is not yet set so early, and will be on.
    this.#typist.state.queue.push(isEarly ? (byteOfKeyCode(code, CAPS_LOCK) ?? byte) : byte);
    return true;
  }
}
