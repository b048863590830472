/** Makes a double click count once where its second half would act on something that the player has not yet seen. */

import { useLayoutEffect, useRef } from 'preact/hooks';

/** `situation` gives the values that must still be the same for a second click to count. */
export function useSingleClicks(isListening: boolean, situation: () => readonly unknown[]): void {
  const atFirstClick = useRef<readonly unknown[]>([]);
  useLayoutEffect(() => {
    if (!isListening) return undefined;
    const listen = (event: MouseEvent): void => {
      const { detail: clicks, target } = event;
      const now = [target instanceof Element && target.closest('button'), ...situation()];
      if (clicks === 1) atFirstClick.current = now;
      else if (clicks > 1 && atFirstClick.current.some((value, index) => value !== now[index])) {
        event.preventDefault();
        event.stopPropagation();
      }
    };
    addEventListener('click', listen, { capture: true });
    return () => removeEventListener('click', listen, { capture: true });
  });
}
