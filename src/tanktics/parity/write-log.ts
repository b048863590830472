/** Which locations were written since `clear`, and what they held before. It spares comparing 64 KiB a call. */

import { LOCATIONS } from '../routines/workspace.js';

export class WriteLog {
  /** The first `count` are valid, each once, in the order first written. */
  readonly locations: Int32Array = new Int32Array(LOCATIONS);
  count = 0;
  /** By location. */
  readonly before: Uint8Array = new Uint8Array(LOCATIONS);
  readonly #isWritten = new Uint8Array(LOCATIONS);

  clear(): void {
    while (this.count > 0) this.#isWritten[this.locations[--this.count]] = 0;
  }

  has(location: number): boolean {
    return this.#isWritten[location] === 1;
  }

  note(location: number, previous: number): void {
    if (this.has(location)) return;
    this.#isWritten[location] = 1;
    this.before[location] = previous;
    this.locations[this.count++] = location;
  }
}
