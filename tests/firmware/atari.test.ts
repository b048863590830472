import { describe, expect, it } from 'vitest';
import { readWord } from '../../src/cpu/words.js';
import { Atari } from '../../src/firmware/atari.js';
import { ProgramError } from '../../src/input/errors.js';
import { RANDOM } from '../../src/machine/registers.js';

const PAGE_SIX = 0x600;
const [PLA, RTS, INX, JMP, LDA, STA, STA_ZERO_PAGE] = [0x68, 0x60, 0xe8, 0x4c, 0xad, 0x8d, 0x85];
const FRAME = 29868;

function loaded(...code) {
  const atari = new Atari();
  atari.memory.set(code, PAGE_SIX);
  return atari;
}

describe('power-up', () => {
  it('leaves what atari800 shows after GRAPHICS 0', () => {
    const { memory } = new Atari();
    expect([88, 560, 741, 94].map((address) => readWord(memory, address))).toEqual([40000, 39968, 39967, 40002]);
    expect([106, 740, 82, 83, 764, 702, 703].map((address) => memory[address])).toEqual([160, 160, 2, 39, 255, 64, 24]);
    expect(Buffer.from(memory.subarray(39968, 40000)).toString('hex')).toBe(`70707042409c${'02'.repeat(23)}41209c`);
  });

  it('has RAM up to the cartridge, for POKE and the 6502 alike', () => {
    const atari = loaded(STA, 0xff, 0x9f, STA, 0x00, 0xa0, RTS);
    const rom = atari.peek(0xa000);
    atari.cpu.a = 77;
    atari.call(PAGE_SIX, 100);
    atari.poke(0x9ffe, 78);
    atari.poke(0xa000, 78);
    expect([0x9ffe, 0x9fff, 0xa000].map((address) => atari.peek(address))).toEqual([78, 77, rom]);
  });
});

describe('calls', () => {
  it('stacks the count, then each argument high byte first', () => {
    const atari = loaded(...[0, 1, 2, 3, 4].flatMap((offset) => [PLA, STA_ZERO_PAGE, 0xd1 + offset]), RTS);
    expect(atari.usr(PAGE_SIX, [0x1234, 0x5678], 100)).toBe(0x7856);
    expect([...atari.memory.subarray(0xd1, 0xd6)]).toEqual([2, 0x12, 0x34, 0x56, 0x78]);
    expect(atari.cpu.s).toBe(0xff);
  });

  it("gives a routine's own address if it sets no result", () => {
    expect(loaded(PLA, RTS).usr(PAGE_SIX, [], 10)).toBe(PAGE_SIX);
  });

  it('passes registers through a plain call, which an observer sees', () => {
    const atari = loaded(INX, RTS);
    const seen = [];
    atari.cpu.x = 4;
    atari.call(PAGE_SIX, 100, { instruction: (cpu) => seen.push(cpu.pc), read() {}, write() {} });
    expect([atari.cpu.x, atari.cpu.cycles, seen]).toEqual([5, 8, [0x600, 0x601]]);
  });

  it.each([
    [[INX, 0x02], /\$0600 met the unknown opcode \$02 at \$0601/],
    [[JMP, 0x56, 0xe4], /\$0600 went to \$E456, in ROM/],
    [[INX, JMP, 0x01, 0x06], /\$0600 did not return within 500 cycles.*\$0601/],
    [[INX, 0x00], /\$0600 ran BRK at \$0601/],
  ])('names the address when %j fails', (code, message) => {
    expect(() => loaded(...code).call(PAGE_SIX, 500)).toThrow(ProgramError);
    expect(() => loaded(...code).usr(PAGE_SIX, [], 500)).toThrow(message);
  });

  it('runs a USR in slices', () => {
    const atari = loaded(PLA, INX, INX, RTS);
    atari.beginUsr(PAGE_SIX, []);
    expect([1, 1, 1, 1].map((budget) => atari.runSlice(budget))).toEqual([false, false, false, true]);
    expect([atari.cpu.x, atari.usrResult]).toEqual([2, PAGE_SIX]);
  });
});

describe('time', () => {
  it('writes RTCLOK only when told to', () => {
    const atari = loaded(JMP, 0x00, 0x06);
    expect(() => atari.call(PAGE_SIX, 3 * FRAME)).toThrow(ProgramError);
    expect(atari.peek(20)).toBe(0);
    atari.clock.update();
    expect(atari.peek(20)).toBe(3);
  });

  it('counts 59.92 frames a second, on from a POKE, high byte first', () => {
    const { clock, memory } = new Atari();
    clock.advance(100 * 1_789_773);
    expect([clock.seconds, memory[19] * 256 + memory[20]]).toEqual([100, 5992]);
    memory.set([1, 255, 255], 18);
    clock.advance(2 * FRAME);
    expect([...memory.subarray(18, 21)]).toEqual([2, 0, 1]);
  });

  it('gives RANDOM the spread of a full 17-bit sequence', () => {
    const atari = new Atari();
    const counts = Array(256).fill(0);
    for (let cycle = 0; cycle < 2 ** 17 - 1; cycle++) {
      counts[atari.peek(RANDOM)]++;
      atari.clock.advance(1);
    }
    expect(counts).toEqual([511, ...Array(255).fill(512)]);
  });

  it('shows the 6502 the same RANDOM as PEEK at the same moment', () => {
    const [running, waiting] = [loaded(LDA, 0x0a, 0xd2, RTS), new Atari()];
    running.clock.advance(5000);
    running.call(PAGE_SIX, 100);
    waiting.clock.advance(5004);
    expect([waiting.peek(RANDOM), waiting.peek(RANDOM)]).toEqual([running.cpu.a, running.cpu.a]);
  });

  it('reads idle controls, and the beam', () => {
    const atari = new Atari();
    atari.clock.advance(FRAME + 100 * 114);
    expect([53279, 53264, 632, 644, 54283].map((address) => atari.peek(address))).toEqual([7, 1, 15, 1, 50]);
  });
});
