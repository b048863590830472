import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/input/errors.js';
import { parseTrace } from '../../src/trace/parser.js';
import { LOOP, LOOP_SYMBOLS, ofType, outline, parsed, record, written } from './recording.js';

const EVENTS = record(LOOP, 14, LOOP_SYMBOLS);
const states = (events) => ofType(events, 'step').map(({ reads, writes, p, ...rest }) => ({ ...rest, p: p & 0xcf }));

it('reads back what it wrote, for any code', () => {
  const code = fc.uint8Array({ minLength: 40, maxLength: 40 });
  const check = (bytes) => {
    const events = record([...bytes].map((byte) => byte.toString(16)).join(' '), 20, LOOP_SYMBOLS);
    expect(parsed(written(events, 'jsonl')).slice(1)).toEqual(events.slice(1));
    const text = written(events, 'text');
    expect(ofType(parsed(text), 'step')).toEqual(ofType(events, 'step'));
    expect(written(parsed(text), 'text')).toBe(text);
  };
  fc.assert(fc.property(code, check), { seed: 1, numRuns: 40 });
});

it.each(['altirra', 'atari800'])("finds the CPU's own cycles and calls in %s's format", (format) => {
  // LDX #$FF; LDA $20F0,X crosses a page; BEQ is taken; then a call.
  const events = record('A2 FF BD F0 20 F0 01 EA 20 0C 06 EA 60', 6);
  const read = parsed(written(events, format));
  expect(states(read)).toEqual(states(events));
  expect(outline(read)).toBe('$060C/jsr()');
});

it.each(['jsonl', 'txt'])('still reads version 1 as %s', (extension) => {
  const events = parsed(readFileSync(new URL(`../../fixtures/formats/v1.trace.${extension}`, import.meta.url)));
  expect(outline(events)).toBe('twice/usr(bump/jsr()bump/jmp())');
  expect(ofType(events, 'call')[0]).toMatchObject({ line: 100, inputs: { count: 7 } });
  expect(ofType(events, 'return').at(-1)).toMatchObject({ cycle: 37, outputs: { count: 9 } });
  expect(ofType(events, 'step')[2].writes).toEqual([[0xcb, 8, 7]]);
  expect(events[0].symbols.nameOf(0xcb)).toBe('count');
});

it('nests slices for Perfetto, in microseconds', () => {
  const [whole, first] = JSON.parse(written(EVENTS, 'perfetto')).traceEvents;
  expect(first).toMatchObject({ name: 'bump', ph: 'X' });
  expect(first.ts).toBeCloseTo(6 / 1.789773, 2);
  expect(first.dur).toBeCloseTo(21 / 1.789773, 2);
  expect(whole.dur).toBeCloseTo(60 / 1.789773, 2);
});

describe('captures from other emulators', () => {
  const ALTIRRA = [
    'Altirra> bp 600',
    'Breakpoint 0 set at $0600.',
    '( 41: 12, 90) A=00 X=01 Y=02 S=FF P=32 (    Z )  0600: A9 80             LDA #$80',
    'Altirra> db 600 L4',
    '0600: A9 80 69 01                                     |..i.|',
    '',
    '     1) T=00041| 12, 92 A=80 X=01 Y=02 S=ff P=b0 (N 1B    ) 0602: 69 01     L0602  ADC #$01',
    'Breakpoint 1 hit',
    '41: 12: 94 | A=81 X=01 Y=02 S=FF P=B0 (N     ) | 0604: 8D C8 02          STA COLOR4   [$02C8] = $00',
    'Altirra> ',
  ];
  const ATARI800 = [
    '> g',
    ' 12  90 A=00 X=01 Y=02 S=FF P=--*---Z- PC=0600: A9 80     LDA #$80',
    '>  12  92 A=80 X=01 Y=02 S=FF P=N-*----- PC=0602: 69 01     ADC #$01',
    '',
    ' 12  94 A=81 X=01 Y=02 S=FF P=N-*----- PC=0604: 8D C8 02  STA $02C8   ;COLOR4',
  ];

  it.each([
    ['Altirra', ALTIRRA, 'utf8'],
    ['Altirra', ALTIRRA, 'utf16le'],
    ['atari800', ATARI800, 'utf8'],
  ])('reads %s with prompts, CRLF and a byte-order mark, in pieces', (_, lines, encoding) => {
    const bytes = Buffer.from(`\ufeff${lines.join('\r\n')}`, encoding);
    const steps = states([...parseTrace([...bytes].map((byte) => Uint8Array.of(byte)))]);
    expect(steps.map(({ pc, a, p, bytes }) => [pc, a, p, bytes.length])).toEqual([
      [0x600, 0, 0x02, 2],
      [0x602, 0x80, 0x80, 2],
      [0x604, 0x81, 0x80, 3],
    ]);
  });

  it('refuses a damaged, cut or collapsed capture', () => {
    expect(() => parsed(`${ATARI800[1]}\nrubbish\n${ATARI800[4]}`)).toThrow(/^line 2: cannot read "rubbish"/);
    expect(() => parsed(`${ATARI800[1]}\n${ATARI800[4].slice(0, 52)}`)).toThrow(/^line 2: .* cut short/);
    expect(() => parsed(`${ALTIRRA[2]}\n[12 lines omitted]\n`)).toThrow(/^line 2: instructions are left out/);
  });
});

describe.each(['text', 'jsonl'])('a damaged %s trace', (format) => {
  const text = written(EVENTS, format);
  const lines = text.split('\n');

  it('is refused with its line wherever it is cut', () => {
    for (let length = lines[0].length; length < text.length - 3; length += 23) {
      const cut = text.slice(0, length);
      expect(() => parsed(cut)).toThrow(`line ${cut.replace(/\n$/, '').split('\n').length}: the trace is cut short`);
    }
  });

  it('is refused if a line is lost, spoilt or added', () => {
    expect(() => parsed(lines.toSpliced(-3, 1).join('\n'))).toThrow('should hold 14 instructions but has 13');
    const index = lines.findIndex((line) => /Y=00|"y":0/.test(line));
    const spoilt = lines[index].replace(/Y=00|"y":0/, format === 'text' ? 'Y=0G' : '"y":256');
    expect(() => parsed(lines.with(index, spoilt).join('\n'))).toThrow(`line ${index + 1}: `);
    expect(() => parsed(`${text}${lines[5]}\n`)).toThrow('more after the end');
  });

  it('is refused if it is from a later release', () => {
    expect(() => parsed(text.replace(/(trace |"version":)1/, '$13'))).toThrow('upgrade tanktics');
  });

  it('never fails in any other way', () => {
    const damage = ([place, junk]) => {
      try {
        written(parsed(text.slice(0, place) + junk + text.slice(place + 1)), 'text');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    };
    fc.assert(fc.property(fc.tuple(fc.nat(text.length), fc.string({ maxLength: 2 })), damage), { seed: 2 });
  });
});

it('says what else a file is', () => {
  expect(() => parsed(written(EVENTS, 'perfetto'))).toThrow('Perfetto');
  expect(() => parsed(JSON.stringify({ traceEvents: [] }, null, 2))).toThrow('Perfetto');
  expect(() => parsed('')).toThrow('empty');
  expect(() => parsed('Dear diary\n')).toThrow('not a trace');
});

it('stops reading a line that never ends', () => {
  function* endless() {
    for (;;) yield Buffer.alloc(65536, 'x');
  }
  expect(() => [...parseTrace(endless())]).toThrow(/^line 1: .* over the limit/);
});

it.each(['text', 'jsonl', 'perfetto'])("keeps a user's names and values as text in %s", (format) => {
  const noisy = '\\u001b[2J\\u009b\\u202e';
  const jsonl = written(EVENTS, 'jsonl')
    .replaceAll('bump', noisy)
    .replace('"via"', `"inputs":{"${noisy}":"${noisy} b"},"via"`);
  expect(written(parsed(jsonl), format).replaceAll('\n', '')).toMatch(/^[ -~]+$/);
});
