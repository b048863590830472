/** Sound as a WAV file: one channel of 16-bit PCM. */

const HEADER_BYTES = 44;
const FORMAT_BYTES = 16;
const SAMPLE_BYTES = 2;
const PCM = 1;
const FULL_SCALE = 0x7fff;

/** Its lengths have 32 bits. */
export const MOST_WAV_SAMPLES: number = Math.floor((2 ** 32 - HEADER_BYTES) / SAMPLE_BYTES);

export function wavHeader(samples: number, sampleRate: number): Uint8Array {
  const dataBytes = samples * SAMPLE_BYTES;
  const file = new Uint8Array(HEADER_BYTES);
  const view = new DataView(file.buffer);
  const writeText = (offset: number, text: string): void => file.set(new TextEncoder().encode(text), offset);
  writeText(0, 'RIFF');
  view.setUint32(4, HEADER_BYTES + dataBytes - 8, true);
  writeText(8, 'WAVEfmt ');
  view.setUint32(16, FORMAT_BYTES, true);
  view.setUint16(20, PCM, true);
  view.setUint16(22, 1, true);
  view.setUint32(24, sampleRate, true);
  view.setUint32(28, sampleRate * SAMPLE_BYTES, true);
  view.setUint16(32, SAMPLE_BYTES, true);
  view.setUint16(34, 8 * SAMPLE_BYTES, true);
  writeText(36, 'data');
  view.setUint32(40, dataBytes, true);
  return file;
}

/** Samples beyond -1 to 1 are clipped. */
export function pcmBytes(samples: Float32Array): Uint8Array {
  const view = new DataView(new ArrayBuffer(samples.length * SAMPLE_BYTES));
  for (let index = 0; index < samples.length; index++) {
    const sample = Math.max(-1, Math.min(1, samples[index]));
    view.setInt16(index * SAMPLE_BYTES, Math.round(sample * FULL_SCALE), true);
  }
  return new Uint8Array(view.buffer);
}

export function wavFile(samples: Float32Array, sampleRate: number): Uint8Array {
  const file = new Uint8Array(HEADER_BYTES + samples.length * SAMPLE_BYTES);
  file.set(wavHeader(samples.length, sampleRate));
  file.set(pcmBytes(samples), HEADER_BYTES);
  return file;
}
