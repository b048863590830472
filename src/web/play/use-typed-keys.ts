/** Lets the game's keys be typed anywhere on the page that is not a form. */

import { useLayoutEffect, useRef } from 'preact/hooks';

interface Handlers {
  /** A capital, a digit, a space, `\b` or `\n`. */
  onKey(key: string): void;
  onEscape(): void;
  onHelp(): void;
}

const NAMED_KEYS: ReadonlyMap<string, string> = new Map([
  ['Backspace', '\b'],
  ['Enter', '\n'],
]);

function isInside(target: EventTarget | null, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

export function useTypedKeys(isListening: boolean, { onKey, onEscape, onHelp }: Handlers): void {
  // A button keeps the focus after a click. Enter presses it only if the player has just moved there by keyboard.
  const isAtFocus = useRef(false);
  const focused = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
      if (!isListening || ctrlKey || metaKey || altKey || isInside(target, 'input, form, dialog')) return;
      if (key === 'Tab' || (key.startsWith('Arrow') && isInside(target, '[role=application]')))
        isAtFocus.current = true;
      const typed = /^[a-z\d ]$/i.test(key) ? key.toUpperCase() : NAMED_KEYS.get(key);
      // Held down, these would play turn after turn.
      if (repeat && (typed === 'X' || typed === '\n')) {
        event.preventDefault();
        return;
      }
      if ((typed === '\n' || typed === ' ') && isAtFocus.current && target !== document.body) return;
      if (typed) onKey(typed);
      else if (key === 'Escape') onEscape();
      else if (key === '?') onHelp();
      else return;
      isAtFocus.current = false;
      event.preventDefault();
      event.stopPropagation();
    };
    const follow = ({ target }: Event): void => {
      // The focus also comes back by itself, from a dialog or from another window.
      if (target === focused.current || isInside(target, 'dialog')) return;
      focused.current = target;
      isAtFocus.current = true;
    };
    const release = (): void => {
      isAtFocus.current = false;
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', listen, options);
    addEventListener('focusin', follow, options);
    addEventListener('mouseup', release, options);
    return () => listening.abort();
  });
}
