/**
 * Shows frames on a canvas. Each is enlarged by a whole number, and the browser smooths only the rest of the way, so
 * pixels are both sharp and even.
 */

import { paletteOf } from '../../../run/palette.js';
import { drawArtifacts, drawPixels, PICTURE_HEIGHT, PICTURE_WIDTH } from './pixels.js';

const LARGEST_SCALE = 4;

function scaleFor(cssPixels: number, pixels: number): number {
  return Math.max(1, Math.min(LARGEST_SCALE, Math.round((cssPixels * devicePixelRatio) / pixels)));
}

export class Monitor {
  readonly #canvas: HTMLCanvasElement;
  readonly #small = Object.assign(document.createElement('canvas'), { width: PICTURE_WIDTH, height: PICTURE_HEIGHT });
  readonly #image = new ImageData(PICTURE_WIDTH, PICTURE_HEIGHT);
  readonly #palette: Uint8Array;
  readonly #draw: typeof drawPixels;
  #shown: Uint8Array | undefined;

  constructor(canvas: HTMLCanvasElement, isPal: boolean, hasArtifacts: boolean) {
    this.#canvas = canvas;
    this.#palette = paletteOf(isPal);
    this.#draw = hasArtifacts && !isPal ? drawArtifacts : drawPixels;
  }

  show(frame: Uint8Array): void {
    if (this.#isShowing(frame)) return;
    this.#shown ??= new Uint8Array(frame.length);
    this.#shown.set(frame);
    this.#draw(frame, this.#palette, this.#image.data);
    this.#small.getContext('2d')?.putImageData(this.#image, 0, 0);
    this.#enlarge();
  }

  /** To be called when the canvas has changed size on the page. */
  fit(): void {
    const canvas = this.#canvas;
    canvas.width = PICTURE_WIDTH * scaleFor(canvas.clientWidth, PICTURE_WIDTH);
    canvas.height = PICTURE_HEIGHT * scaleFor(canvas.clientHeight, PICTURE_HEIGHT);
    this.#enlarge();
  }

  #isShowing(frame: Uint8Array): boolean {
    const shown = this.#shown;
    if (!shown) return false;
    for (let at = 0; at < frame.length; at++) if (frame[at] !== shown[at]) return false;
    return true;
  }

  #enlarge(): void {
    const context = this.#canvas.getContext('2d', { alpha: false });
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#small, 0, 0, this.#canvas.width, this.#canvas.height);
  }
}
