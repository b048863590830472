/** What GTIA makes of ANTIC's codes: which playfield is present at a colour clock, and the two pixels that it shows. */

import { PLAYFIELD_CODE } from '../antic/modes.js';
import { lowestBit } from '../bits.js';
import { BACKGROUND, FIFTH_PLAYER, FIRST_PLAYFIELD, priorityTable } from './priority.js';

/** PRIOR's top two bits: graphics modes 9, 10 and 11. */
export const SPECIAL_MODE_BITS: number = 0xc0;
const LUMINANCES = 0x40;
const NINE_COLOURS = 0x80;

const PLAYFIELD_2 = 0x04;
const PLAYFIELD_3 = 0x08;
const ALL_PLAYFIELDS = 0x0f;
const BOTH_PIXELS = 0x0101;

/** The special modes join the codes of an even clock and the next. */
function widePixel(codes: Uint8Array, clock: number): number {
  return ((codes[clock & ~1] & 3) << 2) | (codes[clock | 1] & 3);
}

/** Mode 10 lags by a clock, and can stand for a player too. Gives bits as the priority logic takes them. */
function nineColourSignals(codes: Uint8Array, clock: number): number {
  const pixel = widePixel(codes, clock - 1);
  if (pixel < 4) return 1 << pixel;
  return pixel & 4 && codes[(clock - 1) | 1] !== 0 ? 0x10 << (pixel & 3) : 0;
}

function nineColourHits(codes: Uint8Array, start: number, pattern: number): number {
  let signals = 0;
  for (let left = pattern; left !== 0; left &= left - 1) signals |= nineColourSignals(codes, start + lowestBit(left));
  return signals >> 4;
}

/** ANTIC's codes for a line and the frame, each by the colour clock and by two. */
export interface BeamViews {
  readonly codes: Uint8Array;
  readonly codePairs: Uint16Array;
  readonly pairs: Uint16Array;
  readonly quads: Int32Array;
}

const PLAIN_CODES: readonly number[] = [0, 4, 5, 6, 7];

/** Most of the time that a picture takes is spent here. */
function drawTwoAtATime(
  { codePairs, quads }: BeamViews,
  pixels: Int32Array,
  from: number,
  to: number,
  origin: number,
): void {
  let at = from | 0;
  for (; at + 3 < to; at = (at + 4) | 0) {
    const place = (origin + at) | 0;
    quads[place] = pixels[codePairs[at]];
    quads[place + 1] = pixels[codePairs[at + 1]];
    quads[place + 2] = pixels[codePairs[at + 2]];
    quads[place + 3] = pixels[codePairs[at + 3]];
  }
  for (; at < to; at++) quads[origin + at] = pixels[codePairs[at]];
}

export class ColourLogic {
  readonly colours: Uint8Array = new Uint8Array(BACKGROUND + 1);
  #prior = 0;
  #priorities = priorityTable(0);
  #isHires = false;
  /** Pairs of pixels where there is no sprite: by code, or in a special mode by wide pixel. */
  readonly #plain = new Uint16Array(16);
  /** The same for two clocks at once, by their two codes as a little-endian pair. */
  readonly #plainTwice = new Int32Array(0x800);
  #isPlainStale = true;

  get prior(): number {
    return this.#prior;
  }

  set prior(prior: number) {
    this.#prior = prior;
    this.#priorities = priorityTable(prior);
    this.#isPlainStale = true;
  }

  get isHires(): boolean {
    return this.#isHires;
  }

  set isHires(isHires: boolean) {
    this.#isPlainStale ||= isHires !== this.#isHires;
    this.#isHires = isHires;
  }

  /** The registers have no lowest bit. */
  setColour(register: number, colour: number): void {
    this.#isPlainStale ||= register >= FIRST_PLAYFIELD && this.colours[register] !== (colour & 0xfe);
    this.colours[register] = colour & 0xfe;
  }

  /** A bit for each playfield that a sprite could hit at all. Modes 9 and 11 have none. */
  get possibleHits(): number {
    const special = this.#prior & SPECIAL_MODE_BITS;
    if (special !== 0) return special === NINE_COLOURS ? ALL_PLAYFIELDS : 0;
    return this.#isHires ? PLAYFIELD_2 : ALL_PLAYFIELDS;
  }

  /** The `possibleHits` of a sprite that is lit in this pattern, whose lowest bit is for the clock `start`. */
  playfieldsUnder(codes: Uint8Array, start: number, pattern: number): number {
    if (this.#prior & SPECIAL_MODE_BITS) return nineColourHits(codes, start, pattern) & this.possibleHits;
    let codesSeen = 0;
    for (let left = pattern, at = start; left !== 0; left = (left >>> 1) | 0, at++)
      codesSeen |= (left & 1) << codes[at];
    const playfields = codesSeen >> PLAYFIELD_CODE;
    // In hi-res, any lit pixel is playfield 2.
    return this.#isHires ? (playfields > 1 ? PLAYFIELD_2 : 0) : playfields;
  }

  /** The left pixel in the low byte, and the right one in the high. */
  pixelsAt(codes: Uint8Array, clock: number, sprites: number): number {
    const isFifth = (this.#prior & FIFTH_PLAYER) !== 0;
    const missiles = sprites >> 4;
    const players = (sprites & 0x0f) | (isFifth ? 0 : missiles);
    const present = players | (isFifth && missiles !== 0 ? PLAYFIELD_3 << 4 : 0);
    const special = this.#prior & SPECIAL_MODE_BITS;
    if (special === 0) return this.#ordinaryPixels(codes[clock], present);
    if (special === NINE_COLOURS) return BOTH_PIXELS * this.#colourOf(present | nineColourSignals(codes, clock));
    const colour = this.#colourOf(present);
    return BOTH_PIXELS * (players === 0 ? this.#shaded(colour, widePixel(codes, clock)) : colour);
  }

  /** Draws a run of clocks as if there were no sprites. Clock 0 would be at `pairs[origin]`. */
  drawPlayfield(views: BeamViews, from: number, to: number, origin: number): void {
    const { codes, pairs } = views;
    const special = this.#prior & SPECIAL_MODE_BITS;
    const plain = this.#plain;
    if (this.#isPlainStale) this.#makePlain(special);
    if (special === 0) {
      if (from < to) pairs[origin + from] = plain[codes[from]];
      if (from < to) pairs[origin + to - 1] = plain[codes[to - 1]];
      drawTwoAtATime(views, this.#plainTwice, (from + 1) >> 1, to >> 1, origin >> 1);
    } else if (special !== NINE_COLOURS) {
      for (let clock = from; clock < to; clock++) pairs[origin + clock] = plain[widePixel(codes, clock)];
    } else for (let clock = from; clock < to; clock++) pairs[origin + clock] = this.pixelsAt(codes, clock, 0);
  }

  #makePlain(special: number): void {
    this.#isPlainStale = false;
    if (special === 0) {
      const plain = this.#plain;
      for (const code of PLAIN_CODES) plain[code] = this.#ordinaryPixels(code, 0);
      for (const left of PLAIN_CODES) {
        for (const right of PLAIN_CODES) this.#plainTwice[left | (right << 8)] = plain[left] | (plain[right] << 16);
      }
    } else {
      for (let pixel = 0; pixel < 16; pixel++)
        this.#plain[pixel] = BOTH_PIXELS * this.#shaded(this.colours[BACKGROUND], pixel);
    }
  }

  /** A lit hi-res pixel takes playfield 1's luminance, whatever has won. */
  #ordinaryPixels(code: number, present: number): number {
    if (code === 0) return BOTH_PIXELS * this.#colourOf(present);
    if (!this.#isHires) return BOTH_PIXELS * this.#colourOf(present | (0x10 << (code & 3)));
    const colour = this.#colourOf(present | (PLAYFIELD_2 << 4));
    const lit = (colour & 0xf0) | (this.colours[FIRST_PLAYFIELD + 1] & 0x0f);
    return (code & 2 ? lit : colour) | ((code & 1 ? lit : colour) << 8);
  }

  /** Modes 9 and 11. */
  #shaded(colour: number, pixel: number): number {
    if ((this.#prior & SPECIAL_MODE_BITS) === LUMINANCES) return colour | pixel;
    return pixel === 0 ? colour & 0xf0 : colour | (pixel << 4);
  }

  #colourOf(present: number): number {
    let colour = 0;
    for (let left = this.#priorities[present]; left !== 0; left &= left - 1) {
      colour |= this.colours[lowestBit(left)];
    }
    return colour;
  }
}
