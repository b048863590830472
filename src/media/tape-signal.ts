/** A tape as the level that a deck gives for each place on it. A position is a whole number of ticks from its start. */

import type { TapeBlock } from './medium.js';
import { BITS_PER_BYTE, PULSE_UNITS_PER_SECOND } from './tape-record.js';

/** A block after its gap, as a row of cells, each of them low or high: bits, or pulses. */
interface Burst {
  readonly start: number;
  readonly cells: number;
  /** Counted from `start`. The cell after the last gives the burst's length. */
  offsetOf(cell: number): number;
  levelOf(cell: number): number;
}

export class TapeSignal {
  readonly ticksPerSecond: number;
  /** The position after the last block. */
  readonly length: number;
  readonly #bursts: Burst[] = [];

  constructor(blocks: readonly TapeBlock[], ticksPerSecond: number) {
    this.ticksPerSecond = ticksPerSecond;
    let position = 0;
    for (const block of blocks) {
      const start = position + Math.round((block.gapMs * ticksPerSecond) / 1000);
      const burst =
        'pulses' in block
          ? pulseBurst(start, block.pulses, ticksPerSecond)
          : byteBurst(start, block.bytes, ticksPerSecond / block.baud);
      position = start + burst.offsetOf(burst.cells);
      if (position > start) this.#bursts.push(burst);
    }
    this.length = position;
  }

  /** 1 in the gaps and beyond the ends. */
  levelAt(position: number): number {
    const burst = this.#bursts[this.#burstAt(position)];
    if (!burst) return 1;
    const cell = cellAt(burst, position);
    return cell < burst.cells ? burst.levelOf(cell) : 1;
  }

  /** The first position from this one on where the level goes from 1 to 0, or Infinity. */
  nextFall(position: number): number {
    for (let index = Math.max(0, this.#burstAt(position)); index < this.#bursts.length; index++) {
      const burst = this.#bursts[index];
      for (let cell = Math.max(0, cellAt(burst, position)); cell < burst.cells; cell++) {
        const at = burst.start + burst.offsetOf(cell);
        if (at >= position && burst.levelOf(cell) === 0 && this.levelAt(at) < this.levelAt(at - 1)) return at;
      }
    }
    return Number.POSITIVE_INFINITY;
  }

  startsBlock(position: number): boolean {
    return this.#bursts[this.#burstAt(position)]?.start === position;
  }

  #burstAt(position: number): number {
    return lastAtOrBefore(position, this.#bursts.length, (index) => this.#bursts[index].start);
  }
}

function cellAt(burst: Burst, position: number): number {
  return lastAtOrBefore(position - burst.start, burst.cells + 1, burst.offsetOf);
}

/** Searches values that never fall. It gives -1 if all are greater. */
function lastAtOrBefore(value: number, count: number, valueAt: (index: number) => number): number {
  let low = 0;
  for (let high = count; low < high; ) {
    const middle = (low + high) >>> 1;
    if (valueAt(middle) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

function byteBurst(start: number, bytes: Uint8Array, ticksPerBit: number): Burst {
  const stopBit = 1 << (BITS_PER_BYTE - 1);
  return {
    start,
    cells: bytes.length * BITS_PER_BYTE,
    offsetOf: (cell) => Math.round(cell * ticksPerBit),
    levelOf: (cell) => ((stopBit | (bytes[Math.floor(cell / BITS_PER_BYTE)] << 1)) >> (cell % BITS_PER_BYTE)) & 1,
  };
}

function pulseBurst(start: number, pulses: Uint16Array, ticksPerSecond: number): Burst {
  const sums = new Uint32Array(pulses.length + 1);
  for (let cell = 0; cell < pulses.length; cell++) sums[cell + 1] = sums[cell] + pulses[cell];
  return {
    start,
    cells: pulses.length,
    offsetOf: (cell) => Math.round((sums[cell] * ticksPerSecond) / PULSE_UNITS_PER_SECOND),
    levelOf: (cell) => cell & 1,
  };
}
