import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readCalls } from '../../src/parity/recording/reader.js';
import { CallRecorder } from '../../src/parity/recording/recorder.js';
import { judgeCall } from '../../src/parity/replay/judge-call.js';
import { MachineTrace } from '../../src/run/machine-trace.js';
import { RomUsrCalls } from '../../src/run/rom-usr.js';
import { combineWatchers, tracingWatcher } from '../../src/run/usr-watchers.js';
import { Recorder } from '../../src/trace/recorder.js';
import { ofType, outline, parsed, written } from '../trace/recording.js';
import { basicRom, machineWith } from './usr-roms.js';

const TAKE_ARGUMENT = '68 68 85 D5 68 85 D4';
const AWAIT_BLANK = 'A5 14 C5 14 F0 FC';
const CALL_CIO = '20 56 E4';

function watch(code, { basic = basicRom(), pal = false, prepare = (_machine) => {} } = {}) {
  const machine = machineWith(code, { basic, pal });
  const [events, lines] = [[], []];
  const trace = new Recorder([], (event) => events.push(event), pal ? 'pal' : 'ntsc');
  const recorder = new CallRecorder({ cpu: machine.cpu, machine }, (line) => lines.push(line));
  prepare(machine);
  new RomUsrCalls(machine, basic).observe({ usr: combineWatchers(tracingWatcher(trace, machine.cpu), recorder.usr) });
  machine.run(3 * machine.cyclesPerFrame);
  trace.close(machine.cpu);
  recorder.finish();
  return { machine, events, calls: [...readCalls([Buffer.from(lines.join(''))])] };
}

it.each([0xa100, 0xb7f0])('finds the call of a BASIC whose dispatch is at %d', (at) => {
  const { events, calls } = watch(`${TAKE_ARGUMENT} E6 D4 60`, { basic: basicRom(at) });
  expect(outline(events)).toBe('$0600/usr()');
  expect(ofType(events, 'call')[0]).toMatchObject({ line: 120, inputs: { arg1: 258 } });
  expect(ofType(events, 'return')[0].outputs).toEqual({ result: 259 });
  expect(ofType(events, 'step')).toHaveLength(7);
  expect(calls).toMatchObject([{ line: 120, address: 0x600, args: [258], result: 259 }]);
});

it('traces an interrupt as a call, and records what it wrote as an outside change', () => {
  const { events, calls } = watch(`${TAKE_ARGUMENT} ${AWAIT_BLANK} ${CALL_CIO} 60`);
  expect(outline(events)).toBe('$0600/usr($E600/interrupt()$E456/jsr())');
  expect(ofType(events, 'call')[1].inputs).toEqual({ kind: 'nmi' });
  expect([...calls[0].writes.keys()].sort()).toEqual([0x700, 0xd4, 0xd5]);
  expect(calls[0].changes).toEqual([[0x14, expect.any(Number), 1]]);
  const port = ({ args, peek, poke, system }) => {
    poke(0xd4, args[0] & 0xff);
    poke(0xd5, args[0] >> 8);
    for (const start = peek(0x14); peek(0x14) === start; );
    expect(system('CIOV').y).toBe(1);
    return args[0];
  };
  const faulty = (call) => port(call) + 1;
  expect(judgeCall(calls[0], port)).toEqual({ scratch: [] });
  expect(judgeCall(calls[0], faulty)).toHaveProperty('disagreement');
});

it('records a closing jump to the operating system as a visit', () => {
  const [{ services }] = watch(`${TAKE_ARGUMENT} 4C 56 E4`).calls;
  expect(services).toMatchObject([{ name: 'CIOV', changed: new Map([[0x700, 1]]) }]);
});

it("follows an entry that is served in the 6502's place", () => {
  const prepare = (machine) =>
    machine.hook(0xe459, () => {
      machine.poke(0x400, 9);
      Object.assign(machine.cpu, { pc: 0x60a, s: machine.cpu.s + 2 });
      return 'moved';
    });
  const { events, calls } = watch(`${TAKE_ARGUMENT} 20 59 E4 EA 60`, { prepare });
  expect(calls[0].services).toMatchObject([{ name: 'SIOV', changed: new Map([[0x400, 9]]) }]);
  expect(events.slice(-10, -5).map(({ type }) => type)).toEqual(['step', 'call', 'poke', 'return', 'step']);
});

it('gives up a call that goes back to BASIC by another way', () => {
  const { events, calls } = watch('A2 FF 9A 4C 20 A0');
  expect(outline(events)).toBe('$0600/usr(?)');
  expect(ofType(events, 'step')).toHaveLength(3);
  expect(calls).toEqual([]);
});

it('changes nothing that the program sees', () => {
  const code = `${TAKE_ARGUMENT} ${AWAIT_BLANK} ${CALL_CIO} 60`;
  const alone = machineWith(code);
  alone.run(3 * alone.cyclesPerFrame);
  const { machine } = watch(code);
  expect([machine.cycles, machine.memory]).toEqual([alone.cycles, alone.memory]);
});

it.each([false, true])('gives the line that VCOUNT reads, in any frame (PAL: %s)', (pal) => {
  // STA WSYNC; LDA VCOUNT; JMP *-6
  const machine = machineWith('8D 0A D4 AD 0B D4 4C 00 06', { pal });
  const events = [];
  const recorder = new Recorder([], (event) => events.push(event), pal ? 'pal' : 'ntsc');
  new MachineTrace(machine, recorder, { frames: [2, 2] });
  machine.run(4 * machine.cyclesPerFrame);
  for (const format of ['text', 'jsonl']) {
    const again = parsed(written(events, format));
    expect(ofType(again, 'step')).toEqual(ofType(events, 'step'));
    const lines = [...written(again, 'altirra').matchAll(/^\( *(\d+): *(\d+),.*?\) A=(..).*JMP/gm)].slice(1, -1);
    expect(lines.length).toBeGreaterThan(pal ? 300 : 250);
    for (const [, frame, line, a] of lines) {
      expect(Number(frame)).toBe(2);
      if (Number(line) < 247) expect(Math.abs(Number.parseInt(a, 16) - line / 2)).toBeLessThanOrEqual(1);
    }
  }
});

it('starts at an address, and names the unstable opcodes', () => {
  const machine = machineWith('EA 8B 00 9F 00 30 93 80 4C 08 06');
  const events = [];
  new MachineTrace(machine, new Recorder([], (event) => events.push(event), 'ntsc'), { from: 0x601, frames: [0, 0] });
  machine.run(2 * machine.cyclesPerFrame);
  const [, ...lines] = written(parsed(written(events, 'text')), 'text').split('\n');
  expect(lines.slice(0, 3).map((line) => /: (.*?) +A=/.exec(line)[1].replace(/ +/g, ' '))).toEqual([
    '8B 00 ANE #$00',
    '9F 00 30 SHA $3000,Y',
    '93 80 SHA ($80),Y',
  ]);
});

it.each(['jsonl', 'txt'])('reads version 2 of a trace as %s', (extension) => {
  const events = parsed(readFileSync(new URL(`../../fixtures/formats/v2.trace.${extension}`, import.meta.url)));
  expect(events[0].television).toBe('pal');
  expect(outline(events)).toBe('$0600/usr($E600/interrupt())');
  expect(Math.max(...ofType(events, 'step').map(({ cycles }) => cycles))).toBeGreaterThan(99);
});
