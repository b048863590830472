/**
 * The Atari's keyboard: an unseen text field that lies over the screen. Keys that go down and up are passed on as they
 * do. Pasted text, and that of a phone's keyboard, which sends no key events, is read from changes to the field.
 */

import type { JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { InputError } from '../../../input/errors.js';
import { codeOfHostKey, tapKey } from '../../../run/live-input.js';
import { keysOfText } from '../../../run/typed-text.js';
import type { LiveRun } from '../live-run.js';
import { pressHostKey, type Release } from './key-presses.js';

interface Props {
  readonly live: LiveRun;
  readonly field: RefObject<HTMLTextAreaElement | null>;
  readonly isActive: boolean;
  /** Whether the arrows and the space bar work the joystick. */
  readonly isJoystick: boolean;
  onError(error: unknown): void;
}

/** Something for a tablet's Backspace to delete. */
const PADDING = ' ';
const MOST_KEYS_AT_ONCE = 65_536;

/** The keys that turn one text into the other. */
function keysBetween(before: string, after: string): string {
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  return '\b'.repeat(before.length - shared) + after.slice(shared);
}

/** Takes characters, or the names of keys that have none. */
export function tapKeys({ input, isGoing }: LiveRun, keys: readonly string[]): void {
  if (isGoing) for (const code of keys.flatMap((key) => codeOfHostKey(key) ?? [])) tapKey(input, code);
}

/** On a phone the keyboard would cover the screen unasked. */
export function focusKeys(field: HTMLTextAreaElement | null): void {
  if (!matchMedia('(pointer: coarse)').matches) field?.focus({ preventScroll: true });
}

export function ScreenKeys({ live, field, isActive, isJoystick, onError }: Props): JSX.Element {
  const seen = useRef(PADDING);
  const held = useRef(new Map<string, Release>()).current;

  useEffect(() => {
    if (isActive) focusKeys(field.current);
  }, [live, isActive]);

  const reset = (): void => {
    seen.current = PADDING;
    if (!field.current) return;
    field.current.value = PADDING;
    field.current.setSelectionRange(PADDING.length, PADDING.length);
  };

  const release = (place: string): void => {
    held.get(place)?.();
    held.delete(place);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || event.key === 'Unidentified') return;
    reset();
    live.input.isShiftDown = event.shiftKey;
    // The Atari repeats a held key by itself.
    if (!event.repeat) {
      release(event.code);
      const onRelease = live.isGoing && pressHostKey(live, event, isJoystick);
      if (onRelease) held.set(event.code, onRelease);
    }
    if (held.has(event.code)) event.preventDefault();
  };

  const onKeyUp = (event: KeyboardEvent): void => {
    live.input.isShiftDown = event.shiftKey;
    release(event.code);
  };

  const onBlur = (): void => {
    for (const place of held.keys()) release(place);
    live.input.isShiftDown = false;
  };

  const takeText = ({ isComposing, inputType }: InputEvent): void => {
    const text = field.current?.value ?? PADDING;
    const keys = keysBetween(seen.current, text);
    seen.current = text;
    if (!isComposing) reset();
    try {
      if (keys.length > MOST_KEYS_AT_ONCE) {
        throw new InputError(`that text is over the limit of ${MOST_KEYS_AT_ONCE} keys: paste less at a time`);
      }
      // Refuses the whole of a text that cannot all be typed.
      const bytes = keysOfText(keys);
      if (inputType === 'insertFromPaste') live.run.typeBytes(bytes);
      else tapKeys(live, [...keys]);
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
      onBlur={onBlur}
      onKeyDown={onKeyDown}
      onKeyUp={onKeyUp}
      onInput={takeText}
    />
  );
}
