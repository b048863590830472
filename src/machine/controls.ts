/**
 * The console keys, and the first joystick with its trigger. They are in the player's hands, so no snapshot holds them.
 */

import { CYCLES_PER_FRAME } from './clock.js';

/** Each in the order of its register's bits. */
export const CONSOLE_KEYS = ['start', 'select', 'option'] as const;
export const STICK_DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

export type Control = (typeof CONSOLE_KEYS)[number] | (typeof STICK_DIRECTIONS)[number] | 'trigger';

/** Suspended runs store a place in this list, so add only to its end. */
export const CONTROLS: readonly Control[] = [...CONSOLE_KEYS, ...STICK_DIRECTIONS, 'trigger'];

/** As atari800 has them. */
export const CONSOLE_FUNCTION_KEYS: ReadonlyMap<string, Control> = new Map([
  ['f2', 'option'],
  ['f3', 'select'],
  ['f4', 'start'],
]);

/** Long enough for a BASIC loop to notice, and for the vertical blank to copy it to its shadow. */
const SHORTEST_PRESS_CYCLES = 8 * CYCLES_PER_FRAME;

export type ControlsState = readonly [held: readonly Control[], downUntil: readonly [Control, number][]];

export class Controls {
  readonly #now: () => number;
  #held = new Set<Control>();
  #downUntil = new Map<Control, number>();

  constructor(now: () => number) {
    this.#now = now;
  }

  /** As CONSOL reads. Here and below, a bit is 0 while its switch is closed. */
  get consoleKeys(): number {
    return this.#bitsOf(CONSOLE_KEYS);
  }

  get stick(): number {
    return this.#bitsOf(STICK_DIRECTIONS);
  }

  get trigger(): number {
    return this.#isDown('trigger') ? 0 : 1;
  }

  get isTouched(): boolean {
    for (const control of this.#downUntil.keys()) if (this.#isDown(control)) return true;
    return false;
  }

  /** Whether everything has been released for long enough that a program has seen it so. */
  get isAtRest(): boolean {
    for (const until of this.#downUntil.values()) if (this.#now() < until + SHORTEST_PRESS_CYCLES) return false;
    return this.#held.size === 0;
  }

  /** Presses it briefly. */
  tap(control: Control): void {
    this.#downUntil.set(control, this.#now() + SHORTEST_PRESS_CYCLES);
  }

  /** Presses it until `release`, and for at least as long as a tap. */
  hold(control: Control): void {
    if (!this.#held.has(control)) this.tap(control);
    this.#held.add(control);
  }

  release(control: Control): void {
    this.#held.delete(control);
  }

  releaseAll(): void {
    this.#held.clear();
  }

  save(): ControlsState {
    return [[...this.#held], [...this.#downUntil]];
  }

  restore([held, downUntil]: ControlsState): void {
    this.#held = new Set(held);
    this.#downUntil = new Map(downUntil);
  }

  #isDown(control: Control): boolean {
    return this.#held.has(control) || this.#now() < (this.#downUntil.get(control) ?? 0);
  }

  #bitsOf(controls: readonly Control[]): number {
    if (this.#downUntil.size === 0) return (1 << controls.length) - 1;
    return controls.reduce((bits, control, bit) => (this.#isDown(control) ? bits : bits | (1 << bit)), 0);
  }
}
