/** Joins the keys, the touch pad and the gamepads, which may all work one joystick at once. */

import type { Control } from '../../../machine/controls.js';
import { NO_INPUTS } from '../../../machine/inputs.js';
import type { LiveInput } from '../../../run/live-input.js';
import type { ControlPanel } from '../../../run/runner.js';
import { CONSOLE_BUTTONS, pluggedGamepads, switchesOf } from './gamepads.js';

export class Controllers {
  readonly #input: LiveInput;
  readonly #controls: ControlPanel;
  /** What each key or finger closes on the first joystick. */
  readonly #held = new Map<string, number>();
  readonly #consoleKeys = new Set<Control>();
  #gamepads: readonly number[] = [];

  constructor(input: LiveInput, controls: ControlPanel) {
    this.#input = input;
    this.#controls = controls;
  }

  get gamepadCount(): number {
    return this.#gamepads.length;
  }

  /** `switches` is a sum of `JOYSTICK`, and 0 lets go. */
  push(holder: string, switches: number): void {
    this.#held.set(holder, switches);
    this.#apply();
  }

  /** A browser tells of no change to a gamepad, so this is called for each frame. */
  readGamepads(): void {
    const gamepads = pluggedGamepads();
    this.#gamepads = gamepads.map(switchesOf);
    this.#apply();
    for (const [button, key] of CONSOLE_BUTTONS) {
      if (gamepads.some(({ buttons }) => buttons[button]?.pressed)) {
        this.#consoleKeys.add(key);
        this.#controls.hold(key);
      } else if (this.#consoleKeys.delete(key)) this.#controls.release(key);
    }
  }

  releaseAll(): void {
    this.#held.clear();
    this.#input.releaseAll();
  }

  #apply(): void {
    const byHand = [...this.#held.values()].reduce((all, switches) => all | switches, 0);
    for (const port of NO_INPUTS.sticks.keys()) {
      this.#input.setJoystick(port, (this.#gamepads[port] ?? 0) | (port === 0 ? byHand : 0));
    }
  }
}
