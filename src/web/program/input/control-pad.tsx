/** Buttons for the console keys, the joystick, and the Atari's keys that a browser or a phone lacks or keeps. */

import type { JSX } from 'preact';
import { CONSOLE_FUNCTION_KEYS } from '../../../machine/controls.js';
import { codeOfHostKey, KEY_CODES } from '../../../run/live-input.js';
import type { LiveRun } from '../live-run.js';
import { holding, keepFocus } from './holding.js';
import { TouchStick } from './touch-stick.js';

interface Props {
  readonly live: LiveRun;
  readonly isJoystick: boolean;
  onJoystick(isJoystick: boolean): void;
}

const KEYS = Object.entries({
  Esc: codeOfHostKey('escape'),
  Tab: codeOfHostKey('\t'),
  Caps: KEY_CODES.caps,
  Space: codeOfHostKey(' '),
  Return: codeOfHostKey('\n'),
});

export function ControlPad({ live, isJoystick, onJoystick }: Props): JSX.Element {
  const { input, run, controllers, isGoing } = live;
  return (
    <div class="program-pad">
      <fieldset class="program-console" aria-label="Console keys" disabled={!isGoing}>
        <button type="button" onMouseDown={keepFocus} onClick={() => input.pressReset()}>
          RESET <kbd>F8</kbd>
        </button>
        {[...CONSOLE_FUNCTION_KEYS].map(([key, control]) => (
          <button
            key={key}
            type="button"
            {...holding(
              () => run.controls.hold(control),
              () => run.controls.release(control),
            )}
          >
            {control.toUpperCase()} <kbd>{key.toUpperCase()}</kbd>
          </button>
        ))}
        <button type="button" onMouseDown={keepFocus} onClick={() => input.pressBreak()}>
          BREAK <kbd>F7</kbd>
        </button>
      </fieldset>
      <fieldset class="program-more-keys" aria-label="Keys" disabled={!isGoing}>
        {KEYS.map(([name, code = 0]) => (
          <button
            key={name}
            type="button"
            {...holding(
              () => input.keyDown(code),
              () => input.keyUp(code),
            )}
          >
            {name}
          </button>
        ))}
      </fieldset>
      <div class="program-stick-choice">
        <label class="row">
          <input type="checkbox" checked={isJoystick} onChange={(event) => onJoystick(event.currentTarget.checked)} />
          Joystick on arrows and Space
        </label>
        <span>
          {controllers.gamepadCount > 0 ? `Gamepads plugged in: ${controllers.gamepadCount}` : 'A gamepad works too'}
        </span>
      </div>
      <TouchStick live={live} />
    </div>
  );
}
