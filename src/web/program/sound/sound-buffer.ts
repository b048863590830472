/**
 * Lies between the machine, which makes sound a frame at a time, and the sound card, whose clock is its own. It plays a
 * shade faster or slower to stay about as full, and it fades wherever it has to stop, start or skip, so nothing clicks.
 */

const SECONDS = { kept: 0.07, most: 0.3, fade: 0.004 };
/** A twelfth of a semitone. */
const MOST_STRETCH = 0.005;

export class SoundBuffer {
  readonly #ring: Float32Array;
  readonly #kept: number;
  readonly #most: number;
  readonly #fadeStep: number;
  /** Counts of samples since the start. Reading falls between them. */
  #written = 0;
  #read = 0;
  #isPlaying = false;
  #last = 0;
  #gain = 0;

  constructor(sampleRate: number) {
    this.#ring = new Float32Array(sampleRate);
    this.#kept = SECONDS.kept * sampleRate;
    this.#most = SECONDS.most * sampleRate;
    this.#fadeStep = 1 / (SECONDS.fade * sampleRate);
  }

  add(samples: Float32Array): void {
    for (const sample of samples) this.#ring[this.#written++ % this.#ring.length] = sample;
  }

  fill(output: Float32Array): void {
    const ring = this.#ring;
    const waiting = this.#written - this.#read;
    if (waiting > this.#most) this.#isPlaying = false;
    if (!this.#isPlaying && this.#gain === 0 && waiting >= this.#kept) {
      this.#isPlaying = true;
      this.#read = this.#written - this.#kept;
    }
    const step = 1 + MOST_STRETCH * Math.min(1, waiting / this.#kept - 1);
    for (let index = 0; index < output.length; index++) {
      if (this.#read + 1 >= this.#written) this.#isPlaying = false;
      if (this.#isPlaying) {
        const whole = Math.floor(this.#read);
        const before = ring[whole % ring.length];
        this.#last = before + (ring[(whole + 1) % ring.length] - before) * (this.#read - whole);
        this.#read += step;
      }
      this.#gain = Math.max(0, Math.min(1, this.#gain + (this.#isPlaying ? this.#fadeStep : -this.#fadeStep)));
      output[index] = this.#last * this.#gain;
    }
  }
}
