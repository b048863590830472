import { describe, expect, it } from 'vitest';
import { openMedium } from '../../../src/media/open-medium.js';
import { CALLS_KEPT_FREELY } from '../../../src/parity/recording/recorder.js';
import { rerunCall } from '../../../src/parity/recording/rerun.js';
import { copyRegisters } from '../../../src/parity/recording/transfer.js';
import { codeSegment, runAt, xex } from '../../support/executables.js';
import { recordCalls, recordProgram } from '../../support/recording.js';

/** Every call must come out the same when it is run again from the recording alone. */
function checked({ calls }) {
  for (const call of calls) {
    const { stop, cpu } = rerunCall(call);
    expect(['returned', 'left']).toContain(stop);
    expect(copyRegisters(cpu)).toEqual(call.state.exit);
    expect(cpu.cycles).toBe(call.cycles);
    for (const address of call.overwritten.keys()) {
      if (!call.changes.some(([at]) => at === address)) expect(cpu.memory[address]).toBe(call.writes.get(address));
    }
  }
  return calls;
}

const all = (source, options = {}) => checked(recordCalls({ source, routines: ['all'], ...options }));
const addressesOf = (calls) => calls.map(({ address }) => address);

function boot(parts, options) {
  const segments = Object.entries(parts).map(([address, source]) => codeSegment(Number(address), source));
  return recordProgram(openMedium(xex(...segments, runAt(0x2000)), 'test.xex'), { frames: 40, ...options });
}

describe('recording a subroutine', () => {
  it('keeps its registers, its code and the memory around it', () => {
    const calls = [{ registers: { a: 5 }, memory: { 128: 2, 20480: 9 } }];
    const [call] = checked(recordCalls({ source: 'clc | adc $80 | sta $81 | sta $d01a | rts', calls }));
    expect(call).toMatchObject({ line: -1, reads: new Map([[0x80, 2]]) });
    expect(call.state).toMatchObject({ kind: 'jsr', entry: { a: 5 }, exit: { a: 7 }, hardwareWrites: [[0xd01a, 7]] });
    expect([0x600, 0x5000, 0x81, 0xe456].map((address) => call.state.memory.at(address))).toEqual([0x18, 9, 0, 0]);
  });

  it('keeps each level of a recursion, the innermost first', () => {
    const calls = all('down: dex | beq done | jsr down | done: inc $80 | rts', { calls: [{ registers: { x: 3 } }] });
    expect(calls.map(({ state, writes }) => [state.entry.x, writes.get(0x80)])).toEqual([
      [1, 1],
      [2, 2],
      [3, 3],
    ]);
  });

  it('takes a named one however it is entered, and a loop to its start as no new call', () => {
    const source = 'ldx #3 | loop: dex | bne loop | rts';
    expect(addressesOf(checked(recordCalls({ source, routines: [0x602] })))).toEqual([0x602, 0x600]);
  });

  it.each([
    ['RTS', 'lda $81 | pha | lda $80 | pha | rts'],
    ['an indirect jump', 'inc $80 | jmp ($80)'],
    ['a jump that it modifies', 'ldx $80 | inx | stx back+1 | back: jmp $600'],
  ])('follows one that steps over its arguments, calls another, and returns by %s', (_, ending) => {
    const source = `jsr take | .byte 42 | rts | note: sta $82 | rts
      take: pla | sta $80 | pla | sta $81 | inc $80 | ldy #0 | lda ($80),y | jsr note | ${ending}`;
    const calls = all(source);
    expect(addressesOf(calls)).toEqual([0x605, 0x608, 0x600]);
    expect(calls[1]).toMatchObject({ state: { exit: { pc: 0x604, a: expect.any(Number) } } });
  });

  it('ends two at once if the inner drops its return address', () => {
    const [inner, outer] = all('jsr inner | inc $80 | rts | inner: pla | pla | rts');
    expect(inner.state.exit).toEqual(outer.state.exit);
    expect(outer.writes.size).toBe(0);
  });

  it('keeps visits to the system, by JSR or by a last JMP', () => {
    const [call] = all('lda #7 | sta $d4 | jsr $d9aa | jmp $d9d2');
    expect(call.services.map(({ name }) => name)).toEqual(['IFP', 'FPI']);
  });

  it('takes USR and a handler in the same way', () => {
    const [usr] = all('pla | pla | pla | sta $d4 | rts', { kind: 'usr', calls: [{ args: [0x1234] }] });
    expect(usr).toMatchObject({ result: 0x634, state: { kind: 'usr' } });
    const [handler] = all('inc $80 | jmp $e462', { kind: 'interrupt', saved: 3 });
    expect(handler).toMatchObject({ services: [], state: { kind: 'interrupt', exit: { pc: 0xe462 } } });
  });
});

describe('recording a whole program', () => {
  const vector = (at, to) => `lda #${to & 0xff} | sta ${at} | lda #${to >> 8} | sta ${at + 1}`;
  const setVbv = (which, to) => `lda #${which} | ldx #${to >> 8} | ldy #${to & 0xff} | jsr $e45c`;

  it('finds every kind of handler, and takes their writes as outside changes', () => {
    const recording = boot(
      {
        8192: `${vector(0x200, 0x2100)} | ${vector(0x210, 0x2400)} | ${vector(0x226, 0x2500)}
          ${setVbv(6, 0x2200)} | ${setVbv(7, 0x2300)} | ${setVbv(1, 2)}
          lda $230 | sta $82 | lda $231 | sta $83 | ldy #0 | lda #$f0 | sta ($82),y | lda #$c0 | sta $d40e
          lda #255 | sta $d200 | lda #1 | sta $d208 | lda #$c1 | sta $10 | sta $d20e | sta $d209
          loop: jsr $2600 | jmp loop`,
        8448: 'pha | lda #4 | sta $d40a | sta $d01a | pla | rti',
        8704: 'inc $80 | jmp $e45f',
        8960: 'inc $81 | jmp $e462',
        9216: 'inc $84 | pla | rti',
        9472: 'inc $85 | rts',
        9728: 'lda $81 | wait: cmp $81 | beq wait | rts',
      },
      { routines: ['all'] },
    );
    const calls = checked(recording);
    const kinds = Object.fromEntries(calls.map(({ address, state }) => [address.toString(16), state.kind]));
    const [handler, jsr] = ['interrupt', 'jsr'];
    expect(kinds).toEqual({ 2100: handler, 2200: handler, 2300: handler, 2400: handler, 2500: jsr, 2600: jsr });
    const waiting = calls.find(({ address }) => address === 0x2600);
    expect([waiting.writes.size, waiting.changes.length]).toEqual([0, 1]);
    expect(recording.tallies[0]).toMatchObject({ address: 0x2000, kept: 0, unreturned: 1 });
  });

  it('finds a handler behind the raw vector, in the RAM under the ROM', () => {
    const source = `sei | lda #0 | sta $d40e | lda #$fe | sta $d301 | ldx #9
      copy: lda $2100,x | sta $e000,x | dex | bpl copy | ${vector(0xfffa, 0xe000)} | lda #$40 | sta $d40e | loop: jmp loop`;
    const options = { routines: [0xe000], boot: { model: '800xl' } };
    const [call] = checked(boot({ 8192: source, 8448: 'inc $e100 | sta $d40f | rti' }, options));
    expect(call).toMatchObject({ address: 0xe000, state: { kind: 'interrupt', system: [] } });
    expect(call.overwritten.has(0xe100)).toBe(true);
  });

  it('keeps only new paths once it has plenty, and counts the rest', () => {
    const { calls, tallies } = boot(
      {
        8192: 'loop: jsr $2100 | jmp loop',
        8448: 'inc $80 | bne done | inc $81 | lda $81 | cmp #3 | bne done | inc $82 | done: rts',
      },
      { routines: [0x2100, 0x3000] },
    );
    expect(calls.length).toBe(CALLS_KEPT_FREELY + 2);
    expect(calls.at(-1).writes.has(0x82)).toBe(true);
    expect(tallies[0].leftOut).toBeGreaterThan(1000);
    expect(tallies[1]).toEqual({ address: 0x3000, kept: 0, leftOut: 0, unreturned: 0, long: 0 });
  });
});
