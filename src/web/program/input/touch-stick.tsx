/** A joystick for a thumb, which may slide from one direction to the next, and its trigger. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { STICK_DIRECTIONS } from '../../../machine/controls.js';
import { JOYSTICK } from '../../../run/live-input.js';
import type { LiveRun } from '../live-run.js';
import { switchesOfTilt } from './gamepads.js';
import { holding, keepFocus } from './holding.js';

/** So that a thumb need not reach the rim. */
const LEVERAGE = 1.3;

export function TouchStick({ live: { controllers, run } }: { live: LiveRun }): JSX.Element {
  const [closed, setClosed] = useState(0);
  const push = (switches: number): void => {
    controllers.push('thumb', switches);
    setClosed(switches);
  };
  const follow = ({ currentTarget, clientX, clientY, pointerId, type }: PointerEvent): void => {
    const stick = currentTarget as HTMLElement;
    if (type === 'pointerdown') stick.setPointerCapture(pointerId);
    if (!stick.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = stick.getBoundingClientRect();
    const [x, y] = [(2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1];
    const scale = Math.min(LEVERAGE, 1 / Math.hypot(x, y));
    push(switchesOfTilt(x * scale, y * scale));
  };
  return (
    <>
      <fieldset
        class="program-stick"
        aria-label="Joystick"
        onMouseDown={keepFocus}
        onContextMenu={keepFocus}
        onPointerDown={follow}
        onPointerMove={follow}
        onLostPointerCapture={() => push(0)}
      >
        {STICK_DIRECTIONS.map((direction) => (
          <button
            key={direction}
            type="button"
            class={closed & JOYSTICK[direction] ? `${direction} closed` : direction}
            aria-label={`Joystick ${direction}`}
            onClick={({ detail }) => detail === 0 && run.controls.tap(direction)}
          />
        ))}
      </fieldset>
      <button
        type="button"
        class="program-fire"
        aria-label="Joystick fire"
        {...holding(
          () => controllers.push('finger', JOYSTICK.trigger),
          () => controllers.push('finger', 0),
        )}
      >
        Fire
      </button>
    </>
  );
}
