import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import * as checksum from '../../../examples/checksum-port.js';
import { callsIn, pokeLines, record, replay, volumeOf } from './support.js';

const CHECKSUM = record(volumeOf(readFileSync('examples/checksum.lst', 'utf8')));
const RANDOM = 0xd20a;

/** Code at $0600, called once from line 20. */
const recordCode = (code) => record(volumeOf(`${pokeLines(10, 1536, code)}\n20 X=USR(1536)\n`), '', 2);
const only = (text, usr) => replay(text, { usr })[0];

describe('a recording', () => {
  it("keeps a call's line, arguments, reads, writes, result and cycles, and leaves out its stack", () => {
    const [call] = callsIn(CHECKSUM);
    expect(call).toMatchObject({ number: 1, line: 50, result: 84 + 51 + 52 });
    expect(call.args[1]).toBe(3);
    expect(call.reads).toEqual(new Map([84, 51, 52].map((byte, index) => [call.args[0] + index, byte])));
    expect([...call.writes.keys()]).toEqual([0xcb, 0xcc, 0xd4, 0xd5, 0x600]);
    // PLA, LDA #, RTS.
    expect(callsIn(recordCode([104, 169, 0, 96]))[0].cycles).toBe(4 + 2 + 6);
  });

  it('leaves out a call that never returns', () => {
    expect(callsIn(recordCode([104, 76, 1, 6]))).toEqual([]);
  });
});

describe('replaying', () => {
  it('passes a right port, and shows its scratch bytes', () => {
    expect(replay(CHECKSUM, checksum)).toMatchObject([{ status: 'agreed', agreed: 3, scratch: ['$00CB-$00CC'] }]);
  });

  it('finds a wrong result, a missing write and an extra one', () => {
    const { mismatch } = only(CHECKSUM, (call) => {
      call.poke(0x700, 1);
      return checksum.usr({ ...call, poke() {} }) + 1;
    });
    expect(mismatch).toMatchObject({ call: 1, line: 50, result: { recorded: 187, port: 188 } });
    expect(mismatch.differences).toEqual([
      { address: 0x600, before: 0, recorded: 255 - 187, port: 0 },
      { address: 0x700, before: 0, recorded: 0, port: 1 },
    ]);
  });

  it.each([
    ['throws', () => JSON.parse('{'), 'the port failed'],
    ['is asynchronous', async () => 1, 'promise'],
    ['returns text', () => '187', 'returned a string'],
    ['pokes nonsense', ({ poke }) => poke(0x600, Number.NaN), 'not a whole number'],
    ['uses no address', ({ peek }) => peek(-1), 'as an address'],
  ])('fails a port that %s', (_, usr, fault) => {
    expect(only(CHECKSUM, usr)).toMatchObject({
      status: 'failed',
      mismatch: { fault: expect.stringContaining(fault) },
    });
  });

  it('fails a read of what version 1 did not keep, even if the port catches it', () => {
    const usr = (call) => {
      expect(() => call.peek(0x5000)).toThrow();
      return checksum.usr(call);
    };
    expect(only(readFileSync('fixtures/formats/v1.calls.jsonl', 'utf8'), usr).mismatch.fault).toContain('read $5000');
  });

  it('picks a function by address, then by line, and never passes a call without one', () => {
    const [{ address }] = callsIn(CHECKSUM);
    const status = (port) => replay(CHECKSUM, port)[0].status;
    expect(status({ [`usr${address}`]: checksum.usr, line50: () => 0 })).toBe('agreed');
    expect(status({ line50: checksum.usr, usr: () => 0 })).toBe('agreed');
    expect(status({ line60: checksum.usr, usr1: checksum.usr })).toBe('unchecked');
    expect(status({ usr: (call) => (call.args[1] === 3 ? call.skip() : checksum.usr(call)) })).toBe('partial');
  });

  it('gives the hardware in the order that it was read', () => {
    // RANDOM into each half of the result.
    const text = recordCode([104, 173, 10, 210, 133, 212, 173, 10, 210, 133, 213, 96]);
    expect(only(text, ({ peek }) => peek(RANDOM) + 256 * peek(RANDOM)).status).toBe('agreed');
    expect(only(text, ({ peek }) => 256 * peek(RANDOM) + peek(RANDOM)).status).toBe('failed');
    expect(only(text, ({ peek }) => peek(RANDOM) + peek(RANDOM) + peek(RANDOM)).mismatch.fault).toContain('more often');
  });

  it('lets the clock tick at the read where it did', () => {
    // Zeroes the clock, and counts in X until it reaches 3.
    const text = recordCode([104, 162, 0, 134, 20, 134, 213, 232, 165, 20, 201, 3, 208, 249, 134, 212, 96]);
    const usr = ({ peek, poke }) => {
      poke(20, 0);
      let count = 1;
      while (peek(20) !== 3) count++;
      return count % 256;
    };
    expect(only(text, usr).status).toBe('agreed');
  });

  it("replays the operating system's part, and checks what it was given", () => {
    // 300 into FR0, IFP, and the float's first digits to $0680.
    const code = [104, 169, 44, 133, 212, 169, 1, 133, 213, 32, 0xaa, 0xd9, 165, 213, 141, 128, 6, 96];
    const text = recordCode(code);
    const portFor =
      (low, name) =>
      ({ peek, poke, system }) => {
        poke(212, low);
        poke(213, 1);
        system(name);
        poke(0x680, peek(213));
      };
    expect(only(text, portFor(44, 'IFP'))).toMatchObject({ status: 'agreed', services: ['IFP'] });
    expect(only(text, portFor(45, 'IFP')).mismatch.differences).toMatchObject([
      { address: 212, recorded: 44, port: 45 },
    ]);
    expect(only(text, portFor(44, 'FPI')).mismatch.fault).toContain('the 6502 called "IFP"');
    expect(only(text, () => 0).mismatch.fault).toContain('went on to call "IFP"');
  });
});

describe('reading a recording', () => {
  const lines = CHECKSUM.trimEnd().split('\n');

  it('still reads version 1', () => {
    expect(replay(readFileSync('fixtures/formats/v1.calls.jsonl', 'utf8'), checksum)).toMatchObject([{ agreed: 3 }]);
  });

  it('takes CRLF, CR, blank lines and a byte-order mark', () => {
    expect(callsIn(`${lines.join('\r')}\x1a`)).toEqual(callsIn(CHECKSUM));
    expect(callsIn(`\ufeff${lines.join('\r\n\r\n')}`)).toEqual(callsIn(CHECKSUM));
  });

  it('refuses it wherever it is cut', () => {
    for (
      let length = 1;
      length < CHECKSUM.length - 1;
      length += length < 60 || length > CHECKSUM.length - 20 ? 1 : 97
    ) {
      expect(() => callsIn(CHECKSUM.slice(0, length))).toThrow(/^line \d: /);
    }
  });

  it.each([
    [lines.toSpliced(2, 1), 'line 3: 2 calls should come before this line, but 1 do'],
    [lines.with(1, lines[1].replace('"line":50', '"line":-2')), 'line 2: at line: '],
    [lines.with(2, lines[2].replace(/"reads":\[\[\d+/, '"reads":[[65535')), 'line 3: at reads.0: these bytes run past'],
    [[...lines, ...lines], 'line 6: the recording has already ended'],
    [lines.with(0, lines[0].replace('2', '3')), 'upgrade tanktics'],
    [['10 PRINT'], 'line 1: this is not a recording'],
    [[], 'the file is empty'],
  ])('refuses a malformed one (%#)', (changed, message) => {
    expect(() => callsIn(changed.join('\n'))).toThrow(message);
  });
});
