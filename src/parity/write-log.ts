/** Which locations were written since `clear`, and what they held before. It spares comparing 64 KiB a call. */

import { LOCATIONS, type MachineState } from './machine-state.js';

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

  /** Puts back what each location held before. */
  undo(state: MachineState): void {
    for (let index = 0; index < this.count; index++)
      state.poke(this.locations[index], this.before[this.locations[index]]);
  }

  note(location: number, previous: number): void {
    if (this.has(location)) return;
    this.#isWritten[location] = 1;
    this.before[location] = previous;
    this.locations[this.count++] = location;
  }
}
