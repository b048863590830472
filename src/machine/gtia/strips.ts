/** Where the sprites are lit in one span of a scan line. A strip is up to 32 colour clocks of one sprite, a bit for each. */

import { CLOCKS_PER_LINE } from './picture.js';

export const STRIP_CLOCKS: number = 32;
/** Each of eight sprites may be lit right across the line, and then start again. */
const MOST_STRIPS = 8 * (Math.ceil(CLOCKS_PER_LINE / STRIP_CLOCKS) + 1);

export class Strips {
  count = 0;
  readonly sprites: Uint8Array = new Uint8Array(MOST_STRIPS);
  readonly starts: Uint8Array = new Uint8Array(MOST_STRIPS);
  /** The lowest bit is for the clock at the start. None is 0. */
  readonly patterns: Int32Array = new Int32Array(MOST_STRIPS);
  #shownFrom = 0;
  #shownTo = 0;

  /** Only what lies between these clocks will be kept. */
  clear(shownFrom: number, shownTo: number): void {
    this.count = 0;
    this.#shownFrom = shownFrom;
    this.#shownTo = shownTo;
  }

  add(sprite: number, start: number, end: number, pattern: number): void {
    const hidden = this.#shownFrom - start;
    const length = Math.min(end, this.#shownTo) - start;
    if (hidden >= STRIP_CLOCKS || length <= 0) return;
    const shown = pattern & (hidden > 0 ? -1 << hidden : -1) & (length < STRIP_CLOCKS ? ~(-1 << length) : -1);
    if (shown === 0) return;
    const strip = this.count++;
    this.sprites[strip] = sprite;
    this.starts[strip] = start;
    this.patterns[strip] = shown;
  }

  endOf(strip: number): number {
    return this.starts[strip] + STRIP_CLOCKS - Math.clz32(this.patterns[strip]);
  }

  overlap(one: number, other: number): boolean {
    const { starts, patterns } = this;
    const gap = starts[other] - starts[one];
    if (gap >= STRIP_CLOCKS || gap <= -STRIP_CLOCKS) return false;
    return (gap >= 0 ? patterns[one] & (patterns[other] << gap) : (patterns[one] << -gap) & patterns[other]) !== 0;
  }
}
