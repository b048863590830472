/** Copies of the 64 KiB. One is taken at every call that might be kept, so they are used again and again. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import type { AddressSpace } from './address-space.js';

export interface CallImage {
  readonly bytes: Uint8Array;
  /** By page, as the machine's memory map has them. */
  readonly guards: Uint8Array;
  isBasicShown: boolean;
}

export class CallImages {
  readonly #memory: Uint8Array;
  readonly #space: AddressSpace;
  readonly #spare: CallImage[] = [];

  constructor(memory: Uint8Array, space: AddressSpace) {
    this.#memory = memory;
    this.#space = space;
  }

  take(): CallImage {
    const image = this.#spare.pop() ?? {
      bytes: new Uint8Array(MEMORY_SIZE),
      guards: new Uint8Array(MEMORY_SIZE >> 8),
      isBasicShown: false,
    };
    image.bytes.set(this.#memory);
    this.#space.copyTo(image.guards);
    image.isBasicShown = this.#space.isBasicShown;
    return image;
  }

  release(image: CallImage): void {
    this.#spare.push(image);
  }
}
