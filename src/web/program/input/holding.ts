/** What makes a button on the page act as a switch on the Atari. */

import type { JSX } from 'preact';

/** A click on the button leaves the keyboard with the Atari. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** For a button that is down for as long as a finger is on it. */
export function holding(down: () => void, up: () => void): JSX.IntrinsicElements['button'] {
  return {
    onMouseDown: keepFocus,
    onContextMenu: keepFocus,
    onPointerDown: down,
    onPointerUp: up,
    onPointerLeave: up,
    onPointerCancel: up,
    // A click without a count comes from the keyboard.
    onClick: ({ detail }: MouseEvent) => {
      if (detail > 0) return;
      down();
      up();
    },
  };
}
