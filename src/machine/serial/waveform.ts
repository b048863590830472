/** What the devices put on the data-in line: bursts of bytes, each with a start bit, eight data bits and a stop bit. */

import type { Pace } from './protocol.js';

export interface Burst extends Pace {
  readonly start: number;
  readonly bytes: Uint8Array;
}

const STOP_BIT = 9;

export class Waveform {
  /** In order of time. They do not overlap. */
  bursts: readonly Burst[] = [];

  /** Returns the time when the last byte is over. */
  send(bytes: Uint8Array, start: number, { cyclesPerBit, cyclesPerByte }: Pace): number {
    this.bursts = [...this.bursts, { start, bytes, cyclesPerBit, cyclesPerByte }];
    return start + bytes.length * cyclesPerByte;
  }

  levelAt(time: number): number {
    for (const { start, bytes, cyclesPerBit, cyclesPerByte } of this.bursts) {
      if (time < start) break;
      const index = Math.floor((time - start) / cyclesPerByte);
      if (index < bytes.length)
        return levelOf(bytes[index], Math.floor(((time - start) % cyclesPerByte) / cyclesPerBit));
    }
    return 1;
  }

  nextFall(time: number): number {
    for (const { start, bytes, cyclesPerBit, cyclesPerByte } of this.bursts) {
      for (let index = Math.max(0, Math.floor((time - start) / cyclesPerByte)); index < bytes.length; index++) {
        for (let bit = 0; bit < STOP_BIT; bit++) {
          const at = start + index * cyclesPerByte + bit * cyclesPerBit;
          if (at >= time && levelOf(bytes[index], bit - 1) > levelOf(bytes[index], bit)) return at;
        }
      }
    }
    return Number.POSITIVE_INFINITY;
  }
}

/** Bit 0 is the start bit. */
function levelOf(byte: number, bit: number): number {
  return bit < 0 || bit >= STOP_BIT ? 1 : ((byte << 1) >> bit) & 1;
}
