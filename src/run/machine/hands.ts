/** Puts together all that holds a key or a control down, and hands it to the machine at the start of each frame. */

import { CONSOLE_KEYS, type Control, Controls, STICK_DIRECTIONS } from '../../machine/controls.js';
import { type Inputs, NO_INPUTS } from '../../machine/inputs.js';
import type { Machine } from '../../machine/machine.js';
import type { InputScript } from '../input-script.js';

const [KEY, SHIFT, CONTROL] = [0x3f, 0x40, 0x80];

function bitOf(controls: readonly Control[], control: Control | undefined): number {
  return control !== undefined && controls.includes(control) ? 1 << controls.indexOf(control) : 0;
}

export class Hands {
  readonly controls: Controls;
  script: InputScript | undefined;
  readonly #machine: Machine;
  /** False only when it is known that nothing was held, so that inputs set on the machine itself are left alone. */
  #mayHaveHeld = true;

  constructor(machine: Machine) {
    this.#machine = machine;
    this.controls = new Controls(() => machine.cycles);
  }

  /** Says whether the script or the player holds anything. `bootKeys` are console keys. */
  apply(frame: number, code: number | undefined, control: Control | undefined, bootKeys: number): boolean {
    const { controls } = this;
    const scripted = this.script?.inputsAt(frame);
    const isTouched = scripted !== undefined || controls.isTouched;
    const isHolding = isTouched || code !== undefined || control !== undefined || bootKeys !== 0;
    if (!isHolding && !this.#mayHaveHeld) return false;
    this.#mayHaveHeld = isHolding;
    const base = scripted ?? NO_INPUTS;
    const stick = base.sticks[0] | (~controls.stick & 0x0f) | bitOf(STICK_DIRECTIONS, control);
    const key = code !== undefined && { key: code & KEY, shift: (code & SHIFT) !== 0, control: (code & CONTROL) !== 0 };
    const inputs: Inputs = {
      ...base,
      ...key,
      sticks: base.sticks.with(0, stick),
      triggers: base.triggers | (controls.trigger ^ 1) | bitOf(['trigger'], control),
      consoleKeys: base.consoleKeys | (~controls.consoleKeys & 7) | bitOf(CONSOLE_KEYS, control) | bootKeys,
    };
    if (JSON.stringify(inputs) !== JSON.stringify(this.#machine.inputs)) this.#machine.inputs = inputs;
    return isTouched;
  }
}
