/**
 * Works the keyboard and the controls for keys that were typed ahead. It presses one only when the program has looked
 * for it, and presses it again if the program wiped it out unseen.
 */

import { INVERSE } from '../../firmware/atascii.js';
import { byteOfKeyCode, keyCodeOf } from '../../firmware/keyboard/key-codes.js';
import { keyOfControl, NO_KEY } from '../../firmware/keyboard/keyboard.js';
import { CH, SHFLOK } from '../../firmware/locations.js';
import { CONTROLS, type Control } from '../../machine/controls.js';
import type { TypeAhead } from '../runner.js';

/** How a program looks for a key: by waiting in K:, by polling CH, or by going to POKEY itself. */
export type KeyReader = 'handler' | 'shadow' | 'hardware';

export interface TypistState {
  queue: number[];
  keysTaken: number;
  skipped: Control[];
  /** Who has looked, in this frame, for what is next in the queue. */
  wantedBy: KeyReader | 'control' | null;
  /** What is down: a keyboard code or a `keyOfControl`. */
  held: number | null;
  /** The frames at which it comes up, and at which the next may go down. */
  releaseAt: number;
  restUntil: number;
  /** What was pressed for the head of the queue, until the program has seen it, and when. */
  unseen: number | null;
  pressedAt: number;
  /** Whether inverse video is on by its own doing, and not by a POKE. */
  hasSetInverse?: boolean;
}

const FIRST_CONTROL = keyOfControl(CONTROLS[0]);
/** The last key that the OS accepted, and the frames for which it takes another of the same as a bounce. */
const CH1 = 0x2f2;
const KEYDEL = 0x2f1;
const INVFLG = 0x2b6;
const [SHIFT, CAPS_KEY, INVERSE_KEY, CAPS_LOCK] = [0x40, 0x3c, 0x27, 0x40];

/** In frames. POKEY needs two scans of the keyboard, half a frame, to see a key go down or come up. */
const HOLDS = { handler: 1, shadow: 1, hardware: 6, control: 8 } as const;
const LONGEST_BOUNCE = 6;
/** A key that lies in CH for this long, while the program polls, is not the one that it wants. */
const UNWANTED_AFTER = 30;
/** A press that has not been seen by then is made again when the program next looks. */
const GIVE_UP_AFTER = 600;

export class Typist implements TypeAhead {
  supply: ((canWait: boolean) => void) | undefined;
  state: TypistState = {
    queue: [],
    keysTaken: 0,
    skipped: [],
    wantedBy: null,
    held: null,
    releaseAt: 0,
    restUntil: 0,
    unseen: null,
    pressedAt: 0,
  };
  readonly #memory: Uint8Array;
  readonly #leavesCaps: boolean;
  /** Whether K: has asked in this frame, and the supply has yet to answer. */
  #isOwedKey = false;

  /** If it `leavesCaps`, a small letter is only its key, and so a capital while the case is locked. */
  constructor(memory: Uint8Array, leavesCaps: boolean = false) {
    this.#leavesCaps = leavesCaps;
    this.#memory = memory;
  }

  get pending(): number {
    return this.state.queue.length;
  }

  /** The next frame must wait meanwhile, or the run would depend on how soon the key comes. */
  get isAwaitingSupply(): boolean {
    return this.#isOwedKey && this.supply !== undefined && this.pending === 0;
  }

  /** Whether any but controls are waiting. */
  get hasKeys(): boolean {
    return this.state.queue.some((key) => key < FIRST_CONTROL);
  }

  get keysTaken(): number {
    return this.state.keysTaken;
  }

  get unreadControls(): Control[] {
    const next = controlOf(this.state.queue[0]);
    return [...new Set([...this.state.skipped, ...(next ? [next] : [])])];
  }

  get heldKey(): number | undefined {
    const { held } = this.state;
    return held !== null && held < FIRST_CONTROL ? held : undefined;
  }

  get heldControl(): Control | undefined {
    return controlOf(this.state.held);
  }

  /** The keyboard code or `keyOfControl` that the program has yet to see. */
  get unseen(): number | null {
    return this.state.unseen;
  }

  isOnItsWay(frame: number): boolean {
    return this.state.unseen !== null && frame < this.state.pressedAt + GIVE_UP_AFTER;
  }

  /** Says whether there is a key for it. */
  wantKey(reader: KeyReader): boolean {
    const { state } = this;
    if (state.wantedBy === reader) return true;
    if (this.pending === 0) this.supply?.(reader === 'handler');
    if (reader === 'handler') this.#isOwedKey = this.supply !== undefined && this.pending === 0;
    // A program that waits for a key reads no control meanwhile, so those ahead of the key are pressed in vain.
    if (reader === 'handler' && state.queue[0] >= FIRST_CONTROL && this.hasKeys) {
      for (let control = controlOf(state.queue[0]); control; control = controlOf(state.queue[0])) {
        state.skipped.push(control);
        this.noteSeen();
      }
    }
    const hasKey = state.queue[0] < FIRST_CONTROL;
    if (hasKey) state.wantedBy = reader;
    return hasKey;
  }

  /** Says whether one of them is next. */
  wantControl(controls: readonly Control[]): boolean {
    const next = controlOf(this.state.queue[0]);
    const isNext = next !== undefined && controls.includes(next);
    if (isNext) this.state.wantedBy = 'control';
    return isNext;
  }

  noteSeen(): void {
    const { state } = this;
    state.queue.shift();
    state.keysTaken++;
    state.unseen = null;
    state.wantedBy = null;
  }

  beginFrame(frame: number): void {
    if (this.#isOwedKey) this.wantKey('handler');
    const { state } = this;
    const { wantedBy } = state;
    state.wantedBy = null;
    if (state.held !== null) {
      // A slow loop may not come back to a control until long after it was pressed.
      if (frame < state.releaseAt || (state.held >= FIRST_CONTROL && this.isOnItsWay(frame))) return;
      state.restUntil = frame + (state.releaseAt - state.pressedAt);
      state.held = null;
    } else if (wantedBy !== null && frame >= state.restUntil) this.#press(wantedBy, frame);
  }

  #press(reader: KeyReader | 'control', frame: number): void {
    const { state } = this;
    const memory = this.#memory;
    const [key] = state.queue;
    const modeKey = reader === 'handler' ? this.#modeKeyFor(key) : undefined;
    const code = reader === 'control' ? key : (modeKey ?? this.#codeOf(key, reader));
    const isChTaken = memory[CH] !== NO_KEY && (reader === 'handler' || frame < state.pressedAt + UNWANTED_AFTER);
    if (isChTaken && (reader === 'handler' || reader === 'shadow')) return;
    if (code === memory[CH1] && memory[KEYDEL] !== 0 && frame < state.restUntil + LONGEST_BOUNCE) return;
    if (modeKey === INVERSE_KEY) state.hasSetInverse = memory[INVFLG] === 0;
    state.held = code;
    state.unseen = modeKey === undefined ? code : null;
    state.pressedAt = frame;
    state.releaseAt = frame + HOLDS[reader];
  }

  /** Lower case and inverse video are modes of K:, which a key of their own must set first. */
  #modeKeyFor(key: number): number | undefined {
    const memory = this.#memory;
    const byte = byteOfKeyCode(keyCodeOf(key), 0) ?? key;
    const isLetter = /[a-z]/i.test(String.fromCharCode(key & ~INVERSE));
    if (byte < INVERSE && key >= INVERSE && memory[INVFLG] === 0) return INVERSE_KEY;
    const mayEndInverse = !this.#leavesCaps || this.state.hasSetInverse;
    if (key < INVERSE && memory[INVFLG] === INVERSE && mayEndInverse) return INVERSE_KEY;
    return !this.#leavesCaps && isLetter && byte === (key & ~INVERSE) && memory[SHFLOK] !== 0 ? CAPS_KEY : undefined;
  }

  #codeOf(key: number, reader: KeyReader): number {
    const isCapital = /[A-Z]/.test(String.fromCharCode(key & ~INVERSE));
    return keyCodeOf(key) | (reader === 'handler' && isCapital && this.#memory[SHFLOK] !== CAPS_LOCK ? SHIFT : 0);
  }
}

function controlOf(key: number | null | undefined): Control | undefined {
  return typeof key === 'number' && key >= FIRST_CONTROL ? CONTROLS[key - FIRST_CONTROL] : undefined;
}
