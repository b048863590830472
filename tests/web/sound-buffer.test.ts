import { expect, it } from 'vitest';
import { SoundBuffer } from '../../src/web/program/sound/sound-buffer.js';

const [RATE, BLOCK, HERTZ] = [48_000, 128, 200];
/** Half as much again as the steepest step of the tone itself. */
const CLICK = (1.5 * 2 * Math.PI * HERTZ) / RATE;

/** Plays a tone that arrives a frame at a time. `secondsMadeBy` says how much of it there is at each moment. */
function play(seconds, secondsMadeBy) {
  const buffer = new SoundBuffer(RATE);
  const output = new Float32Array(seconds * RATE);
  let made = 0;
  for (let at = 0; at < output.length; at += BLOCK) {
    const due = Math.floor(secondsMadeBy(at / RATE) * 60) * (RATE / 60);
    buffer.add(Float32Array.from({ length: due - made }, () => Math.sin((2 * Math.PI * HERTZ * made++) / RATE)));
    buffer.fill(output.subarray(at, at + BLOCK));
  }
  const steepest = output.reduce((most, sample, at) => Math.max(most, Math.abs(sample - (output[at - 1] ?? 0))), 0);
  const isSilentAt = (second) =>
    output.subarray(second * RATE, (second + 0.005) * RATE).every((sample) => sample === 0);
  return { steepest, isSilentAt };
}

it.each([0.998, 1.002])('has no gap when the machine runs at %s of the speed of the sound card', (speed) => {
  const { steepest, isSilentAt } = play(60, (time) => time * speed);
  expect(steepest).toBeLessThan(CLICK);
  expect(Array.from({ length: 5900 }, (_, step) => 0.5 + step / 100).filter(isSilentAt)).toEqual([]);
});

it('fades out and in around a stall, and skips a flood, without a click', () => {
  const { steepest, isSilentAt } = play(4, (time) =>
    time < 2 ? Math.min(time, 1.02) : time < 3 ? time - 0.98 : time + 2,
  );
  expect(steepest).toBeLessThan(CLICK);
  expect([0.5, 1.5, 2.5, 3.5].map(isSilentAt)).toEqual([false, true, false, false]);
});
