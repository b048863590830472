/** Real pixels. Each row of cells is an image of its own, so only the rows that changed are sent. */

import type { CellPosition, Size } from '../terminal/canvas.js';
import { moveTo } from '../terminal/full-screen.js';
import { type Bitmap, enlarged, type FrameArea } from './bitmap.js';
import { kittyImage } from './kitty.js';
import { sixelImage } from './sixel.js';

export type Protocol = 'kitty' | 'sixel';

/** More would only cost time. It also keeps within the 1,000 pixels that xterm allows. */
const LARGEST_SCALE = 3;

/** The size in pixels: a whole multiple keeps them even, but a small window cannot spare what that would waste. */
function fitted(area: FrameArea, room: Size, cell: Size): Size {
  const most = Math.min((room.width * cell.width) / area.width, (room.height * cell.height) / area.height);
  const scale = most < 1 ? most : most < 2 ? Math.floor(2 * most) / 2 : Math.min(LARGEST_SCALE, Math.floor(most));
  return { width: Math.floor(area.width * scale), height: Math.floor(area.height * scale) };
}

export class PixelPainter {
  /** In cells. */
  readonly size: Size;
  readonly #protocol: Protocol;
  readonly #palette: Uint8Array;
  readonly #area: FrameArea;
  readonly #cell: Size;
  readonly #fitted: Size;
  #shown: Uint8Array | undefined;

  /** `room` is in cells, and `cell` in pixels. */
  constructor(protocol: Protocol, palette: Uint8Array, area: FrameArea, room: Size, cell: Size) {
    this.#protocol = protocol;
    this.#palette = palette;
    this.#area = area;
    this.#cell = cell;
    this.#fitted = fitted(area, room, cell);
    const { width, height } = this.#fitted;
    this.size = { width: Math.ceil(width / cell.width), height: Math.ceil(height / cell.height) };
  }

  changes(frame: Uint8Array, { x, y }: CellPosition): string {
    const [width, height] = [this.size.width * this.#cell.width, this.#cell.height];
    const { pixels } = enlarged(frame, this.#area, this.#fitted, { width, height: this.size.height * height });
    let text = '';
    for (let row = 0; row < this.size.height; row++) {
      const [from, to] = [row * height * width, (row + 1) * height * width];
      const strip = { pixels: pixels.subarray(from, to), width, height };
      const isSame = this.#shown && Buffer.compare(strip.pixels, this.#shown.subarray(from, to)) === 0;
      if (!isSame) text += moveTo(x, y + row) + this.#image(strip, row);
    }
    this.#shown = pixels;
    return text;
  }

  #image(strip: Bitmap, row: number): string {
    if (this.#protocol === 'sixel') return sixelImage(strip, this.#palette);
    return kittyImage(strip, this.#palette, row, this.size.width);
  }
}
