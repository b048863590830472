/** The run loops against the SingleStepTests vectors: 100 cases for each documented opcode. */

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { Cpu } from '../../src/cpu/cpu.js';
import { runCycles } from '../../src/cpu/cycle-loop.generated.js';
import { OPCODES } from '../../src/cpu/opcodes.js';
import { LOOPS, registersOf } from '../cpu/support.js';

const VECTORS = new URL('../../../shared/conformance/6502/single-step.jsonl.gz', import.meta.url);
const cases = gunzipSync(readFileSync(VECTORS))
  .toString()
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function fill(memory, ram) {
  memory.fill(0);
  for (const [address, value] of ram) memory[address] = value;
}

describe('the single-step vectors', () => {
  it('are 15,100, for exactly the opcodes that the table calls documented', () => {
    expect(cases).toHaveLength(15_100);
    const covered = new Set(cases.map(({ name }) => Number.parseInt(name.slice(0, 2), 16)));
    expect(covered).toEqual(new Set(OPCODES.filter((opcode) => opcode?.documented).map(({ code }) => code)));
  });

  it.each(LOOPS)('give the registers, the whole of memory and the cycles of the %s loop', (_name, observer) => {
    const cpu = new Cpu();
    const expectedMemory = Buffer.alloc(cpu.memory.length);
    for (const { name, initial, final, cycles } of cases) {
      Object.assign(cpu, registersOf(initial), { cycles: 0 });
      fill(cpu.memory, initial.ram);
      fill(expectedMemory, final.ram);
      cpu.step(observer);
      const actual = { ...registersOf(cpu), cycles: cpu.cycles, memoryMatches: expectedMemory.equals(cpu.memory) };
      expect(actual, name).toEqual({ ...registersOf(final), cycles: cycles.length, memoryMatches: true });
    }
  });

  it('give every access of the cycle loop, cycle by cycle, and its registers', () => {
    const cpu = new Cpu();
    let accesses = [];
    const read = (address) => accesses[accesses.push([address, cpu.memory[address], 'read']) - 1][1];
    const write = (address, value) => {
      accesses.push([address, value, 'write']);
      cpu.memory[address] = value;
    };
    const bus = { fetch: read, read, write, writeBack: write, vector: () => 0xfffe };
    for (const { name, initial, final, cycles } of cases) {
      Object.assign(cpu, registersOf(initial));
      fill(cpu.memory, initial.ram);
      accesses = [];
      runCycles(cpu, bus, { lag: 0, isMasked: false }, false);
      expect({ ...registersOf(cpu), accesses }, name).toEqual({ ...registersOf(final), accesses: cycles });
    }
  });

  it('hold every access that an observer is told of, in the same order', () => {
    const cpu = new Cpu();
    for (const { name, initial, cycles } of cases) {
      Object.assign(cpu, registersOf(initial));
      fill(cpu.memory, initial.ram);
      const unmatched = [];
      cpu.step({
        instruction() {},
        read: (address, value) => unmatched.push(`${address},${value},read`),
        write: (address, value) => unmatched.push(`${address},${value},write`),
      });
      for (const cycle of cycles) if (cycle.join() === unmatched[0]) unmatched.shift();
      expect(unmatched, name).toEqual([]);
    }
  });
});
