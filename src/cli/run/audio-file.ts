/** `--audio FILE`: the sound is written as it is made, so memory does not grow with the run. */

import type { Machine } from '../../machine/machine.js';
import { MOST_WAV_SAMPLES, pcmBytes, wavHeader } from '../../run/wav.js';
import { spareOthers } from '../files/failed-outputs.js';
import { OutputFile } from '../files/index.js';
import { note } from '../process/output.js';

const SAMPLE_RATE = 44_100;

export class AudioFile {
  readonly #machine: Machine;
  readonly #file: OutputFile;
  #samples = 0;

  constructor(path: string, machine: Machine) {
    this.#machine = machine;
    this.#file = new OutputFile(path);
    machine.chips.pokey.listen(SAMPLE_RATE, machine.television.cyclesPerSecond, machine.cycles);
    // A pipe cannot be given the true length afterwards, and its reader takes this for "until the end".
    spareOthers(() => this.#file.write(wavHeader(MOST_WAV_SAMPLES, SAMPLE_RATE)));
  }

  drain(): void {
    const { chips, cycles } = this.#machine;
    const samples = chips.pokey.takeSamples(cycles).subarray(0, MOST_WAV_SAMPLES - this.#samples);
    this.#samples += samples.length;
    spareOthers(() => this.#file.write(pcmBytes(samples)));
  }

  close(): void {
    this.drain();
    spareOthers(() => {
      this.#file.rewriteStart(wavHeader(this.#samples, SAMPLE_RATE));
      this.#file.commit();
    });
    if (this.#samples === MOST_WAV_SAMPLES) note('tanktics: the sound stops where the WAV file is full');
  }
}
