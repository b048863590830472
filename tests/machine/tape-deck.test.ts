import { expect, it } from 'vitest';
import { TapeDeck } from '../../src/machine/serial/tape-deck.js';

const SECOND = 60_000;
const BIT = 100;
const TAPE = { blocks: [{ gapMs: 1000, baud: 600, bytes: Uint8Array.of(0) }] };

it('moves the tape only while the motor runs', () => {
  const deck = new TapeDeck(TAPE, SECOND);
  expect(deck.nextFall(0)).toBe(Number.POSITIVE_INFINITY);
  deck.setMotor(true, 500);
  expect(deck.nextFall(600)).toBe(SECOND + 500);
  deck.setMotor(false, SECOND + 500 + BIT);
  expect(deck.levelAt(SECOND + 500 + 2 * BIT)).toBe(1);
  deck.setMotor(true, 9 * SECOND);
  expect([0, 8 * BIT - 1, 8 * BIT].map((after) => deck.levelAt(9 * SECOND + after))).toEqual([0, 0, 1]);
});

it('records bytes in blocks with their gaps, but not what is meant for a disk', () => {
  const deck = new TapeDeck(undefined, SECOND);
  deck.transmit(9, BIT, 0);
  deck.setMotor(true, 0);
  deck.transmit(1, BIT, SECOND + 10 * BIT);
  deck.transmit(2, BIT, SECOND + 20 * BIT);
  deck.transmit(9, SECOND / 19_200, 2 * SECOND);
  deck.transmit(3, BIT, 3 * SECOND + 30 * BIT);
  expect(deck.recorded).toEqual([
    { gapMs: 1000, baud: 600, bytes: Uint8Array.of(1, 2) },
    { gapMs: 2000, baud: 600, bytes: Uint8Array.of(3) },
  ]);
});

it('goes on from a saved state, in the middle of a block', () => {
  const [deck, resumed] = [new TapeDeck(TAPE, SECOND), new TapeDeck(TAPE, SECOND)];
  deck.setMotor(true, 70);
  deck.wind(20);
  deck.transmit(1, BIT, 5000);
  const state = deck.save();
  deck.transmit(2, BIT, 6000);
  resumed.restore(JSON.parse(JSON.stringify(state)));
  resumed.transmit(2, BIT, 6000);
  expect([resumed.recorded, resumed.nextFall(6000)]).toEqual([deck.recorded, SECOND + 50]);
});
