import { describe, expect, it } from 'vitest';
import { diffTraces } from '../../src/trace/diff.js';
import { TRACE_FORMATS } from '../../src/trace/formats/index.js';
import { parseTrace } from '../../src/trace/parser.js';
import { LOOP, ofType, outline, parsed, record, written } from './recording.js';

const EVENTS = record(LOOP, 14);
const read = (...lines) => parsed(lines.join('\n'));
const addresses = (events) => ofType(events, 'step').map(({ pc }) => pc);
const compare = (one, other) => diffTraces(one, other, { context: 1 });
const inWindow = (listing, mark = ' ') => `${mark} 1234: 10: 20 | A=01 X=02 Y=03 (    Z ) | ${listing}`;
const inHistory = (s, listing) => `      2) T=01234| 10, 20 A=00 X=00 Y=00 S=${s} P=32 (    Z ) ${listing}`;
const LOAD = '0600: A9 01             LDA #$01';
const STORE = '0602: 85 80             STA $80';

const altirra = written(EVENTS, 'altirra');
const PARTIAL = [
  ["Altirra's default window", ['s'], altirra.replace(/^.*?\) (.*) S=.. P=..(.{9}) /gm, '  7: 10: 20 | $1$2 |')],
  ['a window without flags', ['s', 'p'], altirra.replace(/^.*?\) (.*) S=.. P=...{9} /gm, '  T+12   | $1 |')],
  ["atari800's history", ['a', 'x', 'y', 's', 'p'], written(EVENTS, 'atari800').replace(/A=.*PC=/g, '')],
];

describe.each(PARTIAL)('%s', (_, unknown, text) => {
  it('gives the calls, and is compared by what it shows', () => {
    expect(outline(parsed(text))).toBe('$0606/jsr()$0606/jsr()');
    expect(compare(EVENTS, parsed(text))).toMatchObject({ result: 'same', matched: 14, unknown });
    const other = record(LOOP.replace('4C 00', '4C 06'), 14);
    expect(compare(other, parsed(text))).toMatchObject({ result: 'diverged', matched: 6 });
  });

  it.each(TRACE_FORMATS.filter((format) => format !== 'perfetto'))('invents no register in %s', (format) => {
    const converted = written(parsed(text), format);
    expect(converted).not.toMatch(/S=\w/);
    expect(compare(EVENTS, parsed(converted))).toMatchObject({ result: 'same', matched: 14, unknown });
  });
});

describe("Altirra's History window", () => {
  it('passes over markers, a closed interrupt and the instruction that has not run', () => {
    const markers = ['+ NMI interrupt (VBI)', '- Subroutine call', '- Last insn repeated 2 times'];
    const next = '  NEXT         | A=01 X=02 Y=03 (    Z ) | 0604: 60                RTS';
    expect(addresses(read(inWindow(LOAD), ...markers, inWindow(STORE), next))).toEqual([0x600, 0x602]);
  });

  it('nests an open interrupt without the stack pointer', () => {
    const call = [inWindow('0500: 20 00 06          JSR $0600', '-'), inWindow('0600: 6C 80 00          JMP ($80)')];
    const handler = ['- NMI interrupt (DLI)', inWindow('0700: 40                RTI')];
    expect(outline(read(...call, ...handler, inWindow(STORE)))).toBe('$0600/jsr($0700/interrupt()?)');
  });

  it.each([
    ['call', inWindow('0602: 20 00 07          JSR $0700', '+')],
    ['call', '+ Subroutine call'],
    ['loop', '+ Last insn repeated 5 times'],
    ['loop', '  + Last 3 insns repeated 5 times'],
  ])('asks for a closed %s to be expanded', (what, line) => {
    expect(() => read(inWindow(LOAD), line)).toThrow(`line 2: instructions are left out here: expand this ${what}`);
  });

  it('asks for the code bytes', () => {
    expect(() => read(inWindow('0600: LDA #$01'), '')).toThrow('code bytes');
  });
});

describe("Altirra's debugger", () => {
  const CALL = inHistory('FF', '0600: 20 56 E4          JSR CIOV     [$E456] = $4C');
  const AFTER = inHistory('FF', '0603: 85 80     L1      STA $80');

  it.each([
    ['it emulated', [CALL, inHistory('FD', 'E456: -- High level emulation --'), AFTER]],
    ['was stepped over', [CALL, AFTER]],
  ])('closes a call that %s', (_, lines) => {
    expect(addresses(read(...lines))).toEqual([0x600, 0x603]);
    expect(outline(read(...lines))).toBe('$E456/jsr()');
  });

  it('leaves out where it had stopped before the history', () => {
    const stop = '( 41: 12, 90) A=00 X=01 Y=02 S=FF P=32 (    Z )  0605: A9 80             LDA #$80';
    expect(addresses(read(stop, 'Altirra> h 2', CALL, AFTER))).toEqual([0x600, 0x603]);
  });
});

describe("atari800's monitor", () => {
  const STOP = '  0  15 A=01 X=00 Y=00 S=FF P=--*----- PC=0604: 60        RTS';
  const HISTORY = ['>   0  10 0600: A9 01     LDA #$01', '  0  12 0602: 85 80     STA $80     ;LOMEM'];

  it('reads the history after a prompt, and not a disassembly', () => {
    const events = read(STOP, ...HISTORY, '> d 604', '0604: 60        RTS');
    expect(addresses(events)).toEqual([0x600, 0x602]);
    expect(read(...HISTORY, '0604: 60        RTS').slice(1)).toEqual(events.slice(1));
    expect(written(events, 'text')).toContain('A=?? X=?? Y=?? S=?? P=??????');
  });

  it('finds an interrupt by the address alone', () => {
    expect(outline(read(HISTORY[0], '  0  11 C018: 40        RTI', HISTORY[1]))).toBe('$C018/interrupt()');
  });

  it('refuses two kinds of listing in one file', () => {
    expect(() => read(...HISTORY, STOP, '')).toThrow('line 3: this line shows other registers');
  });
});

it.each(['text', 'jsonl', 'altirra'])('reads %s with any line end, and counts its lines', (format) => {
  const text = written(EVENTS, format);
  const inBytes = (content) => [...parseTrace([...Buffer.from(content)].map((byte) => Uint8Array.of(byte)))];
  for (const end of ['\r', '\r\n']) {
    expect(inBytes(`${text.replaceAll('\n', end)}\x1a`).slice(1)).toEqual(parsed(text).slice(1));
    expect(() => inBytes(text.split('\n').with(4, 'rubbish').join(end))).toThrow(/^line 5: /);
  }
});

it.each(['text', 'altirra', 'atari800'])('reads %s pasted from a forum or a coloured terminal', (format) => {
  const text = written(EVENTS, format);
  const pasted = ['```text\n$&```', '\x1b[1;32m$&\x1b[0m'].map((wrapping) => text.replace(/.+/s, wrapping));
  for (const variant of [...pasted, text.replaceAll(' ', '\u00a0')]) {
    expect(parsed(variant).slice(1)).toEqual(parsed(text).slice(1));
  }
});

it('does not take a first instruction for a banner', () => {
  expect(addresses(read(inWindow(LOAD).toLowerCase(), inWindow(STORE)))).toEqual([0x600, 0x602]);
  expect(() => read('  0  10 0600: A9 0', '  0  12 0602: 85 80     STA $80')).toThrow('line 1: cannot read');
});

it('puts a Perfetto slice before those that start with it, however long the trace', () => {
  const call = (name, cycle) => ({ type: 'call', cycle, number: 1, name, address: 0, via: 'jsr' });
  const back = (cycle) => ({ type: 'return', cycle });
  const later = Array.from({ length: 5000 }, (_, index) => [call('later', index + 2), back(index + 3)]).flat();
  const events = [EVENTS[0], call('outer', 0), call('inner', 0), back(1), ...later, back(6000), EVENTS.at(-1)];
  const slices = JSON.parse(written(events, 'perfetto')).traceEvents;
  expect(slices).toHaveLength(5003);
  expect(slices.filter(({ ts }) => ts === 0).map(({ name }) => name)).toEqual(['6502', 'outer', 'inner']);
});
