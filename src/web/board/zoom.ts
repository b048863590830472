/** Zooming the board inside a box that scrolls, and keeping a hex in view there. */

import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Hex } from '../../hex/geometry.js';
import { watchPinches } from './pinch.js';
import { APOTHEM, centreOf, type Point, RADIUS } from './plane.js';

/** A scale is pixels to a unit of the drawing. This one means whatever shows the whole map. */
const WHOLE_MAP = 0;
const scaleForHexOf = (pixels: number): number => pixels / (2 * APOTHEM);
const TOO_SMALL_TO_TAP = scaleForHexOf(22);
const EASY_TO_TAP = scaleForHexOf(30);
const CLOSEST = scaleForHexOf(100);
const STEP = 1.5;
/** Less of a zoom than this is not worth its scroll bars. */
const LEAST_ZOOM = 1.03;
/** How near the edge of the box a hex may be before the box scrolls. */
const ELBOW_ROOM = 4 * RADIUS;

export interface Zoom {
  readonly box: RefObject<HTMLDivElement | null>;
  /** Missing at the end of the range. */
  readonly closer?: () => void;
  readonly further?: () => void;
  /** Scrolls to a hex, unless it is well in view. */
  reveal(hex: Hex): void;
  /** Starts afresh: the whole map, or the ground round `hex` if the whole would be too small to tap. */
  frame(hex?: Hex): void;
}

const mapIn = (box: HTMLElement): DOMRect => (box.firstElementChild ?? box).getBoundingClientRect();
const sheetIn = (box: HTMLElement): DOMRect => (box.firstElementChild as SVGSVGElement).viewBox.baseVal;
const scaleIn = (box: HTMLElement): number => mapIn(box).width / sheetIn(box).width;
const fittingScale = (box: HTMLElement): number =>
  Math.min(box.offsetWidth / sheetIn(box).width, box.offsetHeight / sheetIn(box).height);

function middleOf(box: HTMLElement): Point {
  const { left, top } = box.getBoundingClientRect();
  return { x: left + box.clientWidth / 2, y: top + box.clientHeight / 2 };
}

function onScreen(box: HTMLElement, { x, y }: Point): Point {
  const [{ left, top }, scale] = [mapIn(box), scaleIn(box)];
  return { x: left + (x - sheetIn(box).x) * scale, y: top + (y - sheetIn(box).y) * scale };
}

function inDrawing(box: HTMLElement, { x, y }: Point): Point {
  const [{ left, top }, scale] = [mapIn(box), scaleIn(box)];
  return { x: sheetIn(box).x + (x - left) / scale, y: sheetIn(box).y + (y - top) / scale };
}

/** Scrolls until a point of the drawing lies under a point of the screen. */
function bring(box: HTMLElement, point: Point, to: Point): void {
  const { x, y } = onScreen(box, point);
  box.scrollBy(x - to.x, y - to.y);
}

function isWellInView(box: HTMLElement, hex: Hex): boolean {
  const [{ x, y }, middle, room] = [onScreen(box, centreOf(hex)), middleOf(box), ELBOW_ROOM * scaleIn(box)];
  return Math.abs(x - middle.x) < box.clientWidth / 2 - room && Math.abs(y - middle.y) < box.clientHeight / 2 - room;
}

/** The buttons zoom about `cursor` if it is in view, and otherwise about the middle of the box. */
export function useZoom(cursor: Hex): Zoom {
  const box = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(WHOLE_MAP);

  // Written straight to the element, so that the new size and the scroll that goes with it are drawn together.
  const zoomTo = (element: HTMLElement, wanted: number, point: Point, to: Point): void => {
    const scale = wanted < LEAST_ZOOM * fittingScale(element) ? WHOLE_MAP : Math.min(wanted, CLOSEST);
    element.style.setProperty('--zoomed-width', `${scale * sheetIn(element).width}px`);
    element.toggleAttribute('data-zoomed', scale !== WHOLE_MAP);
    bring(element, point, to);
    setShown(scale);
  };
  const zoomBy = (factor: number): void => {
    const element = box.current;
    if (!element) return;
    const middle = middleOf(element);
    const point = isWellInView(element, cursor) ? centreOf(cursor) : inDrawing(element, middle);
    zoomTo(element, scaleIn(element) * factor, point, middle);
  };
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    return watchPinches(element, (start) => {
      const [scale, point] = [scaleIn(element), inDrawing(element, start)];
      return (spread, middle) => zoomTo(element, scale * spread, point, middle);
    });
  }, []);

  return {
    box,
    closer: shown < CLOSEST ? () => zoomBy(STEP) : undefined,
    further: shown === WHOLE_MAP ? undefined : () => zoomBy(1 / STEP),
    reveal: (hex) => {
      if (box.current && !isWellInView(box.current, hex)) bring(box.current, centreOf(hex), middleOf(box.current));
    },
    frame: (hex) => {
      const element = box.current;
      if (!element?.offsetWidth) return;
      const scale = hex && fittingScale(element) < TOO_SMALL_TO_TAP ? EASY_TO_TAP : WHOLE_MAP;
      zoomTo(element, scale, centreOf(hex ?? cursor), middleOf(element));
    },
  };
}
