import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../src/input/errors.js';
import { openTapeMedium } from '../../src/media/tape-medium.js';
import { readTapeRecord } from '../../src/media/tape-reader.js';
import { TapeSignal } from '../../src/media/tape-signal.js';
import { writeCasBlocks } from '../../src/media/write-tape.js';
import { ascii, cas, chunk, concat, pattern, tapeFile } from './images.js';

const TICKS = 60_000;
const BIT = TICKS / 600;
const RECORD = concat([0x55, 0x55], pattern(20));
const block = (bytes, gapMs = 100, baud = 600) => ({ gapMs, baud, bytes: Uint8Array.from(bytes) });
const raw = (pulses, gapMs = 100) => ({ gapMs, pulses: Uint16Array.from(pulses) });
const read = (blocks, count = RECORD.length, from = 0) => readTapeRecord(new TapeSignal(blocks, TICKS), from, count);

/** The bytes at 500 baud, as lengths that are low and high by turns. */
function pulsesOf(bytes) {
  const bits = [...bytes].map((byte) => `0${[...byte.toString(2).padStart(8, '0')].reverse().join('')}1`).join('');
  return bits.match(/0+|1+/g).map((run) => 20 * run.length);
}

it('reads bytes at their speeds and raw signals, and writes them back', () => {
  const chunks = [
    chunk('data', 15_000, [1]),
    chunk('baud', 820),
    chunk('fsk ', 7, [1, 1, 2, 0]),
    chunk('data', 9, [2]),
  ];
  const { blocks, description } = openTapeMedium(cas(...chunks));
  expect(blocks).toEqual([block([1], 15_000), raw([257, 2], 7), block([2], 9, 820)]);
  expect(description).toBe('CAS tape "A test"');
  expect(openTapeMedium(writeCasBlocks(blocks)).blocks).toEqual(blocks);
});

it('gives a leader to a tape that has none', () => {
  const gaps = (gap) => openTapeMedium(cas(chunk('data', gap, RECORD), chunk('data', 5, RECORD))).blocks;
  expect([0, 14_000].map((gap) => gaps(gap).map(({ gapMs }) => gapMs))).toEqual([
    [20_000, 5],
    [14_000, 5],
  ]);
});

it.each([
  [true, [0, 1, 0, 6, 9, 6]],
  [true, [0x41, 2, 0, 0x20, 0, 0]],
  [false, [0, 0, 0, 1, 4, 1]],
  [false, ascii('1 ?A\x9b2 END')],
  [false, [0xff, 0xff, 0, 6, 9, 6]],
])('says %s of whether %j boots', (isBootable, start) => {
  const tape = cas(chunk('data', 9, [0xf0]), ...tapeFile(Uint8Array.from(start)));
  expect(openTapeMedium(tape).isBootable).toBe(isBootable);
});

it('names an empty tape and a turbo one', () => {
  expect(openTapeMedium(pattern(99))).toBeUndefined();
  expect(() => openTapeMedium(cas())).toThrow('holds no records');
  expect(() => openTapeMedium(cas(chunk('pwmd', 0, [1])))).toThrow('turbo format');
  expect(openTapeMedium(cas(chunk('data', 0, RECORD), chunk('pwmd', 0, [1]))).notes[0]).toContain('turbo format');
});

it('frames a byte with a start and a stop bit, lowest bit first', () => {
  const signal = new TapeSignal([block([0x31])], TICKS);
  const levels = Array.from({ length: 12 }, (_, bit) => signal.levelAt(6000 + (bit - 1) * BIT));
  expect(levels.join('')).toBe('101000110011');
});

it('finds each fall that the levels show', () => {
  const gap = fc.nat(2);
  const blocks = fc.oneof(
    fc
      .tuple(fc.array(fc.nat(255), { maxLength: 2 }), gap, fc.integer({ min: 900, max: 9000 }))
      .map((all) => block(...all)),
    fc.tuple(fc.array(fc.nat(3), { maxLength: 7 }), gap).map((all) => raw(...all)),
  );
  const property = fc.property(fc.array(blocks, { maxLength: 4 }), (tape) => {
    const signal = new TapeSignal(tape, 7000);
    for (let at = signal.length + 1, next = Number.POSITIVE_INFINITY; at >= 0; at--) {
      if (signal.levelAt(at) < signal.levelAt(at - 1)) next = at;
      if (signal.nextFall(at) !== next) return false;
    }
    return true;
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

it.each([
  ['at another speed', [block(RECORD, 100, 875)]],
  ['as a raw signal', [raw(pulsesOf(RECORD))]],
  ['in two chunks', [block(RECORD.slice(0, 9)), block(RECORD.slice(9), 0)]],
  ['after noise', [block([0xff, 0x55]), raw([3, 90, 5]), block(RECORD)]],
  ['after minutes of tone', [raw([], 65_000), raw([], 65_000), block(RECORD)]],
  ['after speed marks among other data', [block([1, 0x55, 0x55, 0x55, 2]), block(RECORD, 0)]],
])('reads a record %s', (_, blocks) => {
  expect(read(blocks).bytes).toEqual(RECORD);
});

it('measures the speed, and stops in the last stop bit', () => {
  expect(read([block(RECORD)], 5)).toMatchObject({ ticksPerBit: BIT, end: 6000 + 49.5 * BIT });
});

it('gives what there is at the end of the tape', () => {
  expect(read([block(RECORD)], 99).bytes).toEqual(RECORD);
  expect(read([block(RECORD)], 99, 6001).bytes).toHaveLength(0);
});

it('gives a tape that can be read, or an InputError, for a changed or cut file', () => {
  const seed = cas(chunk('fsk ', 9, pattern(9)), chunk('data', 9, RECORD), chunk('baud', 1), chunk('data', 0, RECORD));
  const changes = fc.array(fc.tuple(fc.integer({ min: 4, max: seed.length - 1 }), fc.constantFrom(0, 1, 0x55, 0xff)));
  const property = fc.property(changes, fc.nat(seed.length - 4), (edits, cut) => {
    const bytes = seed.slice();
    for (const [at, value] of edits) bytes[at] = value;
    try {
      return Number.isSafeInteger(read(openTapeMedium(bytes.subarray(0, seed.length - cut)).blocks, 132).end);
    } catch (error) {
      return error instanceof InputError;
    }
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});
