import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Cpu, disassemble, InputError, instructionAt } from '../../src/library/cpu.js';
import { openVolume, writeAtr, writeCas } from '../../src/library/media.js';
import { diffTraces, filterTrace, formatTrace, readTrace, recordTrace } from '../../src/library/trace.js';

/** LDX #count, STX $CB, DEX, BNE back to the STX, RTS */
const countDown = (count) => Uint8Array.of(0xa2, count, 0x86, 0xcb, 0xca, 0xd0, 0xfb, 0x60);

function traceOf(count) {
  const cpu = new Cpu();
  cpu.memory.set(countDown(count), 0x600);
  cpu.pc = 0x600;
  return recordTrace(cpu, (observer) => cpu.run(1000, 0x607, observer));
}

it('disassembles with the labels given, and lists what no entry reaches as data', () => {
  const source = disassemble(countDown(3), { address: 0x600, entries: [0x602], labels: new Map([[0xcb, 'count']]) });
  expect(source).toMatch(/org \$0600.*\.byte \$A2, ?\$03.*stx count/is);
  expect(() => disassemble(countDown(3), { address: 0xfffe })).toThrow(InputError);
});

it('gives no instruction for an unknown opcode or past the end of memory', () => {
  const memory = Uint8Array.of(0x02, 0xa2, 0x01, 0xad);
  expect([0, 1, 3].map((at) => instructionAt(memory, at))).toEqual([
    undefined,
    { text: 'LDX #$01', length: 2 },
    undefined,
  ]);
});

it.each([writeAtr, writeCas])('opens the image that it writes (%#)', (write) => {
  const bytes = countDown(3);
  expect(openVolume(write([{ name: 'COUNT', bytes }]), 'image').files).toMatchObject([{ bytes }]);
});

it('reads a trace from text, from bytes or in pieces', () => {
  const bytes = readFileSync(new URL('../../fixtures/formats/v1.trace.jsonl', import.meta.url));
  for (const file of [bytes.toString(), bytes, [bytes.subarray(0, 9), bytes.subarray(9)]]) {
    expect(formatTrace(readTrace(file), 'jsonl')).toBe(bytes.toString());
  }
  expect(() => [...readTrace(bytes.subarray(0, -9))]).toThrow('cut short');
});

it('filters a trace into one that can be read again', () => {
  const text = formatTrace(filterTrace(traceOf(3), { writes: '$CB' }));
  const steps = [...readTrace(text)].filter(({ type }) => type === 'step');
  expect(steps.map(({ writes }) => writes[0][1])).toEqual([3, 2, 1]);
});

it('compares traces', () => {
  const results = [3, 2].map((count) => diffTraces(traceOf(3), traceOf(count), { context: 0 }).result);
  expect(results).toEqual(['same', 'diverged']);
});

it('names the formats when it is asked for another', () => {
  expect(() => formatTrace([], 'csv')).toThrow('use one of text, jsonl');
});
