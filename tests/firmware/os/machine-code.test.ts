import { describe, expect, it } from 'vitest';
import { ProgramError } from '../../../src/input/errors.js';
import { BUFFER, bytes, errorOf, FRAME, rig, text, volume } from './rig.js';

const [PLA, PHA, RTS, JSR, JMP, BEQ, BNE, DEX] = [0x68, 0x48, 0x60, 0x20, 0x4c, 0xf0, 0xd0, 0xca];
const [LDA_NUMBER, LDX_NUMBER, LDY_NUMBER, CMP_NUMBER] = [0xa9, 0xa2, 0xa0, 0xc9];
const [LDA, STA, STY, INC] = [0xad, 0x8d, 0x8c, 0xee];
const at = (opcode, address) => [opcode, address & 255, address >> 8];
const RESULT = 0x6f0;
const SECOND = 60 * FRAME;

function calling(code, media) {
  const machine = rig(media);
  machine.memory.set([PLA, ...code.flat(), RTS], 0x600);
  machine.atari.beginUsr(0x600, []);
  return machine;
}

describe('entries', () => {
  it('reads a block through CIOV, with the count and the status of a short file', () => {
    const disk = volume('disk', { A: 'HELLO' });
    const { os, open, memory, word, atari } = calling([LDX_NUMBER, 16, at(JSR, 0xe456)], { disk });
    open(1, 'D:A', 4);
    memory[850] = 7;
    memory.set([0, BUFFER >> 8], 852);
    memory.set([0, 1], 856);
    expect(os.runMachineCode(SECOND)).toBe('returned');
    expect([text(memory.slice(BUFFER, BUFFER + 5)), word(856)]).toEqual(['HELLO', 5]);
    expect([atari.cpu.y, atari.cpu.x, atari.cpu.p >> 7, atari.cpu.s]).toEqual([136, 16, 1, 255]);
  });

  it.each([0xe406, 838])('prints through the vector at %i, unseen by an observer', (vector) => {
    const push = [at(LDA, vector + 1), PHA, at(LDA, vector), PHA, LDA_NUMBER, 65, RTS];
    const { os, screen } = calling([at(JSR, 0x605), RTS, ...push]);
    const seen = [];
    os.onService = (name, run) => seen.push(name) && run();
    os.runMachineCode(SECOND, { instruction: ({ pc }) => seen.push(pc >> 8), read() {}, write() {} });
    expect([screen()[0], seen]).toEqual(['  A', [...Array(8).fill(6), 'E: put', 6]]);
  });

  it('waits for a key, and resumes from a snapshot', () => {
    const first = calling([at(JSR, 0xf6e2), at(JSR, 0xf6a4)]);
    expect([first.os.runMachineCode(SECOND), first.os.runMachineCode(SECOND)]).toEqual(['waiting', 'waiting']);
    const { type, os, screen } = first.resumed();
    type('Z');
    expect([os.runMachineCode(SECOND), screen()[0]]).toEqual(['returned', '  Z']);
  });

  it('lets the hook see an entry finish only once it has its key', () => {
    const { os, type } = calling([at(JSR, 0xf6e2)]);
    const finished = [];
    os.onService = (name, run) => run() ?? finished.push(name);
    expect(os.runMachineCode(SECOND)).toBe('waiting');
    type('Z');
    expect([os.runMachineCode(SECOND), finished]).toEqual(['returned', ['K: get']]);
  });

  it('serves the floating-point package', () => {
    const { os, memory } = calling([at(JSR, 0xd9aa)]);
    os.runMachineCode(SECOND);
    expect([...memory.slice(212, 218)]).toEqual([0x41, 0x15, 0x36, 0, 0, 0]);
  });

  it.each([
    [0xe459, /SIOV \(\$E459\)/],
    [0xe453, /DSKINV/],
    [0xe477, /COLDSV/],
    [0xb000, /BASIC cartridge \(\$B000\)/],
    [0x179f, /DOSVEC/],
    [0x3000, /BRK at \$3000/],
  ])('names what it lacks at %i', (address, message) => {
    expect(() => calling([at(JSR, address)]).os.runMachineCode(SECOND)).toThrow(message);
  });

  it("calls a program's own handler in HATABS", () => {
    const { memory, write, open, cio } = rig();
    memory.set([...bytes('M'), 0x00, 0x06], 794 + 18);
    memory.set([0x12, 6, 0x12, 6, 0x1f, 6, 0x0f, 6], 0x600);
    memory.set([...at(STA, RESULT), LDY_NUMBER, 1, RTS], 0x610);
    memory.set([LDY_NUMBER, 144, RTS], 0x620);
    write('M:', 'Q');
    open(1, 'M:', 4);
    expect([memory[RESULT], errorOf(() => cio.getByte(1))]).toEqual([81, 144]);
  });
});

describe('frames', () => {
  const install = (which) => [LDA_NUMBER, which, LDX_NUMBER, 6, LDY_NUMBER, 0x80, at(JSR, 0xe45c)];

  it.each([
    [6, 0xe45f],
    [7, 0xe462],
  ])('runs routine %i once a frame, and leaves the processor alone', (which, exit) => {
    const { os, memory, atari } = calling(install(which));
    memory.set([...at(INC, RESULT), LDX_NUMBER, 0, ...at(JMP, exit)], 0x680);
    os.runMachineCode(SECOND);
    const before = os.snapshot().processor;
    for (let step = 0; step < 20; step++) os.pass(FRAME / 2);
    expect([memory[RESULT], memory[20], os.snapshot().processor]).toEqual([10, 10, before]);
    atari.poke(54286, 0);
    os.pass(FRAME);
    expect(memory[RESULT]).toBe(10);
  });

  it('stops a routine that never ends', () => {
    const { os, memory } = calling(install(7));
    memory.set(at(JMP, 0x680), 0x680);
    os.runMachineCode(SECOND);
    expect(() => os.pass(FRAME)).toThrow(ProgramError);
  });

  it('counts the timers down and ATRACT up', () => {
    const { os, memory, word } = rig();
    memory.set([...at(INC, RESULT), RTS], 0x680);
    memory.set([0x80, 6], 552);
    memory.set([5, 0, 0, 1, 0, 2], 538);
    memory.set([1, 0, 1], 554);
    os.pass(300 * FRAME);
    expect([memory[RESULT], memory[554], memory[556], word(542), memory[77]]).toEqual([1, 0, 1, 212, 1]);
  });

  it('ends loops on RTCLOK, VCOUNT and WSYNC on time', () => {
    const linesTaken = (code) => {
      const { os, atari } = calling(code);
      expect(os.runMachineCode(SECOND)).toBe('returned');
      return Math.floor(atari.clock.cycles / 114);
    };
    expect(linesTaken([at(LDA, 20), CMP_NUMBER, 3, BNE, 0xf9])).toBe(3 * 262);
    expect(linesTaken([at(LDA, 54283), CMP_NUMBER, 50, BNE, 0xf9])).toBe(100);
    expect(linesTaken([LDX_NUMBER, 40, at(STA, 54282), DEX, BNE, 0xfa])).toBe(40);
  });
});

describe('polling', () => {
  it('gives a key to code that clears CH as soon as it has read it', () => {
    const loop = [LDY_NUMBER, 255, at(LDA, 764), at(STY, 764), CMP_NUMBER, 255, BEQ, 0xf6, at(STA, RESULT)];
    const { os, type, memory } = calling(loop);
    expect(os.runMachineCode(SECOND)).toBe('running');
    expect(os.idleCycles / SECOND).toBeCloseTo(1);
    type('A');
    expect([os.runMachineCode(SECOND), memory[RESULT], os.idleCycles]).toEqual(['returned', 63, 0]);
  });

  it.each([764, 53279, 632, 644, 53264, 54016])('counts polls of %i as idle until there is output', (address) => {
    const { os, print } = rig();
    for (let step = 0; step < 5; step++) {
      os.pass(1000);
      os.peek(address);
    }
    expect(os.idleCycles).toBe(4000);
    print(0, 'A');
    expect(os.idleCycles).toBe(0);
    const inCode = calling([at(LDA, address), at(JMP, 0x601)]).os;
    inCode.runMachineCode(FRAME);
    expect(inCode.idleCycles / FRAME).toBeCloseTo(1);
  });

  it('does not call a program idle for one look', () => {
    const { os } = rig();
    os.peek(764);
    os.pass(60 * SECOND);
    os.peek(764);
    expect(os.idleCycles).toBe(0);
  });

  it('shows a key in KBCODE and SKSTAT, and replaces it if the program goes on looking', () => {
    const { os, type } = rig();
    type('A ');
    expect([53775, 53769, 764].map((address) => os.peek(address))).toEqual([251, 63, 63]);
    const seen = Array.from({ length: 60 }, () => os.pass(FRAME) ?? os.peek(764));
    expect([[...new Set(seen)], os.peek(53775)]).toEqual([[63, 33], 255]);
  });
});
