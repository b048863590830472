/**
 * The Atari's keyboard: an unseen text field that lies over the screen. Characters are read from changes to its text,
 * since a tablet's keyboard sends no key events for them.
 */

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { byteOfHostKey } from '../../firmware/keyboard/host-keys.js';
import { InputError } from '../../input/errors.js';
import { CONSOLE_FUNCTION_KEYS, type Control } from '../../machine/controls.js';
import { keysOfText } from '../../run/typed-text.js';
import type { LiveRun } from './live-run.js';

interface Props {
  readonly live: LiveRun;
  readonly isActive: boolean;
  /** Whether the arrows and the space bar work the joystick. */
  readonly isJoystick: boolean;
  onError(error: unknown): void;
}

/** Something for a tablet's Backspace to delete. */
const PADDING = ' ';
const MOST_KEYS_AT_ONCE = 65_536;
const CHARACTER_KEYS: ReadonlyMap<string, string> = new Map([
  ['enter', '\n'],
  ['backspace', '\b'],
]);
const JOYSTICK_KEYS: ReadonlyMap<string, Control> = new Map([
  ['up', 'up'],
  ['down', 'down'],
  ['left', 'left'],
  ['right', 'right'],
  [' ', 'trigger'],
]);

/** The name that a terminal gives it. Tab gets one that no Atari key has, and so moves the focus as usual. */
function nameOf({ key }: KeyboardEvent): string {
  const name = key.toLowerCase().replace(/^arrow/, '');
  return CHARACTER_KEYS.get(name) ?? name;
}

/** The keys that turn one text into the other. */
function keysBetween(before: string, after: string): string {
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  return '\b'.repeat(before.length - shared) + after.slice(shared);
}

/** Takes characters, or the names of keys that have none. */
export function typeKeys({ run, isGoing }: LiveRun, keys: readonly string[]): void {
  if (isGoing) run.typeBytes(keys.flatMap((key) => byteOfHostKey(key) ?? []));
}

export function ScreenKeys({ live, isActive, isJoystick, onError }: Props): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const seen = useRef(PADDING);
  const { controls } = live.run;

  // On a tablet the keyboard would cover the screen unasked.
  useEffect(() => {
    if (isActive && !matchMedia('(pointer: coarse)').matches) field.current?.focus();
  }, [live, isActive]);

  const reset = (): void => {
    seen.current = PADDING;
    if (!field.current) return;
    field.current.value = PADDING;
    field.current.setSelectionRange(PADDING.length, PADDING.length);
  };

  const controlOf = (name: string): Control | undefined =>
    CONSOLE_FUNCTION_KEYS.get(name) ?? (isJoystick ? JOYSTICK_KEYS.get(name) : undefined);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || event.key === 'Unidentified') return;
    reset();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const name = nameOf(event);
    const control = controlOf(name);
    if (control) controls.hold(control);
    else if (event.key.length > 1 && byteOfHostKey(name) !== undefined) typeKeys(live, [name]);
    else return;
    event.preventDefault();
  };

  const onKeyUp = (event: KeyboardEvent): void => {
    const control = controlOf(nameOf(event));
    if (control) controls.release(control);
  };

  const takeText = (isComposing: boolean): void => {
    const text = field.current?.value ?? PADDING;
    const keys = keysBetween(seen.current, text);
    seen.current = text;
    if (!isComposing) reset();
    try {
      if (keys.length > MOST_KEYS_AT_ONCE) {
        throw new InputError(`that text is over the limit of ${MOST_KEYS_AT_ONCE} keys: paste less at a time`);
      }
      // Refuses the whole of a text that cannot all be typed.
      keysOfText(keys);
      typeKeys(live, [...keys]);
    } catch (error) {
      onError(error);
    }
  };

  return (
    <textarea
      ref={field}
      class="program-keys"
      aria-label="Atari keyboard"
      autocapitalize="off"
      autocomplete="off"
      spellcheck={false}
      onFocus={reset}
      onClick={reset}
      onBlur={() => controls.releaseAll()}
      onKeyDown={onKeyDown}
      onKeyUp={onKeyUp}
      onInput={(event) => takeText(event.isComposing)}
    />
  );
}
