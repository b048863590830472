import { expect, it } from 'vitest';
import { Atari } from '../../src/firmware/atari.js';
import { Recorder } from '../../src/trace/recorder.js';
import { bytesOf, LOOP, LOOP_SYMBOLS, ofType, outline, record, START } from './recording.js';

it('gives each instruction its registers, time and accesses', () => {
  const steps = ofType(record(LOOP, 7), 'step');
  expect(steps.map(({ cycles }) => cycles)).toEqual([6, 5, 3, 5, 2, 6, 3]);
  expect(steps[1]).toMatchObject({ cycle: 6, pc: 0x606, s: 0xfd, reads: [[0x80, 0]], writes: [[0x80, 1, 0]] });
});

it.each([
  ['a plain call', LOOP, 9, 'bump/jsr()bump/jsr(?)'],
  ['a dropped return address', '20 06 06 EA EA EA 20 09 06 68 68 60', 6, 'bump/jsr(bump+$03/jsr())'],
  ['a jump by RTS', '20 06 06 EA EA EA A9 06 48 A9 0C 48 60 EA', 7, 'bump/jsr(?)'],
  ['a return address pulled and put back', '20 06 06 EA EA EA 68 48 EA', 4, 'bump/jsr(?)'],
  ['a stack that is reset', '20 06 06 EA EA EA A2 FF 9A', 3, 'bump/jsr()'],
  ['a stack that wraps', 'A2 00 9A 20 06 06 EA 60', 5, 'bump/jsr()'],
  ['BRK', '00', 1, '$0000/interrupt(?)'],
])('follows the stack pointer through %s', (_, code, count, expected) => {
  expect(outline(record(code, count, LOOP_SYMBOLS))).toBe(expected);
});

it('shows entries by falling in and by JMP, one after another', () => {
  const symbols = [
    { name: 'first', address: 0x603, bytes: 1 },
    { name: 'second', address: 0x604, bytes: 3 },
    { name: 'link:first', address: 0x607, bytes: 3 },
    { name: 'link:second', address: 0x60a, bytes: 3 },
  ];
  expect(outline(record('20 07 06 EA 4C 07 06 4C 03 06', 6, symbols))).toBe(
    'first/jsr(second/fall()first/jmp()second/fall(?)?)',
  );
});

it('holds no more open calls than the stack can', () => {
  const unfinished = ofType(record('20 00 06', 5000), 'return').filter((back) => back.unfinished);
  expect(unfinished).toHaveLength(128);
});

it('lets a reader rebuild memory forwards and backwards, through POKEs and writes to ROM', () => {
  const atari = new Atari();
  const events = [];
  const recorder = new Recorder([], (event) => events.push(event));
  atari.memory.set(bytesOf('68 E6 CB A5 CB 8D 00 E0 60'), START);
  for (const value of [5, 200]) {
    atari.poke(0xcb, value);
    recorder.beginCall({ address: START, line: 10 }, atari.cpu);
    atari.usr(START, [], 100, recorder);
    recorder.endCall({}, atari.cpu);
  }
  recorder.close(atari.cpu);

  const changes = events.flatMap((event) =>
    event.type === 'poke'
      ? event.bytes.map((byte, index) => [event.address + index, byte, event.previous[index]])
      : (event.writes ?? []),
  );
  const memory = Buffer.alloc(0x10000);
  const surprises = changes.filter(([address, value, previous]) => {
    const held = memory[address];
    memory[address] = value;
    return held !== previous;
  });
  expect(surprises).toEqual([]);
  expect(memory.equals(atari.memory)).toBe(true);
  for (const [address, , previous] of changes.toReversed()) memory[address] = previous;
  expect(memory.some(Boolean)).toBe(false);
});
