/** Runs on the browser's audio thread, and plays the samples that are posted to it. */

import { SoundBuffer } from './sound-buffer.js';

declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

class AtariSound extends AudioWorkletProcessor {
  readonly #buffer = new SoundBuffer(sampleRate);

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<Float32Array>) => this.#buffer.add(data);
  }

  process(_: unknown, [[output]]: Float32Array[][]): boolean {
    this.#buffer.fill(output);
    return true;
  }
}

registerProcessor('atari-sound', AtariSound);
