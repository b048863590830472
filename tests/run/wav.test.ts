import { expect, it } from 'vitest';
import { wavFile } from '../../src/run/wav.js';

it('writes mono 16-bit PCM, and clips', () => {
  const file = Buffer.from(wavFile(Float32Array.of(0, 0.25, -2), 44_100));
  expect(file.toString('latin1', 0, 16)).toBe('RIFF\x2a\0\0\0WAVEfmt ');
  expect(file.toString('hex', 16, 36)).toBe('100000000100010044ac00008858010002001000');
  expect(file.toString('latin1', 36)).toBe('data\x06\0\0\0\0\0\0\x20\x01\x80');
});
