/** The terminal's keys as the Atari's keyboard, joystick and console. */

import { byteOfHostKey } from '../../firmware/keyboard/host-keys.js';
import { CONSOLE_FUNCTION_KEYS, type Control } from '../../machine/controls.js';
import { codeOfHostKey, JOYSTICK, KEY_CODES } from '../../run/live-input.js';
import type { Runner } from '../../run/runner.js';
import type { KeyEvent } from './input-reader.js';

type Switch = keyof typeof JOYSTICK;

const FUNCTION_SWITCHES: Readonly<Record<string, Switch>> = {
  f5: 'left',
  f6: 'right',
  f7: 'up',
  f8: 'down',
  f9: 'trigger',
};
const ARROW_SWITCHES: Readonly<Record<string, Switch>> = {
  left: 'left',
  right: 'right',
  up: 'up',
  down: 'down',
  ' ': 'trigger',
};
const OPPOSITES: Readonly<Record<string, Switch>> = { left: 'right', right: 'left', up: 'down', down: 'up' };
/** Long enough for a loop in BASIC to notice, and to last from one of a held key's repeats to the next. */
const TAP_SECONDS = 8 / 60;
/** A program's reads are noticed only now and then. */
const POLLING_SECONDS = 5;

export class KeyBindings {
  /** Whether BREAK or RESET has been pressed, after which the person wants READY and not the shell. */
  hasInterrupted = false;
  readonly #run: Runner;
  /** For each key that is down, how to let go of it. */
  readonly #releases = new Map<string, () => void>();
  /** When each closed switch opens, in the run's seconds. */
  readonly #closedUntil = new Map<Switch, number>();
  #suitsJoystick = false;
  #wantsJoystick: boolean | undefined;
  #lastKey = '';

  constructor(run: Runner) {
    this.#run = run;
  }

  /** Whether the arrows and the space bar are the joystick. */
  get hasJoystick(): boolean {
    return this.#wantsJoystick ?? this.#suitsJoystick;
  }

  /** To be called between ticks. Until the person chooses, a picture that reads the controls gets the joystick. */
  tend(hasPicture: boolean, awaitsKey: boolean): void {
    const { cycles, seconds, activity } = this.#run;
    const isPolling = (cycles - activity.lastControlPollAt) * seconds < POLLING_SECONDS * cycles;
    this.#suitsJoystick = !awaitsKey && (this.#suitsJoystick || (hasPicture && isPolling));
    this.#moveJoystick();
  }

  hear({ key, id, action }: KeyEvent): void {
    if (action === 'repeat') return;
    this.#releases.get(id)?.();
    this.#releases.delete(id);
    if (action === 'up') return;
    const isSecondHalfOfReturn = this.#lastKey + key === '\r\n' && action === 'tap';
    this.#lastKey = key;
    const release = isSecondHalfOfReturn ? undefined : this.#press(key, action === 'tap');
    if (action === 'tap') release?.();
    else if (release) this.#releases.set(id, release);
  }

  /** What no key types is left out. */
  paste(text: string): void {
    const keys = [...text.replaceAll('\r\n', '\n')].map(byteOfHostKey);
    this.#run.typeBytes(keys.filter((byte) => byte !== undefined));
  }

  releaseAll(): void {
    for (const release of this.#releases.values()) release();
    this.#releases.clear();
  }

  /** Gives the way to let go of it. */
  #press(key: string, isTap: boolean): (() => void) | undefined {
    const { live } = this.#run;
    const consoleKey = CONSOLE_FUNCTION_KEYS.get(key);
    const joystick = FUNCTION_SWITCHES[key] ?? (this.hasJoystick ? ARROW_SWITCHES[key] : undefined);
    if (consoleKey) return this.#hold(consoleKey, isTap);
    if (joystick) return this.#close(joystick, isTap);
    if (key === 'pageup') this.#wantsJoystick = !this.hasJoystick;
    else if (key === 'end' || key === 'f12') {
      this.hasInterrupted = true;
      if (key === 'end') live.pressBreak();
      else live.pressReset();
    } else if (key === 'shift') {
      live.isShiftDown = true;
      return () => {
        live.isShiftDown = false;
      };
    } else return this.#type(key);
    return undefined;
  }

  #type(key: string): (() => void) | undefined {
    const { live } = this.#run;
    const code = key === 'f1' ? KEY_CODES.help : codeOfHostKey(key);
    if (code === undefined) return undefined;
    live.keyDown(code);
    return () => live.keyUp(code);
  }

  #hold(control: Control, isTap: boolean): () => void {
    const { controls } = this.#run;
    controls[isTap ? 'tap' : 'hold'](control);
    return () => controls.release(control);
  }

  #close(name: Switch, isTap: boolean): (() => void) | undefined {
    if (isTap) this.#closedUntil.delete(OPPOSITES[name]);
    // Put last, since the later of two opposite directions wins.
    this.#closedUntil.delete(name);
    this.#closedUntil.set(name, isTap ? this.#run.seconds + TAP_SECONDS : Number.POSITIVE_INFINITY);
    this.#moveJoystick();
    return isTap ? undefined : () => this.#closedUntil.delete(name);
  }

  #moveJoystick(): void {
    let switches = 0;
    for (const [name, until] of this.#closedUntil) {
      if (this.#run.seconds < until) switches = (switches & ~(JOYSTICK[OPPOSITES[name]] ?? 0)) | JOYSTICK[name];
    }
    this.#run.live.setJoystick(0, switches);
  }
}
