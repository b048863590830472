/** Buttons for the console keys, the joystick, and the Atari's keys that a browser or a tablet keeps for itself. */

import type { JSX } from 'preact';
import { CONSOLE_FUNCTION_KEYS, type Control } from '../../machine/controls.js';
import type { LiveRun } from './live-run.js';
import { typeKeys } from './screen-keys.js';

interface Props {
  readonly live: LiveRun;
  readonly isJoystick: boolean;
  onJoystick(isJoystick: boolean): void;
}

const STICK: readonly (readonly [Control, string])[] = [
  ['left', '←'],
  ['up', '↑'],
  ['down', '↓'],
  ['right', '→'],
  ['trigger', 'Fire'],
];
const KEYS = Object.entries({ Esc: 'escape', Tab: '\t', Return: '\n' });

/** A click on the button leaves the keyboard with the Atari. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function ControlPad({ live, isJoystick, onJoystick }: Props): JSX.Element {
  const { controls } = live.run;
  const common = { disabled: !live.isGoing, onMouseDown: keepFocus };
  const holding = (control: Control) => ({
    ...common,
    onPointerDown: () => live.isGoing && controls.hold(control),
    onPointerUp: () => controls.release(control),
    onPointerLeave: () => controls.release(control),
    // A click without a count comes from the keyboard.
    onClick: ({ detail }: MouseEvent) => detail === 0 && controls.tap(control),
  });
  return (
    <div class="program-pad panel">
      <fieldset class="row" aria-label="Console keys">
        {[...CONSOLE_FUNCTION_KEYS].map(([key, control]) => (
          <button key={key} type="button" class="program-console-key" {...holding(control)}>
            {control.toUpperCase()} <kbd>{key.toUpperCase()}</kbd>
          </button>
        ))}
      </fieldset>
      <fieldset class="row" aria-label="Keys">
        {KEYS.map(([name, key]) => (
          <button key={name} type="button" {...common} onClick={() => typeKeys(live, [key])}>
            {name}
          </button>
        ))}
      </fieldset>
      <fieldset class="row" aria-label="Joystick">
        {STICK.map(([control, face]) => (
          <button
            key={control}
            type="button"
            aria-label={`Joystick ${control === 'trigger' ? 'fire' : control}`}
            {...holding(control)}
          >
            {face}
          </button>
        ))}
        <label class="row">
          <input type="checkbox" checked={isJoystick} onChange={(event) => onJoystick(event.currentTarget.checked)} />
          Joystick on arrows and Space
        </label>
      </fieldset>
    </div>
  );
}
