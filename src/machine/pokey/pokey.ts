/** POKEY, so far only as much as lets the rest of the machine start. Times are cycles since power-on. */

import type { Inputs } from '../inputs.js';
import type { SerialBus } from '../serial-bus.js';
import { Noise, type NoiseState } from './noise.js';

export type PokeyState = NoiseState;

export class Pokey {
  /** When the IRQ line went low, or will for something that has already happened; Infinity while it is high. */
  irqSince: number = Number.POSITIVE_INFINITY;
  /** `irqSince` cannot change before this time unless a register or an input does. It may be too early. */
  nextEventAt: number = Number.POSITIVE_INFINITY;

  readonly #noise = new Noise();

  // biome-ignore lint/complexity/noUselessConstructor: it fixes the signature.
  constructor(_serial: SerialBus) {}

  /** Afterwards `nextEventAt` is later than `time`. */
  advanceTo(_time: number): void {}

  /** The serial bus may now answer differently. The chip has been advanced to `time` before the change. */
  noteSerialChange(_time: number): void {}

  /** Has no effect that a program could see. */
  read(register: number, time: number): number {
    if (register === 0x0a) return this.#noise.randomAt(time);
    return register === 0x0e ? 0xf7 : 0xff;
  }

  write(register: number, value: number, time: number): void {
    const { isShort, isHeld } = this.#noise.save();
    if (register === 0x08) this.#noise.setMode(value >= 0x80, isHeld, time);
    if (register === 0x0f) this.#noise.setMode(isShort, (value & 3) === 0, time);
    if (register === 0x0e) this.irqSince = value & 8 ? Math.min(this.irqSince, time + 1) : Number.POSITIVE_INFINITY;
  }

  setInputs(_inputs: Inputs, _time: number): void {}

  /** GTIA's speaker is mixed in with the four channels. */
  setSpeaker(_isOut: boolean, _time: number): void {}

  save(): PokeyState {
    return this.#noise.save();
  }

  restore(state: PokeyState): void {
    this.#noise.restore(state);
  }
}
