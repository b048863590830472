/** The shift registers of the four players and the four missiles, numbered 0-3 and 4-7. */

import { CLOCKS_PER_LINE } from './picture.js';

export const SPRITES: number = 8;
export const FIRST_MISSILE: number = 4;

export interface SpriteState {
  readonly position: number;
  readonly size: number;
  readonly graphics: number;
  readonly shifter: number;
  readonly phase: number;
}

export class Sprites {
  readonly positions: Uint8Array = new Uint8Array(SPRITES);
  readonly sizes: Uint8Array = new Uint8Array(SPRITES);
  /** By colour clock: a bit for each sprite that is lit. Whoever reads it clears it. */
  readonly lit: Uint8Array = new Uint8Array(CLOCKS_PER_LINE);
  /** The clocks between which the last `run` lit each sprite. */
  readonly starts: Uint8Array = new Uint8Array(SPRITES);
  readonly ends: Uint8Array = new Uint8Array(SPRITES);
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

  /** Shifts from one clock up to another. Gives a bit for each sprite that may have lit some. */
  run(from: number, to: number): number {
    let ran = 0;
    for (let sprite = 0; this.active >> sprite !== 0; sprite++) {
      if (this.active & (1 << sprite) && this.#shift(sprite, from, to)) ran |= 1 << sprite;
    }
    return ran;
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

  /** The register shifts whenever the phase returns to 0. Reaching its position forces that, and then merges the graphics in. */
  #shift(sprite: number, from: number, to: number): boolean {
    const position = this.positions[sprite];
    const size = this.sizes[sprite];
    const isTriggered = position >= from && position < to;
    let shifter = this.#shifters[sprite];
    let phase = this.#phases[sprite];
    if (shifter === 0 && !isTriggered) return false;
    let clock = shifter === 0 ? position : from;
    this.starts[sprite] = clock;
    const { lit } = this;
    while (clock < to) {
      phase = clock === position ? 0 : (phase + 1) & size;
      if (phase === 0) shifter = (shifter << 1) & 0xff;
      if (clock === position) shifter |= this.#graphics[sprite];
      if (shifter & 0x80) lit[clock] |= 1 << sprite;
      if (shifter !== 0) clock++;
      else if (isTriggered && clock < position) clock = position;
      else break;
    }
    this.ends[sprite] = clock;
    this.#shifters[sprite] = shifter;
    this.#phases[sprite] = shifter === 0 ? 0 : phase;
    this.#noteActivity(sprite);
    return true;
  }
}
