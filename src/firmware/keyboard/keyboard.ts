/** Keys typed ahead of the program, which takes them with `read`, or watches for them in CH after `press`. */

import { CYCLES_PER_FRAME } from '../../machine/clock.js';
import { CONTROLS, type Control } from '../../machine/controls.js';
import { BACKSPACE, EOL, ESCAPE, isAscii, TAB } from '../atascii.js';
import { CH, SHFLOK } from '../locations.js';
import { byteOfKeyCode, keyCodeOf } from './key-codes.js';

/** What CH holds when no key has been pressed. */
export const NO_KEY: number = 0xff;

const HOST_CONTROLS = new Map([
  ['\n', EOL],
  ['\r', EOL],
  ['\b', BACKSPACE],
  ['\x7f', BACKSPACE],
  ['\t', TAB],
  ['\x1b', ESCAPE],
]);

/** The byte that an Atari with caps lock on gives for a host character, if any of its keys types it. */
export function atariKey(character: string): number | undefined {
  if (character.length === 1 && isAscii(character.charCodeAt(0))) return character.toUpperCase().charCodeAt(0);
  return HOST_CONTROLS.get(character);
}

const FIRST_CONTROL = 0x100;

/** What stands for a control among the keys that a script types ahead. */
export function keyOfControl(control: Control): number {
  return FIRST_CONTROL + CONTROLS.indexOf(control);
}

/** How long a finger stays on a key. */
const HELD_CYCLES = 6 * CYCLES_PER_FRAME;

export interface KeyboardSnapshot {
  readonly queue: readonly number[];
  readonly pressed?: number;
  readonly lastCode: number;
  readonly releasedAt: number;
}

export class Keyboard {
  /** Called when the program looks for a key and none is queued. It may `type` some. */
  supply: (() => void) | undefined;
  /** How many typed keys have reached the machine since it was made. */
  keysTaken = 0;
  readonly #memory: Uint8Array;
  readonly #now: () => number;
  #queue: number[] = [];
  #taken = 0;
  /** The key last put in CH. Its code alone would lose its case and its inverse video. */
  #pressed: number | undefined;
  #lastCode = NO_KEY;
  #releasedAt = 0;

  constructor(memory: Uint8Array, now: () => number = () => 0) {
    this.#memory = memory;
    this.#now = now;
  }

  /** The code of the last key to reach the machine, as KBCODE shows it. */
  get lastCode(): number {
    return this.#lastCode;
  }

  /** Whether the key last put in CH is still down, as SKSTAT shows it. */
  get isHeld(): boolean {
    return this.#now() < this.#releasedAt;
  }

  /** How many typed keys have not yet reached the machine. */
  get pending(): number {
    return this.#queue.length - this.#taken;
  }

  /** Whether a key is next in the queue, once `supply` has had its chance. */
  hasKey(): boolean {
    if (this.pending === 0) this.supply?.();
    return this.pending > 0 && this.#queue[this.#taken] < FIRST_CONTROL;
  }

  /** Adds an ATASCII key, or a `keyOfControl`, to the queue. */
  type(key: number): void {
    this.#queue.push(key);
  }

  /** Puts the next key's code in CH, unless one is there already. Says whether it did. */
  press(): boolean {
    if (this.#memory[CH] !== NO_KEY || !this.hasKey()) return false;
    this.#pressed = this.#dequeue();
    this.#memory[CH] = this.#lastCode;
    this.#releasedAt = this.#now() + HELD_CYCLES;
    return true;
  }

  /** Takes a key as K: does: the one in CH, which a program may have POKEd, or else the next in the queue. */
  read(): number | undefined {
    return this.#takePressed() ?? (this.hasKey() ? this.#dequeue() : undefined);
  }

  /** Takes the next in the queue if it is one of these controls. */
  takeControl(wanted: readonly Control[]): Control | undefined {
    if (this.pending === 0) return undefined;
    const control = wanted.find((each) => keyOfControl(each) === this.#queue[this.#taken]);
    if (control) this.#dequeue();
    return control;
  }

  snapshot(): KeyboardSnapshot {
    const queue = this.#queue.slice(this.#taken);
    return { queue, pressed: this.#pressed, lastCode: this.#lastCode, releasedAt: this.#releasedAt };
  }

  restore({ queue, pressed, lastCode, releasedAt }: KeyboardSnapshot): void {
    this.#queue = [...queue];
    this.#taken = 0;
    this.#pressed = pressed;
    this.#lastCode = lastCode;
    this.#releasedAt = releasedAt;
  }

  #takePressed(): number | undefined {
    const code = this.#memory[CH];
    const pressed = this.#pressed;
    this.#memory[CH] = NO_KEY;
    this.#pressed = undefined;
    return pressed !== undefined && keyCodeOf(pressed) === code ? pressed : byteOfKeyCode(code, this.#memory[SHFLOK]);
  }

  #dequeue(): number {
    const key = this.#queue[this.#taken++];
    if (key < FIRST_CONTROL) this.#lastCode = keyCodeOf(key);
    this.keysTaken++;
    if (this.pending === 0) {
      this.#queue = [];
      this.#taken = 0;
    }
    return key;
  }
}
