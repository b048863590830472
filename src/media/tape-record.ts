/** CAS chunks, and the 132-byte records that the Atari's cassette handler writes. */

import { decodeText, quoted } from '../input/text.js';
import { textAt, wordAt } from './bytes.js';

export const CAS_SIGNATURE: string = 'FUJI';
/** A chunk is four letters, a length, a word whose meaning depends on the letters, and the data. */
export const CHUNK = { length: 4, auxiliary: 6, data: 8 } as const;
export const RECORD_DATA_BYTES: number = 128;
export const RECORD_BYTES: number = 132;
/** The Atari measures the tape's speed on these two bytes. */
export const SPEED_MARKS: string = '\x55\x55';
export const RECORD = { control: 2, data: 3, partialCount: 130, checksum: 131 } as const;
export const CONTROL = { full: 0xfc, partial: 0xfa, end: 0xfe } as const;

export const STANDARD_BAUD: number = 600;
/** A start bit, eight bits from the lowest, and a stop bit. */
export const BITS_PER_BYTE: number = 10;
/** The steady tone before a file, and before each of its later records. */
export const GAP_MS = { leader: 20_000, short: 260, long: 3000 } as const;
/** No gap between records is so long, so this much tone begins a file. */
export const SHORTEST_LEADER_MS: number = 12_000;
/** The unit of a raw signal's lengths. */
export const PULSE_UNITS_PER_SECOND: number = 10_000;

export interface Chunk {
  readonly type: string;
  /** The speed in a baud chunk; in others, the milliseconds of steady tone before them. */
  readonly auxiliary: number;
  readonly data: Uint8Array;
}

export function* chunksOf(bytes: Uint8Array): Generator<Chunk> {
  for (let at = 0; at + CHUNK.data <= bytes.length; ) {
    const end = at + CHUNK.data + wordAt(bytes, at + CHUNK.length);
    const data = bytes.subarray(at + CHUNK.data, end);
    yield { type: textAt(bytes, at, CHUNK.length), auxiliary: wordAt(bytes, at + CHUNK.auxiliary), data };
    at = end;
  }
}

export function describeCas(bytes: Uint8Array): string {
  for (const { type, data } of chunksOf(bytes)) {
    const title = type === CAS_SIGNATURE && decodeText(data).replaceAll('\0', '').trim();
    if (title) return `CAS tape ${quoted(title)}`;
  }
  return 'CAS tape';
}

/** SIO's sum, in which each carry is added back in. */
export function sioChecksum(bytes: Uint8Array): number {
  return bytes.reduce((sum, byte) => sum + byte - (sum + byte > 0xff ? 0xff : 0), 0);
}

export function checksumOf(record: Uint8Array): number {
  return sioChecksum(record.subarray(0, RECORD.checksum));
}

export function startsSaveFile(bytes: Uint8Array): boolean {
  return bytes[0] === 0 && bytes[1] === 0;
}
