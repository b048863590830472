import { describe, expect, it } from 'vitest';
import { CallCapture } from '../../../src/parity/recording/call-capture.js';
import { resumeRun } from '../../../src/run/start-run.js';
import { BUFFER, bytes, errorOf, FRAME, rig, SECOND, started, text, volume } from './rig.js';

const [PLA, PHA, RTS, JSR, JMP, BEQ, BNE, DEX] = [0x68, 0x48, 0x60, 0x20, 0x4c, 0xf0, 0xd0, 0xca];
const [LDA_NUMBER, LDX_NUMBER, LDY_NUMBER, CMP_NUMBER] = [0xa9, 0xa2, 0xa0, 0xc9];
const [LDA, STA, STY, INC] = [0xad, 0x8d, 0x8c, 0xee];
const at = (opcode, address) => [opcode, address & 255, address >> 8];
const RESULT = 0x6f0;

function calling(code, listing = '10 X=USR(1536)', media = {}) {
  const run = started(listing, media);
  run.memory.set([PLA, ...code.flat(), RTS], 0x600);
  return run;
}

/** Calls `atEnd` as the USR call returns, and gives what it gave. */
function atReturn(run, atEnd, atBegin = () => undefined) {
  let result: unknown;
  run.observe({ usr: { begin: () => void atBegin(), end: () => (result = atEnd()) } });
  expect(run.runToRest(2)).toBe('ended');
  return result;
}

/** The names of the entries that the run's machine code has been to and come back from. */
function finishedVisits(run) {
  const finished = [];
  const take = ({ services }) => finished.push(...services.map(({ name }) => name));
  run.observe({ usr: new CallCapture(run, { wants: () => true, take, lost() {} }) });
  return finished;
}

describe('entries', () => {
  it('reads a block through CIOV, with the count and the status of a short file', () => {
    const listing = `10 OPEN #1,4,0,"D:A":POKE 850,7:POKE 852,0:POKE 853,${BUFFER >> 8}:POKE 856,0:POKE 857,1:X=USR(1536)`;
    const run = calling([LDX_NUMBER, 16, at(JSR, 0xe456)], listing, { disk: volume('disk', { A: 'HELLO' }) });
    const { cpu, memory } = run;
    expect(atReturn(run, () => [cpu.y, cpu.x, cpu.p >> 7, memory[856], memory[857]])).toEqual([136, 16, 1, 5, 0]);
    expect(text(memory.slice(BUFFER, BUFFER + 5))).toBe('HELLO');
  });

  it.each([0xe406, 838])('prints through the vector at %i, as one visit to the system', (vector) => {
    const push = [at(LDA, vector + 1), PHA, at(LDA, vector), PHA, LDA_NUMBER, 65, RTS];
    const run = calling([at(JSR, 0x605), RTS, ...push]);
    const visits = finishedVisits(run);
    run.runToRest(1);
    expect([run.screen[0], visits]).toEqual(['  A', ['E: put']]);
  });

  it('waits for a key, and resumes from a snapshot', () => {
    const first = calling([at(JSR, 0xf6e2), at(JSR, 0xf6a4)]);
    expect([first.advance(SECOND), first.advance(SECOND)]).toEqual(['waiting', 'waiting']);
    const run = resumeRun(first.suspend());
    run.type('Z');
    expect([run.runToRest(1), run.screen[0]]).toEqual(['ended', '  Z']);
  });

  it('finishes a visit only once it has its key', () => {
    const run = calling([at(JSR, 0xf6e2)]);
    const finished = finishedVisits(run);
    expect([run.advance(SECOND), finished]).toEqual(['waiting', []]);
    run.type('Z');
    expect([run.runToRest(1), finished]).toEqual(['ended', ['K: get']]);
  });

  it('serves the floating-point package', () => {
    const run = calling([at(JSR, 0xd9aa)]);
    expect(atReturn(run, () => [...run.memory.slice(212, 218)])).toEqual([0x41, 0x15, 0x36, 0, 0, 0]);
  });

  it('names what it lacks in the BASIC cartridge', () => {
    const run = calling([at(JSR, 0xb000)]);
    expect(run.runToRest(1)).toBe('failed');
    expect(run.failure.message).toMatch(/\$B000, in the middle of Atari's BASIC.*--basic-rom/);
  });

  it('ends the program at a jump to DOS, which has no menu', () => {
    const run = calling([at(JSR, 0x179f)], '10 X=USR(1536):POKE 1776,1');
    expect([run.runToRest(1), run.memory[RESULT]]).toEqual(['ended', 0]);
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
    const { run, memory, finish } = rig();
    memory.set([...at(INC, RESULT), LDX_NUMBER, 0, ...at(JMP, exit)], 0x680);
    run.wait(FRAME - (run.cycles % FRAME) + FRAME / 2);
    finish();
    memory.set([0x80, 6], 534 + 2 * which);
    memory[20] = 0;
    const registers = ({ a, x, y, s, p, pc }) => ({ a, x, y, s, p, pc });
    const before = registers(Object.assign(run.cpu, { x: 7 }));
    for (let step = 0; step < 20; step++) run.wait(FRAME / 2);
    expect([memory[RESULT], memory[20], registers(run.cpu)]).toEqual([10, 10, before]);
    run.machine.poke(54286, 0);
    run.wait(FRAME);
    expect(memory[RESULT]).toBe(10);
  });

  it.each([6, 7])('installs routine %i through SETVBV', (which) => {
    const run = calling(install(which), '10 X=USR(1536)\n20 IF PEEK(1776)<5 THEN 20');
    run.memory.set([...at(INC, RESULT), ...at(JMP, 0xe462)], 0x680);
    expect(run.runToRest(1)).toBe('ended');
  });

  it('hangs in a routine that never ends, within the time that it is given', () => {
    const run = calling(install(7), '10 X=USR(1536):FOR I=1 TO 50:NEXT I');
    run.memory.set(at(JMP, 0x680), 0x680);
    expect(run.runToRest(2)).toBe('running');
  });

  it('counts the timers down and ATRACT up', () => {
    const { run, memory, word } = rig();
    memory.set([...at(INC, RESULT), RTS], 0x680);
    memory.set([0x80, 6], 552);
    memory.set([5, 0, 0, 1, 0, 2], 538);
    memory.set([1, 0, 1], 554);
    memory[20] = 0;
    run.wait(300 * FRAME);
    expect([memory[RESULT], memory[554], memory[556], word(542), memory[77]]).toEqual([1, 0, 1, 212, 1]);
  });

  it('ends loops on RTCLOK, VCOUNT and WSYNC on time', () => {
    const lines = (code, listing?) => {
      const run = calling(code, listing);
      const now = () => Math.floor(run.cycles / 114);
      let begun = 0;
      const ended = atReturn(run, now, () => (begun = now()));
      return { ended: ended % 262, taken: ended - begun };
    };
    const clock = lines([LDA_NUMBER, 0, at(STA, 20), at(LDA, 20), CMP_NUMBER, 3, BNE, 0xf9]);
    expect([Math.ceil((clock.taken - ((clock.ended + 14) % 262)) / 262), (clock.ended + 14) % 262 < 14]).toEqual([
      3,
      true,
    ]);
    expect(lines([at(LDA, 54283), CMP_NUMBER, 50, BNE, 0xf9]).ended).toBe(100);
    const inBlankLines = [at(LDA, 54283), CMP_NUMBER, 1, BNE, 0xf9];
    expect(lines([...inBlankLines, LDX_NUMBER, 20, at(STA, 54282), DEX, BNE, 0xfa]).ended).toBe(22);
  });
});

describe('polling', () => {
  /** Machine code is watched about once a second, so up to a second is missed at each end. */
  const SAMPLED_SECONDS = 3;

  it('gives a key to code that clears CH as soon as it has read it', () => {
    const loop = [LDY_NUMBER, 255, at(LDA, 764), at(STY, 764), CMP_NUMBER, 255, BEQ, 0xf6, at(STA, RESULT)];
    const run = calling(loop);
    expect(run.advance(SAMPLED_SECONDS * SECOND)).toBe('running');
    expect(run.activity.idleCycles / SECOND).toBeGreaterThan(SAMPLED_SECONDS - 2);
    run.type('A');
    expect([run.runToRest(1), run.memory[RESULT], run.activity.idleCycles]).toEqual(['ended', 63, 0]);
  });

  it.each([764, 53279, 632, 644, 53264, 54016])('counts polls of %i as idle until there is output', (address) => {
    const run = started(`10 X=PEEK(${address}):IF PEEK(1536)=0 THEN 10\n20 ? "A"\n30 X=X+1:GOTO 30`);
    run.advance(SECOND);
    expect(run.activity.idleCycles / SECOND).toBeCloseTo(1, 1);
    run.memory[1536] = 1;
    run.advance(4 * FRAME);
    expect(run.activity.idleCycles).toBe(0);
    const inCode = calling([at(LDA, address), at(JMP, 0x601)]);
    inCode.advance(SAMPLED_SECONDS * SECOND);
    expect(inCode.activity.idleCycles / SECOND).toBeGreaterThan(SAMPLED_SECONDS - 2);
  });

  it('does not call a program idle for one look', () => {
    const run = started('10 X=PEEK(764):POKE 19,0\n20 IF PEEK(19)<4 THEN 20\n30 X=PEEK(764)\n40 X=X+1:GOTO 40');
    run.advance(18 * SECOND);
    expect([run.line, run.activity.idleCycles]).toEqual([40, 0]);
  });

  it('shows a key in KBCODE and SKSTAT, and replaces it if the program goes on looking', () => {
    const run = started(
      [
        '10 IF PEEK(53775)<>251 THEN 10',
        '20 ? PEEK(53769);" ";PEEK(764)',
        '30 IF PEEK(764)=63 THEN 30',
        '40 ? PEEK(764)',
        '50 IF PEEK(53775)<>255 THEN 50',
      ].join('\n'),
    );
    run.type('A ');
    expect([run.runToRest(2), ...run.screen.slice(0, 2)]).toEqual(['ended', '  63 63', '  33']);
  });
});
