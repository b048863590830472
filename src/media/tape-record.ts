/** CAS chunks, and the 132-byte records that the Atari's cassette handler writes. */

export const CAS_SIGNATURE: string = 'FUJI';
/** A chunk is four letters, a length, a word whose meaning depends on the letters, and the data. */
export const CHUNK = { length: 4, auxiliary: 6, data: 8 } as const;
export const RECORD_DATA_BYTES: number = 128;
export const RECORD_BYTES: number = 132;
/** The Atari measures the tape's speed on these two bytes. */
export const SPEED_MARKS: string = '\x55\x55';
export const RECORD = { control: 2, data: 3, partialCount: 130, checksum: 131 } as const;
export const CONTROL = { full: 0xfc, partial: 0xfa, end: 0xfe } as const;

/** SIO's sum, in which each carry is added back in. */
export function checksumOf(record: Uint8Array): number {
  return record.subarray(0, RECORD.checksum).reduce((sum, byte) => sum + byte - (sum + byte > 0xff ? 0xff : 0), 0);
}

export function startsSaveFile(bytes: Uint8Array): boolean {
  return bytes[0] === 0 && bytes[1] === 0;
}
