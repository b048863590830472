/** Turns a level that jumps at exact times into samples without aliasing: each jump is added as a band-limited step. */

/** How many samples a step is spread over. The sound is late by half of them. */
const TAPS = 32;
/** Steps are worked out for this many places between two samples, and interpolated. */
const PHASES = 32;
/** As a part of the sample rate. The window's slope then ends at half the rate. */
const CUTOFF = 0.42;

let steps: Float64Array | undefined;

/** For each phase, how much of a step falls to each sample: the integral of a sinc under a Blackman window. */
function buildSteps(): Float64Array {
  const points = (TAPS - 1) * PHASES;
  const integral = new Float64Array(points + 1);
  for (let point = 0; point < points; point++) {
    const angle = (2 * Math.PI * (point + 0.5)) / points;
    const distance = (point + 0.5 - points / 2) / PHASES;
    const window = 0.42 - 0.5 * Math.cos(angle) + 0.08 * Math.cos(2 * angle);
    integral[point + 1] = integral[point] + (window * Math.sin(2 * Math.PI * CUTOFF * distance)) / distance;
  }
  const risen = (point: number): number => integral[Math.max(0, Math.min(points, point))] / integral[points];
  return Float64Array.from({ length: (PHASES + 1) * TAPS }, (_, index) => {
    const point = (index % TAPS) * PHASES - Math.floor(index / TAPS);
    return risen(point + PHASES) - risen(point);
  });
}

export class BandLimitedLevel {
  readonly #steps: Float64Array;
  readonly #decay: number;
  /** From each sample to the next, starting with the first that has not been taken. */
  #differences = new Float64Array(4096);
  #taken = 0;
  #level = 0;
  #output = 0;

  /** The level passes through a capacitor, whose time constant is given in samples. */
  constructor(level: number, timeConstant: number) {
    steps ??= buildSteps();
    this.#steps = steps;
    this.#level = level;
    this.#decay = Math.exp(-1 / timeConstant);
  }

  /** `position` is in samples since the start, and is not among those taken. */
  set(level: number, position: number): void {
    const jump = level - this.#level;
    if (jump === 0) return;
    this.#level = level;
    const first = Math.floor(position) - this.#taken;
    const phase = (position - Math.floor(position)) * PHASES;
    const row = Math.floor(phase) * TAPS;
    const later = jump * (phase - Math.floor(phase));
    const earlier = jump - later;
    const differences = this.#reserve(first + TAPS);
    const steps = this.#steps;
    for (let tap = 0; tap < TAPS; tap++) {
      differences[first + tap] += earlier * steps[row + tap] + later * steps[row + TAPS + tap];
    }
  }

  /** Adds its next samples to those given. No level may have been set later than just after them. */
  mixInto(samples: Float32Array): void {
    const { length } = samples;
    const differences = this.#reserve(length + TAPS);
    let output = this.#output;
    for (let index = 0; index < length; index++) {
      output = output * this.#decay + differences[index];
      samples[index] += output;
    }
    // Denormal numbers would make silence slow.
    this.#output = Math.abs(output) < 1e-30 ? 0 : output;
    differences.copyWithin(0, length, length + TAPS).fill(0, TAPS, length + TAPS);
    this.#taken += length;
  }

  #reserve(length: number): Float64Array {
    if (length > this.#differences.length) {
      const larger = new Float64Array(2 * length);
      larger.set(this.#differences);
      this.#differences = larger;
    }
    return this.#differences;
  }
}
