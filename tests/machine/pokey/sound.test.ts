import { describe, expect, it } from 'vitest';
import { startedPokey, type Writes, write } from './pokey-rig.js';

const CLOCK = 1_789_773;
const RATE = 44_100;
const DECAY = Math.exp(-1 / (0.0026 * RATE));

function listening() {
  const pokey = startedPokey();
  pokey.listen(RATE, CLOCK, 0);
  return pokey;
}

function play(writes: Writes, seconds = 0.5) {
  const pokey = listening();
  write(pokey, 0, { ...writes, stimer: 0 });
  return pokey.takeSamples(Math.ceil(CLOCK * seconds));
}

/** As they were before the amplifier's capacitor. */
function levelsOf(samples: Float32Array) {
  let level = 0;
  return Array.from(samples, (sample, index) => (level += sample - DECAY * (samples[index - 1] ?? 0)));
}

function amplitudeAt(samples: Float32Array, hertz: number) {
  let [sine, cosine] = [0, 0];
  samples.forEach((sample, index) => {
    const weighted = sample * (1 - Math.cos((2 * Math.PI * index) / samples.length));
    sine += weighted * Math.sin((2 * Math.PI * hertz * index) / RATE);
    cosine += weighted * Math.cos((2 * Math.PI * hertz * index) / RATE);
  });
  return (2 * Math.hypot(sine, cosine)) / samples.length;
}

function pitchOf(samples: Float32Array) {
  const rises = [...samples.keys()].filter((index) => index > 1000 && samples[index - 1] < 0 && samples[index] >= 0);
  return (RATE * (rises.length - 1)) / (rises[rises.length - 1] - rises[0]);
}

/** The output in the middle of each of the timer's periods. */
function bitsOf(samples: Float32Array, period: number) {
  const levels = levelsOf(samples);
  const step = (period * RATE) / CLOCK;
  const count = Math.floor(levels.length / step) - 3;
  return Array.from({ length: count }, (_, bit) => (levels[Math.round((bit + 1.5) * step + 15)] > 0.1 ? 1 : 0)).join(
    '',
  );
}

/** Channel 4, with a period in cycles. */
function linked(period: number, audc4: number, audctl = 0): Writes {
  return { audctl: 0x28 | audctl, audf3: (period - 7) & 0xff, audf4: (period - 7) >> 8, audc4 };
}

const steadyLevel = (writes: Writes) => levelsOf(play(writes, 0.01))[400];
const peakOf = (samples: Float32Array) => Math.max(...samples.subarray(2000).map(Math.abs));

describe('tones', () => {
  it.each([
    [{ audf1: 72, audc1: 0xa8 }, CLOCK / (2 * 28 * 73)],
    [{ audctl: 0x01, audf2: 99, audc2: 0xe8 }, CLOCK / (2 * 114 * 100)],
    [{ audctl: 0x20, audf3: 200, audc3: 0xa8 }, CLOCK / (2 * 204)],
    [linked(2034, 0xa8), CLOCK / (2 * 2034)],
  ])('have their pitch (%o)', (writes, hertz) => {
    expect(pitchOf(play(writes)) / hertz).toBeCloseTo(1, 3);
  });

  it('are square', () => {
    const samples = play({ audf1: 31, audc1: 0xa8 });
    const [first, second, third] = [1, 2, 3].map((n) => amplitudeAt(samples, (n * CLOCK) / (2 * 28 * 32)));
    expect(second / first).toBeLessThan(0.001);
    expect(third / first).toBeCloseTo(1 / 3, 2);
  });

  it.each([0, 13, 31])('do not alias from above hearing (AUDF %i at 1.79 MHz)', (audf1) => {
    expect(peakOf(play({ audctl: 0x40, audf1, audc1: 0xaf }, 0.1))).toBeLessThan(0.001);
  });

  it('add on channels 1 and 2, and cancel on 1 and 3', () => {
    const first = { audf1: 50, audc1: 0xa4 };
    const together = peakOf(play({ ...first, audf2: 50, audc2: 0xa4 }, 0.1));
    expect(together / peakOf(play(first, 0.1))).toBeCloseTo(2, 1);
    expect(peakOf(play({ ...first, audf3: 50, audc3: 0xa4 }, 0.1))).toBeLessThan(0.001);
  });

  it("make the manual's sawtooth through the high-pass filter", () => {
    const samples = play({ audctl: 0x64, audf1: 0x3b, audf3: 0x3c, audc1: 0xa8 });
    const [first, second] = [1, 2].map((n) => amplitudeAt(samples, n * (CLOCK / 63 - CLOCK / 64)));
    expect(first).toBeGreaterThan(0.04);
    expect(second / first).toBeCloseTo(1 / 2, 1);
  });
});

describe('noise', () => {
  it('follows the 4-bit pattern when the period moves it on a bit at a time', () => {
    expect(bitsOf(play(linked(15 * 60 + 1, 0xcf), 0.05), 901)).toContain('000011101100101'.repeat(3));
  });

  it('lets the 5-bit pattern choose which pulses count', () => {
    const bits = bitsOf(play(linked(31 * 30 + 1, 0x2f), 0.1), 931);
    const unchanged = Array.from(bits.slice(1), (bit, index) => (bit === bits[index] ? 1 : 0)).join('');
    expect(unchanged).toContain('0000011100100010101111011010011'.repeat(2));
  });

  it('repeats after 511 pulses with the 9-bit register, and not with the 17-bit', () => {
    const [short, long] = [0x80, 0].map((audctl) => bitsOf(play(linked(512, 0x8f, audctl)), 512));
    expect(short.indexOf(short.slice(0, 100), 1)).toBe(511);
    expect(long.indexOf(long.slice(0, 100), 1)).toBe(-1);
  });

  it('is silent when the period is a multiple of the pattern', () => {
    expect(peakOf(play({ audctl: 0x80, audf1: 0x48, audc1: 0x8f }, 0.1))).toBeLessThan(0.001);
  });
});

describe('the mixer', () => {
  it('has a wider step between volumes 3 and 4', () => {
    const [two, three, four] = [2, 3, 4].map((volume) => steadyLevel({ audc1: 0x10 | volume }));
    expect((four - three) / (three - two)).toBeCloseTo(1.5, 2);
  });

  it('makes two full channels about half as loud again as one', () => {
    expect(steadyLevel({ audc1: 0x1f, audc3: 0x1f }) / steadyLevel({ audc1: 0x1f })).toBeCloseTo(1.55, 1);
  });

  it('plays the speaker, and stays within range at its loudest', () => {
    const pokey = listening();
    for (let half = 0; half < 20; half++) pokey.setSpeaker(half % 2 === 0, half * 18_000);
    expect(pitchOf(pokey.takeSamples(360_000))).toBeCloseTo(CLOCK / 36_000, 0);
    pokey.takeSamples(CLOCK);
    pokey.setSpeaker(true, CLOCK);
    write(pokey, CLOCK, { audc1: 0x1f, audc2: 0x1f, audc3: 0x1f, audc4: 0x1f });
    const peak = Math.max(...pokey.takeSamples(CLOCK + 5000));
    expect(peak).toBeGreaterThan(0.8);
    expect(peak).toBeLessThan(1);
  });

  it('gives the same samples however they are taken, and none to nobody', () => {
    const tune = { audctl: 0x04, audf1: 9, audc1: 0x88, audf3: 20 };
    const pokey = listening();
    write(pokey, 0, { ...tune, stimer: 0 });
    const pieces = Array.from({ length: 1000 }, (_, piece) => [...pokey.takeSamples(Math.ceil((piece + 1) * 17.898))]);
    expect(pieces.flat()).toEqual([...play(tune, 0.01)]);
    pokey.stopListening();
    expect(pokey.takeSamples(CLOCK)).toHaveLength(0);
  });

  it('plays on through a restore to the same time, and starts afresh from another', () => {
    const tune = { audf1: 9, audc1: 0xa8 };
    const pokey = listening();
    write(pokey, 0, { ...tune, stimer: 0 });
    pokey.advanceTo(9000);
    const saved = pokey.save();
    pokey.restore(saved);
    expect(pokey.takeSamples(17_898)).toEqual(play(tune, 0.01));
    pokey.restore(saved);
    expect(pokey.takeSamples(9000 + CLOCK)).toHaveLength(RATE);
  });
});
