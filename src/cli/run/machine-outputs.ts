/** The picture and the sound of a run on the whole machine. Neither is made unless it is asked for. */

import type { Machine } from '../../machine/machine.js';
import { AudioFile } from './audio-file.js';
import type { MachineFlags } from './machine-options.js';
import { keepPicture } from './picture.js';

export class MachineOutputs {
  readonly #machine: Machine;
  readonly #flags: MachineFlags;
  readonly #audio: AudioFile | undefined;
  readonly #drawsFrom: number;

  constructor(machine: Machine, flags: MachineFlags) {
    const { audio, screenshot, pixels, frames = 1 } = flags;
    const wantsPicture = screenshot !== undefined || pixels !== undefined;
    this.#machine = machine;
    this.#flags = flags;
    this.#audio = audio === undefined ? undefined : new AudioFile(audio, machine);
    this.#drawsFrom = wantsPicture ? (frames - 1) * machine.cyclesPerFrame : Number.POSITIVE_INFINITY;
    this.tend();
  }

  /** Call it between the slices of the run. */
  tend(): void {
    this.#audio?.drain();
    if (this.#machine.cycles >= this.#drawsFrom) this.#machine.isDrawing = true;
  }

  close(): void {
    this.#audio?.close();
    keepPicture(this.#machine, this.#flags);
  }
}
