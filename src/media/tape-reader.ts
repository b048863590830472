/** Reads a record from a tape's signal as SIO does, so it makes no difference how the CAS file stores it. */

import { joined, textBytes } from './bytes.js';
import { BITS_PER_BYTE, SPEED_MARKS } from './tape-record.js';
import type { TapeSignal } from './tape-signal.js';

export interface TapeRead {
  /** Fewer than were asked for if the signal stopped, and none if no record began. */
  readonly bytes: Uint8Array;
  /** As measured on the speed marks. */
  readonly ticksPerBit?: number;
  /** The position at which the reading ended. */
  readonly end: number;
}

/** How long SIO listens for a record. */
const TIMEOUT_SECONDS = 35;
/** The speed marks are twenty bits, low and high by turns. */
const MARK_BITS = SPEED_MARKS.length * BITS_PER_BYTE;
const MARK_FALLS = MARK_BITS / 2;
/** The range of speeds that the deck's two tones can carry, with room to spare. */
const BAUD = { lowest: 200, highest: 2500 } as const;

/** The next `count` bytes that begin with speed marks. Unlike SIO, it passes over noise and any length of tone. */
export function readTapeRecord(signal: TapeSignal, from: number, count: number): TapeRead {
  const timeout = TIMEOUT_SECONDS * signal.ticksPerSecond;
  const first = signal.nextFall(from);
  const limit = Math.min(first + timeout, signal.length);
  for (let fall = first; fall < limit; fall = signal.nextFall(fall + 1)) {
    const ticksPerBit = speedOfMarks(signal, fall);
    if (ticksPerBit === undefined) continue;
    // The same two bytes may be among a record's data, but there no steady tone comes before them.
    const toneFrom = fall - Math.round(BITS_PER_BYTE * ticksPerBit);
    const followsTone = signal.nextFall(toneFrom) === fall && signal.levelAt(toneFrom) === 1;
    if (followsTone || signal.startsBlock(fall)) return readAfterMarks(signal, fall, ticksPerBit, count);
  }
  return { bytes: new Uint8Array(), end: Math.max(from, limit) };
}

/** The ticks in a bit, if speed marks begin here. */
function speedOfMarks(signal: TapeSignal, start: number): number | undefined {
  const falls = [start];
  while (falls.length < MARK_FALLS) falls.push(signal.nextFall(falls[falls.length - 1] + 1));
  const ticksPerBit = (falls[MARK_FALLS - 1] - start) / (MARK_BITS - 2);
  const baud = signal.ticksPerSecond / ticksPerBit;
  const isEven = falls.every((fall, index) => Math.abs(fall - start - 2 * index * ticksPerBit) < ticksPerBit / 2);
  return isEven && baud >= BAUD.lowest && baud <= BAUD.highest ? ticksPerBit : undefined;
}

function readAfterMarks(signal: TapeSignal, start: number, ticksPerBit: number, count: number): TapeRead {
  const limit = start + TIMEOUT_SECONDS * signal.ticksPerSecond + count * BITS_PER_BYTE * ticksPerBit;
  const middleOf = (bit: number, from: number): number => Math.round(from + (bit + 0.5) * ticksPerBit);
  const data: number[] = [];
  let end = middleOf(MARK_BITS - 1, start);
  while (SPEED_MARKS.length + data.length < count) {
    const fall = signal.nextFall(end);
    if (fall > limit) break;
    let byte = 0;
    for (let bit = 0; bit < 8; bit++) byte |= signal.levelAt(middleOf(bit + 1, fall)) << bit;
    data.push(byte);
    end = middleOf(BITS_PER_BYTE - 1, fall);
  }
  return { bytes: joined([textBytes(SPEED_MARKS), data]).subarray(0, count), ticksPerBit, end };
}
