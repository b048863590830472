import { describe, expect, it } from 'vitest';
import { BUFFER, bytes, errorOf, KeyWanted, rig, text, volume } from './rig.js';

describe('a cold start', () => {
  it('leaves MEMLO, DOSVEC and HATABS as DOS or its absence does', () => {
    const letters = ({ memory }) => text([0, 3, 6, 9, 12, 15].map((offset) => memory[794 + offset]));
    const [disk, tape] = [rig({ disk: volume('disk', {}) }), rig({ tape: volume('tape', {}) })];
    expect([disk.word(743), disk.word(10), letters(disk)]).toEqual([7420, 6047, 'PCESKD']);
    expect([tape.word(743), tape.word(10), letters(tape)]).toEqual([1792, 61987, 'PCESK\0']);
    expect(errorOf(() => tape.read('D:A'))).toBe(130);
  });

  it('opens channel 0 alone, on the editor', () => {
    const { memory, cio } = rig();
    expect([832, 838, 839, 842].map((address) => memory[address])).toEqual([6, 163, 246, 12]);
    expect([0, 1, 7].map((channel) => cio.isOpen(channel))).toEqual([true, false, false]);
  });

  it('has a character set with a blank space and 64 different shapes', () => {
    const { memory } = rig();
    const glyphs = Array.from({ length: 64 }, (_, code) => memory.slice(57344 + 8 * code, 57352 + 8 * code).join());
    expect([glyphs[0], new Set(glyphs).size]).toEqual(['0,0,0,0,0,0,0,0', 64]);
  });
});

describe('CIO', () => {
  it.each([
    [129, ({ open }) => open(0, 'K:', 4)],
    [130, ({ open }) => open(1, 'Q:', 4)],
    [130, ({ open }) => open(1, '', 4)],
    [131, ({ open, cio }) => open(1, 'P:', 8) ?? cio.getByte(1)],
    [132, ({ xio }) => xio(2, 'E:')],
    // Permission is checked first, and a channel that was never opened has none.
    [131, ({ cio }) => cio.getByte(1)],
    [133, ({ open, cio }) => open(1, 'K:', 4) ?? cio.close(1) ?? cio.getByte(1)],
    [133, ({ cio }) => cio.putByte(1, 65)],
    [134, ({ cio }) => cio.close(8)],
    [135, ({ open, cio }) => open(1, 'K:', 4) ?? cio.special(1, 11, bytes('A'), 4, 0)],
    [146, ({ xio }) => xio(99, 'E:')],
    [146, ({ xio }) => xio(99, 'S:')],
  ])('gives error %i', (code, action) => {
    expect(errorOf(() => action(rig()))).toBe(code);
  });

  it('keeps the status, and the channel, of a failed open', () => {
    const { open, memory } = rig();
    expect([errorOf(() => open(1, 'D:NONE', 4)), memory[851], errorOf(() => open(1, 'K:', 4))]).toEqual([
      170, 170, 129,
    ]);
  });

  it('cuts a long record short, and skips the rest of it', () => {
    const { open, input, memory } = rig({ disk: volume('disk', { A: 'ABCDEF\nGH\n' }) });
    open(1, 'D:A', 4);
    expect(errorOf(() => input(1, 4))).toBe(137);
    expect([text(memory.slice(BUFFER, BUFFER + 5)), input(1)]).toEqual(['ABC\n\0', 'GH\n']);
  });

  it('sends the screen to the printer after POKE 838,166:POKE 839,238', () => {
    const { memory, print, run, screen } = rig();
    memory.set([166, 238], 838);
    print(0, 'HI\n');
    expect([text(run.printed), screen()[0]]).toEqual(['HI\n', '']);
  });

  it("ends the printer's last line on closing", () => {
    const { write, run } = rig();
    write('P:', 'HI');
    expect(text(run.printed)).toBe('HI\n');
  });

  it('draws through S:', () => {
    const { open, cio, memory, position } = rig();
    open(6, 'S:', 12, 7);
    cio.putByte(6, 2);
    position(9, 0);
    cio.special(6, 17, bytes('S:'), 12, 0);
    memory[85] = 5;
    expect(cio.getByte(6)).toBe(2);
  });
});

describe('E: and K:', () => {
  it('echoes and edits a line that is typed in pieces, across a snapshot', () => {
    const first = rig();
    first.print(0, 'NAME?');
    first.type('AX');
    expect(() => first.input(0)).toThrow(KeyWanted);
    first.type('\x7eB');
    const second = first.resumed();
    expect(() => second.finishInput(0)).toThrow(KeyWanted);
    second.type('\n');
    expect([second.finishInput(0), second.screen()[0]]).toEqual(['AB\n', '  NAME?AB']);
  });

  it('reads the screen without keys after POKE 842,13', () => {
    const { print, memory, input, position } = rig();
    print(0, 'ONE\nTWO\n');
    position(2, 0);
    memory[842] = 13;
    expect([input(0), input(0), input(0)]).toEqual(['ONE\n', 'TWO\n', '\n']);
  });

  it('carries on with a record from K:', () => {
    const { open, type, input, finishInput } = rig();
    open(1, 'K:', 4);
    type('AB');
    expect(() => input(1)).toThrow(KeyWanted);
    type('C\n');
    expect(finishInput(1)).toBe('ABC\n');
  });

  it('obeys SHFLOK and INVFLG', () => {
    const { open, type, cio, memory } = rig();
    open(1, 'K:', 4);
    type('aAa\x1c');
    memory[702] = 0;
    const unlocked = [cio.getByte(1), cio.getByte(1)];
    memory[702] = 64;
    memory[694] = 128;
    expect([...unlocked, cio.getByte(1), cio.getByte(1)]).toEqual([97, 65, 193, 28]);
  });
});

describe('C:', () => {
  const tape = volume('tape', { TAPE1: `${'A'.repeat(128)}BC`, TAPE2: 'D', TAPE3: { text: 'E', damage: 'bad' } });

  it('takes a key for each file, unless one was POKEd, and reads them in order', () => {
    expect(() => rig({ tape }).open(1, 'C:', 4)).toThrow(KeyWanted);
    const { read, type, memory } = rig({ tape });
    memory[764] = 12;
    expect(read('C:')).toHaveLength(130);
    type('\n\n\n');
    expect([read('C:'), errorOf(() => read('C:')), errorOf(() => read('C:'))]).toEqual(['D', 143, 138]);
  });

  it('reads through the cassette buffer', () => {
    const { open, cio, type, memory } = rig({ tape });
    memory.fill(7, 1020, 1153);
    type('\n');
    open(1, 'C:', 4);
    for (let count = 0; count < 129; count++) cio.getByte(1);
    expect([...memory.slice(1020, 1026), memory[1151], memory[1152]]).toEqual([7, 85, 85, 250, 66, 67, 2, 7]);
  });

  it('records a file, which can be read back', () => {
    const { write, read, type, run } = rig();
    type('\n\n');
    write('C:', 'SCORE\n');
    expect([read('C:'), run.changedFiles]).toEqual(['SCORE\n', [{ name: 'TAPE1', bytes: bytes('SCORE\n') }]]);
  });
});
