/** POKEY, so far only as much as lets the rest of the machine start. Times are cycles since power-on. */

import type { Inputs } from '../inputs.js';
import type { SerialBus } from '../serial-bus.js';

export type PokeyState = Record<string, never>;

export class Pokey {
  /** When the IRQ line went low, or will for something that has already happened; Infinity while it is high. */
  irqSince: number = Number.POSITIVE_INFINITY;
  /** `irqSince` cannot change before this time unless a register or an input does. It may be too early. */
  nextEventAt: number = Number.POSITIVE_INFINITY;

  // biome-ignore lint/complexity/noUselessConstructor: it fixes the signature.
  constructor(_serial: SerialBus) {}

  /** Afterwards `nextEventAt` is later than `time`. */
  advanceTo(_time: number): void {}

  /** The serial bus may now answer differently. The chip has been advanced to `time` before the change. */
  noteSerialChange(_time: number): void {}

  /** Has no effect that a program could see. */
  read(_register: number, _time: number): number {
    return 0xff;
  }

  write(_register: number, _value: number, _time: number): void {}

  setInputs(_inputs: Inputs, _time: number): void {}

  /** GTIA's speaker is mixed in with the four channels. */
  setSpeaker(_isOut: boolean, _time: number): void {}

  save(): PokeyState {
    return {};
  }

  restore(_state: PokeyState): void {}
}
