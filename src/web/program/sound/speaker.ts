/** The page's loudspeaker. A browser keeps it off until the user has clicked or pressed something. */

import workletUrl from './worklet.js?worker&url';

export class Speaker {
  /** Browsers give no AudioWorklet to a page that comes over plain HTTP from another computer. */
  readonly isPossible: boolean = 'AudioWorkletNode' in globalThis;
  #context: AudioContext | undefined;
  #node: AudioWorkletNode | undefined;

  /** There is none while it cannot play. */
  get sampleRate(): number | undefined {
    return this.#node && this.#context?.state === 'running' ? this.#context.sampleRate : undefined;
  }

  /** May be called at every click and key. */
  async switchOn(): Promise<void> {
    if (!this.isPossible) return;
    if (this.#context) return this.#context.resume();
    const context = new AudioContext();
    this.#context = context;
    await context.audioWorklet.addModule(workletUrl);
    this.#node = new AudioWorkletNode(context, 'atari-sound', { numberOfInputs: 0, outputChannelCount: [1] });
    this.#node.connect(context.destination);
  }

  play(samples: Float32Array): void {
    if (samples.length > 0) this.#node?.port.postMessage(samples, [samples.buffer]);
  }
}
