/** Pinches on a touch screen or a trackpad. Panning with one finger is left to the browser's own scrolling. */

import { between, type Point } from './plane.js';

/** Told how many times further apart the fingers are than at first, and where their middle now is. */
type Pinch = (spread: number, middle: Point) => void;

/** How far a wheel turns to double the size, and the most that one notch of a mouse's wheel counts for. */
const WHEEL_TO_DOUBLE = 70;
const LARGEST_NOTCH = 25;

const placeOf = ({ clientX, clientY }: Touch | MouseEvent): Point => ({ x: clientX, y: clientY });

function gripOf(touches: TouchList): { gap: number; middle: Point } {
  const [one, other] = [placeOf(touches[0]), placeOf(touches[1])];
  return { gap: Math.hypot(one.x - other.x, one.y - other.y) || 1, middle: between(one, other) };
}

/** Calls `begin` at the start of each pinch. Gives the function that stops watching. */
export function watchPinches(element: HTMLElement, begin: (middle: Point) => Pinch): () => void {
  let held: { gap: number; pinch: Pinch } | undefined;
  const touch = (event: TouchEvent): void => {
    if (event.touches.length !== 2) {
      held = undefined;
      return;
    }
    if (event.cancelable) event.preventDefault();
    const { gap, middle } = gripOf(event.touches);
    if (held) held.pinch(gap / held.gap, middle);
    else held = { gap, pinch: begin(middle) };
  };
  // Browsers report a trackpad's pinch as the wheel turning with Ctrl held.
  const wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const turn = Math.max(-LARGEST_NOTCH, Math.min(event.deltaY, LARGEST_NOTCH));
    begin(placeOf(event))(2 ** (-turn / WHEEL_TO_DOUBLE), placeOf(event));
  };

  const watching = new AbortController();
  const options = { passive: false, signal: watching.signal };
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
    element.addEventListener(type, touch, options);
  }
  element.addEventListener('wheel', wheel, options);
  return () => watching.abort();
}
