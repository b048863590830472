/** The shift registers of the four players and the four missiles, numbered 0-3 and 4-7. */

import { lowestBit } from '../bits.js';
import { STRIP_CLOCKS, type Strips } from './strips.js';

export const SPRITES: number = 8;
export const FIRST_MISSILE: number = 4;

export interface SpriteState {
  readonly position: number;
  readonly size: number;
  readonly graphics: number;
  readonly shifter: number;
  readonly phase: number;
}

const STUCK_SIZE = 2;
/** By size: a pixel is 2 to this power clocks wide. */
const WIDTH_SHIFTS = Uint8Array.of(0, 1, 0, 2);
/** By that power and a byte: a bit for each clock that the byte lights, the first lowest. */
const PATTERNS = makePatterns();

/** Each is an earlier one with one more pixel, which keeps this quick at start-up. */
function makePatterns(): Int32Array {
  const patterns = new Int32Array(0x300);
  for (let index = 0; index < patterns.length; index++) {
    if ((index & 0xff) === 0) continue;
    const width = 1 << (index >> 8);
    patterns[index] = patterns[index & (index - 1)] | (((1 << width) - 1) << (width * (7 - lowestBit(index))));
  }
  return patterns;
}

export class Sprites {
  readonly positions: Uint8Array = new Uint8Array(SPRITES);
  readonly sizes: Uint8Array = new Uint8Array(SPRITES);
  /** A bit for each sprite that has graphics, or is still shifting some out. */
  active = 0;
  /** A missile's two bits are at the top. */
  readonly #graphics = new Uint8Array(SPRITES);
  readonly #shifters = new Uint8Array(SPRITES);
  /** Counts the clocks of a wide pixel. */
  readonly #phases = new Uint8Array(SPRITES);

  setGraphics(sprite: number, graphics: number): void {
    this.#graphics[sprite] = graphics;
    this.#noteActivity(sprite);
  }

  /**
   * Shifts from one clock up to another, and adds what is lit to `strips`. A register shifts whenever its phase returns to
   * 0. Reaching its position forces that, and then merges the graphics in.
   */
  run(from: number, to: number, strips: Strips): void {
    for (let sprite = 0; this.active >> sprite !== 0; sprite++) {
      const position = this.positions[sprite];
      const start = position >= from && position < to ? position : to;
      if (this.#shifters[sprite] !== 0 && from < start) this.#shiftOn(sprite, from, start, strips);
      if (start === to) continue;
      this.#shifters[sprite] = (this.#shifters[sprite] << 1) | this.#graphics[sprite];
      if (this.#shifters[sprite] !== 0) this.#shiftOut(sprite, 0, start, to, strips);
      else this.#empty(sprite);
    }
  }

  save(): SpriteState[] {
    return Array.from(this.positions, (position, sprite) => ({
      position,
      size: this.sizes[sprite],
      graphics: this.#graphics[sprite],
      shifter: this.#shifters[sprite],
      phase: this.#phases[sprite],
    }));
  }

  restore(states: readonly SpriteState[]): void {
    for (const [sprite, { position, size, graphics, shifter, phase }] of states.entries()) {
      this.positions[sprite] = position;
      this.sizes[sprite] = size;
      this.#shifters[sprite] = shifter;
      this.#phases[sprite] = phase;
      this.setGraphics(sprite, graphics);
    }
  }

  #noteActivity(sprite: number): void {
    if (this.#graphics[sprite] | this.#shifters[sprite]) this.active |= 1 << sprite;
    else this.active &= ~(1 << sprite);
  }

  #empty(sprite: number): void {
    this.#shifters[sprite] = this.#phases[sprite] = 0;
    this.#noteActivity(sprite);
  }

  /** The phase counts up, masked by the size. With size 2, a phase that another size left at 1 or 2 never returns to 0. */
  #shiftOn(sprite: number, from: number, to: number, strips: Strips): void {
    const size = this.sizes[sprite];
    const phase = this.#phases[sprite];
    if (size !== STUCK_SIZE) this.#shiftOut(sprite, (phase & size) + 1, from, to, strips);
    else if (((phase + 1) & size) === 0) this.#shiftOut(sprite, 1, from, to, strips);
    else {
      this.#phases[sprite] = STUCK_SIZE;
      for (let at = from; at < to && this.#shifters[sprite] & 0x80; at += STRIP_CLOCKS) strips.add(sprite, at, to, -1);
    }
  }

  /** The register's first pixel has been shown for `shown` clocks already. */
  #shiftOut(sprite: number, shown: number, from: number, to: number, strips: Strips): void {
    const shifter = this.#shifters[sprite];
    const widthShift = WIDTH_SHIFTS[this.sizes[sprite]];
    const last = shown + to - from - 1;
    const pixels = last >> widthShift;
    const left = pixels < 8 ? (shifter << pixels) & 0xff : 0;
    strips.add(sprite, from, to, (PATTERNS[(widthShift << 8) | shifter] >>> shown) | 0);
    if (left === 0) this.#empty(sprite);
    else {
      this.#shifters[sprite] = left;
      this.#phases[sprite] = last & ((1 << widthShift) - 1);
    }
  }
}
