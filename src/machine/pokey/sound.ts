/** The four channels from their timers' pulses to samples. No program can see any of it, so no snapshot holds it. */

import { BandLimitedLevel } from './band-limited.js';
import { NEVER } from './clocks.js';
import type { Noise } from './noise.js';
import { AUDC, AUDCTL } from './registers.js';

/** What a program has set. */
export interface SoundControls {
  readonly audc: number[];
  audctl: number;
  isSpeakerOut: boolean;
}

/** The volume bits are not quite in powers of two. */
const VOLTS_OF_BIT = [0.12, 0.26, 0.56, 1.12];
const VOLTS = Float64Array.from({ length: 16 }, (_, volume) =>
  VOLTS_OF_BIT.reduce((sum, volts, bit) => sum + volts * ((volume >> bit) & 1), 0),
);
const LINEAR_PART = 0.14;
const SATURATION = 2.85;
/** These leave the loudest sound, with the speaker and a step's overshoot, within -1 to 1. */
const CHANNELS_GAIN = 1.3;
const SPEAKER_LEVEL = 0.2;
/** The time constants, in seconds, of the capacitors that the two sounds pass. */
const CHANNELS_DECAY = 0.0026;
const SPEAKER_DECAY = 0.0247;
const FILTER_DELAY = 1.5;
const FILTER_BITS = [AUDCTL.filter1, AUDCTL.filter2];

/** The sum of the channels is squeezed as it grows: two at full volume are only half as loud again as one. */
function saturate(volts: number): number {
  const sum = volts / (4 * VOLTS[15]);
  return sum <= LINEAR_PART ? sum : LINEAR_PART - Math.expm1(SATURATION * (LINEAR_PART - sum)) / SATURATION;
}

export class Sound {
  readonly sampleRate: number;
  readonly cyclesPerSecond: number;
  readonly #controls: SoundControls;
  readonly #noise: Noise;
  readonly #startedAt: number;
  readonly #channels: BandLimitedLevel;
  readonly #speaker: BandLimitedLevel;
  readonly #outputs = [0, 0, 0, 0];
  /** The high-pass flip-flops, whose bit is XORed with the output. Channels 3 and 4 have none. */
  readonly #filters = [1, 1, 0, 0];
  readonly #filtersLatchAt = [NEVER, NEVER];
  /** For each channel, whether it had had an odd number of pulses when the controls last changed. */
  readonly #parities = [0, 0, 0, 0];
  #taken = 0;

  constructor(controls: SoundControls, noise: Noise, sampleRate: number, cyclesPerSecond: number, time: number) {
    this.sampleRate = sampleRate;
    this.cyclesPerSecond = cyclesPerSecond;
    this.#controls = controls;
    this.#noise = noise;
    this.#startedAt = time;
    this.#channels = new BandLimitedLevel(this.#channelsLevel, CHANNELS_DECAY * sampleRate);
    this.#speaker = new BandLimitedLevel(this.#speakerLevel, SPEAKER_DECAY * sampleRate);
  }

  /** Comes before anything else that happens at `time`. */
  advanceTo(time: number): void {
    const latchAt = this.#filtersLatchAt;
    for (let at = Math.min(latchAt[0], latchAt[1]); at <= time; at = Math.min(latchAt[0], latchAt[1])) {
      const channel = latchAt.indexOf(at);
      latchAt[channel] = NEVER;
      if (this.#controls.audctl & FILTER_BITS[channel]) this.#filters[channel] = this.#outputs[channel];
      this.#mix(at);
    }
  }

  /** A silent channel need not be told of each pulse, which at rest come thousands of times a frame. */
  isHeard(channel: number): boolean {
    const { audc, audctl } = this.#controls;
    return (audc[channel] & AUDC.volume) !== 0 || (audctl & FILTER_BITS[channel & 1]) !== 0;
  }

  /** Comes before the controls change. A silent pure tone has kept its phase, and noise is new at the next pulse. */
  catchUpSilent(channel: number, parity: number): void {
    const control = this.#controls.audc[channel];
    if (!this.isHeard(channel) && control & AUDC.pure) this.#outputs[channel] ^= parity ^ this.#parities[channel];
    this.#parities[channel] = parity;
  }

  pulse(channel: number, time: number): void {
    if (!this.isHeard(channel)) return;
    const { audc, audctl } = this.#controls;
    const control = audc[channel];
    if (channel >= 2 && audctl & FILTER_BITS[channel - 2]) this.#filtersLatchAt[channel - 2] = time + FILTER_DELAY;
    // The noise reaches each channel a cycle after the one before.
    const noiseTime = time - channel;
    if (!(control & AUDC.noPoly5) && !this.#noise.poly5At(noiseTime)) return;
    if (control & AUDC.pure) this.#outputs[channel] ^= 1;
    else if (control & AUDC.poly4) this.#outputs[channel] = this.#noise.poly4At(noiseTime);
    else this.#outputs[channel] = this.#noise.poly17At(noiseTime);
    if (control & AUDC.volume) this.#mix(time);
  }

  /** STIMER. */
  restart(time: number): void {
    this.#outputs.fill(1);
    this.#mix(time);
  }

  noteControls(time: number): void {
    for (let channel = 0; channel < 2; channel++) {
      if (!(this.#controls.audctl & FILTER_BITS[channel])) this.#filters[channel] = 1;
    }
    this.#mix(time);
    this.#speaker.set(this.#speakerLevel, this.#positionOf(time));
  }

  takeSamples(time: number): Float32Array {
    const samples = new Float32Array(Math.floor(this.#positionOf(time)) - this.#taken);
    this.#taken += samples.length;
    this.#channels.mixInto(samples);
    this.#speaker.mixInto(samples);
    return samples;
  }

  get #channelsLevel(): number {
    let volts = 0;
    for (let channel = 0; channel < 4; channel++) {
      const control = this.#controls.audc[channel];
      const isOn = control & AUDC.volumeOnly || this.#outputs[channel] ^ this.#filters[channel];
      if (isOn) volts += VOLTS[control & AUDC.volume];
    }
    return CHANNELS_GAIN * saturate(volts);
  }

  get #speakerLevel(): number {
    return this.#controls.isSpeakerOut ? SPEAKER_LEVEL : 0;
  }

  #mix(time: number): void {
    this.#channels.set(this.#channelsLevel, this.#positionOf(time));
  }

  #positionOf(time: number): number {
    return ((time - this.#startedAt) * this.sampleRate) / this.cyclesPerSecond;
  }
}
