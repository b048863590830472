/** The saved states from which a run is played again. Each shares with the one before whatever RAM has not changed. */

import type { InputState, MachineRunner } from '../../run/machine/machine-runner.js';
import type { MachineRunState } from '../../run/machine/suspended-machine.js';

export interface Checkpoint {
  readonly position: number;
  /** How many of the user's changes it holds. */
  readonly changes: number;
  /** Without its RAM, which is in `chunks`. */
  readonly state: MachineRunState;
  readonly chunks: readonly Int32Array[];
  readonly input: InputState;
  readonly picture?: Uint8Array;
}

const CHUNK_WORDS = 512;
const NO_RAM = new Uint8Array(0);
/** Past either of these, every other checkpoint goes. One is about 10 KB besides its own chunks. */
const MOST_CHECKPOINTS = 4000;
const MOST_RAM_BYTES = 128 << 20;

function areEqual(first: Int32Array, second: Int32Array): boolean {
  for (let index = 0; index < first.length; index++) if (first[index] !== second[index]) return false;
  return true;
}

export function checkpointOf(
  run: MachineRunner,
  at: Pick<Checkpoint, 'position' | 'changes' | 'picture'>,
  earlier?: Checkpoint,
): Checkpoint {
  const state = run.save();
  const { buffer, byteOffset, length } = state.machine.ram;
  const words = new Int32Array(buffer, byteOffset, length / Int32Array.BYTES_PER_ELEMENT);
  const chunks = Array.from({ length: Math.ceil(words.length / CHUNK_WORDS) }, (_, index) => {
    const chunk = words.subarray(index * CHUNK_WORDS, (index + 1) * CHUNK_WORDS);
    return earlier && areEqual(chunk, earlier.chunks[index]) ? earlier.chunks[index] : chunk.slice();
  });
  return { ...at, state: { ...state, machine: { ...state.machine, ram: NO_RAM } }, chunks, input: run.saveInput() };
}

export function restoreCheckpoint(run: MachineRunner, { state, chunks, input, picture }: Checkpoint): void {
  const words = new Int32Array(chunks.reduce((sum, { length }) => sum + length, 0));
  for (const [index, chunk] of chunks.entries()) words.set(chunk, index * CHUNK_WORDS);
  run.restore({ ...state, machine: { ...state.machine, ram: new Uint8Array(words.buffer) } }, picture);
  run.restoreInput(input);
}

export class Checkpoints {
  /** In order. The first is never dropped. */
  #all: Checkpoint[];
  #addedSinceCount = 0;

  constructor(first: Checkpoint) {
    this.#all = [first];
  }

  get first(): Checkpoint {
    return this.#all[0];
  }

  /** The last at or before the position. */
  before(position: number): Checkpoint {
    return this.#all[this.#indexBefore(position)];
  }

  add(checkpoint: Checkpoint): void {
    const index = this.#indexBefore(checkpoint.position) + 1;
    this.#all.splice(index, 0, checkpoint);
    // Counting the chunks takes a while, so it is done only now and then.
    if (++this.#addedSinceCount < MOST_CHECKPOINTS / 16) return;
    this.#addedSinceCount = 0;
    const bytes = new Set(this.#all.flatMap(({ chunks }) => chunks)).size * checkpoint.chunks[0].byteLength;
    if (this.#all.length > MOST_CHECKPOINTS || bytes > MOST_RAM_BYTES) this.#thinAround(index);
  }

  dropAfter(position: number): void {
    this.#all.length = this.#indexBefore(position) + 1;
  }

  /** Drops the half that leave the smallest gaps for their distance from here, so that near ones stay close. */
  #thinAround(here: number): void {
    const all = this.#all;
    const cost = (index: number): number =>
      (all[index + 1].position - all[index - 1].position) /
      Math.sqrt(1 + Math.abs(all[index].position - all[here].position));
    const candidates = [...all.keys()].filter((index) => index % 2 === 1 && index < all.length - 1);
    const dropped = new Set(
      candidates.sort((first, second) => cost(first) - cost(second)).slice(0, candidates.length / 2),
    );
    this.#all = all.filter((_, index) => !dropped.has(index));
  }

  #indexBefore(position: number): number {
    let [low, high] = [0, this.#all.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#all[middle].position <= position) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
