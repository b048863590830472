/** Text or picture? It goes by what the frame holds, unless the player has said otherwise. */

import { screenCells } from '../../firmware/screen.js';
import { FRAME_HEIGHT, FRAME_WIDTH } from '../../machine/gtia/picture.js';
import type { Runner } from '../../run/runner.js';
import { type FrameArea, grownToFit, PLAYFIELD } from './bitmap.js';
import type { Grid } from './cells.js';
import { FONT_BYTES, FrameTextReader, type TextLine } from './frame-text.js';

const ROM_FONT = 0xe000;
/** The colours of GRAPHICS 0. */
const [INK, PAPER] = [0x9a, 0x94];
/** A screen is in disorder for a moment as its mode changes, and a player may blink: neither should switch the view. */
const SECONDS_BEFORE = { picture: 0.1, text: 1 };

export class ViewChoice {
  /** The part of the frame that a picture shows. */
  area: FrameArea = PLAYFIELD;
  readonly frame: Uint8Array = new Uint8Array(FRAME_WIDTH * FRAME_HEIGHT);
  readonly #run: Runner;
  #reader: FrameTextReader | undefined;
  #text: Grid | undefined;
  #isAllText = true;
  #changedAt = 0;
  #suitsText = true;
  #isSwitched = false;

  constructor(run: Runner) {
    this.#run = run;
  }

  get isPicture(): boolean {
    return this.#suitsText === this.#isSwitched;
  }

  /** Whether the program has a picture, in whichever view it is shown. */
  get hasPicture(): boolean {
    return !this.#isAllText;
  }

  /** Of a picture, this is what its display list has in memory, with blocks for pixels. */
  get text(): Grid {
    if (this.#text && this.#suitsText) return this.#text;
    return screenCells(this.#run.memory).map((cells) =>
      cells.map(({ glyph, inverse }) =>
        inverse ? { glyph, ink: PAPER, paper: INK } : { glyph, ink: INK, paper: PAPER },
      ),
    );
  }

  get linesInPicture(): TextLine[] {
    return this.#reader?.linesOf(this.frame, this.area) ?? [];
  }

  /** Shows the other view, until this is called again or the program changes to that kind of screen itself. */
  switch(): void {
    this.#isSwitched = !this.#isSwitched;
  }

  /** Takes in the machine's latest frame, and says whether there may be anything new to show. */
  update(): boolean {
    const { frame, machine, memory, seconds } = this.#run;
    const isFirst = !this.#reader && machine.chips.map.isOsShown;
    if (isFirst) this.#reader = new FrameTextReader(memory.subarray(ROM_FONT, ROM_FONT + FONT_BYTES));
    const isNew = isFirst || Buffer.compare(frame, this.frame) !== 0;
    if (isNew) {
      this.frame.set(frame);
      const text = this.#reader?.screenOf(frame);
      if (this.#isAllText !== (text !== undefined)) this.#changedAt = seconds;
      this.#isAllText = text !== undefined;
      this.#text = text ?? this.#text;
    }
    const hasLasted = seconds - this.#changedAt >= SECONDS_BEFORE[this.#isAllText ? 'text' : 'picture'];
    if (hasLasted && this.#suitsText !== this.#isAllText) {
      this.#suitsText = this.#isAllText;
      this.#isSwitched = false;
      this.area = PLAYFIELD;
    }
    if (hasLasted && this.hasPicture) this.area = grownToFit(this.area, frame);
    return isNew;
  }
}
