/** Gamepads as joysticks, by the places that the standard mapping gives their buttons. */

import type { Control } from '../../../machine/controls.js';
import { JOYSTICK } from '../../../run/live-input.js';

const { up, down, left, right, trigger } = JOYSTICK;
const SWITCH_OF_BUTTON = [
  trigger,
  trigger,
  trigger,
  trigger,
  0,
  0,
  trigger,
  trigger,
  0,
  0,
  0,
  0,
  up,
  down,
  left,
  right,
];
export const CONSOLE_BUTTONS: ReadonlyMap<number, Control> = new Map([
  [4, 'option'],
  [8, 'select'],
  [9, 'start'],
]);
const DEAD_ZONE = 0.4;

/** `x` and `y` go from -1 to 1, rightward and downward. */
export function switchesOfTilt(x: number, y: number): number {
  const along = (tilt: number, less: number, more: number): number =>
    tilt < -DEAD_ZONE ? less : tilt > DEAD_ZONE ? more : 0;
  return along(x, left, right) | along(y, up, down);
}

export function switchesOf({ axes: [x = 0, y = 0], buttons }: Gamepad): number {
  return SWITCH_OF_BUTTON.reduce(
    (all, bit, index) => (buttons[index]?.pressed ? all | bit : all),
    switchesOfTilt(x, y),
  );
}

/** In the order of the joystick ports. */
export function pluggedGamepads(): Gamepad[] {
  return (navigator.getGamepads?.() ?? []).filter((gamepad) => gamepad !== null);
}
