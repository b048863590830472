/** The short cuts that make the machine quick, against the same machine with every cycle watched. */

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Machine } from '../../src/machine/machine.js';
import { openMedium } from '../../src/media/open-medium.js';
import { watchMachine } from '../../src/run/machine-observers.js';
import { bootRun } from '../../src/run/start-run.js';
import { buildGameProgram, GAME_PROGRAMS } from '../../tools/bench/game-programs.js';
import { scratchFolder } from '../support/cli.js';
import { R } from './chip-rig.js';

it.each(GAME_PROGRAMS)('runs %s the same with and without them', (name) => {
  const medium = openMedium(readFileSync(buildGameProgram(name, scratchFolder())), 'game.xex');
  const [quick, watched] = [false, true].map((isWatched) => {
    const run = bootRun(medium);
    const { machine } = run;
    run.advance(70 * machine.cyclesPerFrame);
    if (isWatched) watchMachine(machine, { instruction() {}, read() {}, write() {} });
    run.advance(20 * machine.cyclesPerFrame + 12_345);
    run.setDrawing(true);
    run.advance(2 * machine.cyclesPerFrame);
    machine.chips.antic.catchUp(run.cycles - machine.chips.antic.lineStart);
    const { cpu, ram, chips } = machine.save();
    const { list, playfield } = chips.antic;
    return {
      cpu,
      cycles: run.cycles,
      list,
      buffer: playfield.buffer,
      gtia: chips.gtia,
      bytes: Buffer.concat([ram, run.frame]).toString('base64'),
    };
  });
  expect(quick).toEqual(watched);
});

it("does not show a write to a line's address that comes after ANTIC has fetched it", () => {
  const machine = new Machine({ os: new Uint8Array(0x2800) });
  // One line of mode 15 from $3000, and a store of $40 to that address's high byte.
  machine.memory.set([0x4f, 0x00, 0x30, 0x41, 0x00, 0x20], 0x2000);
  machine.memory.fill(0xea, 0x600, 0x1000).set([0x8d, 0x02, 0x20], 0x1000);
  machine.poke(R.DLISTH, 0x20);
  machine.poke(R.DMACTL, 0x22);
  machine.cpu.pc = 0x600;
  machine.run(8 * 114 + 10);
  Object.assign(machine.cpu, { pc: 0x1000, a: 0x40 });
  machine.memory.fill(0xea, 0x1003, 0x1100);
  machine.run(9 * 114 + 20);
  expect([machine.memory[0x2002], machine.chips.antic.playfield.scan]).toEqual([0x40, 0x3028]);
});

it.each([
  ['the 6502', (machine) => Object.assign(machine.cpu, { pc: 0x1000, a: 0x00 })],
  ['a hook', (machine) => machine.memory.fill(0x00, 0x204a, 0x204b)],
])('heeds a change by %s to the middle of a run of like lines that it has in view', (_, change) => {
  const machine = new Machine({ os: new Uint8Array(0x2800) });
  // Lines of mode 15 from $3000, and a store that blanks scan line 80.
  machine.memory.fill(0x0f, 0x2000, 0x2100).set([0x4f, 0x00, 0x30], 0x2000);
  machine.memory.fill(0xea, 0x600, 0x2000).set([0x8d, 0x4a, 0x20], 0x1000);
  machine.memory.set([0x41, 0x00, 0x20], 0x2070);
  machine.memory.set([0x4c, 0x00, 0x06], 0x700);
  machine.poke(R.DLISTH, 0x20);
  machine.poke(R.DMACTL, 0x22);
  machine.cpu.pc = 0x600;
  // In the third frame all that ANTIC foresaw in the second still holds.
  const line = (number) => (2 * 262 + number) * 114;
  machine.run(line(55) + 20);
  expect(machine.chips.antic.ahead.end).toBeGreaterThan(95);
  change(machine);
  machine.run(line(96) + 1);
  expect(machine.chips.antic.playfield.scan).toBe(0x3000 + 40 * 87);
});

it.each([
  ['a key', [0xad, 0x0f, 0xd2, 0x29, 0x04, 0xd0, 0xf9], { key: 0x3f }],
  ['START', [0xad, 0x1f, 0xd0, 0xc9, 0x0e, 0xd0, 0xf9], { consoleKeys: 1 }],
  ['line 120', [0xad, 0x0b, 0xd4, 0xc9, 0x3c, 0xd0, 0xf9], {}],
  ['line 160', [0xad, 0x0b, 0xd4, 0xc9, 0x50, 0xd0, 0xf9], {}],
  ['line 200', [0xad, 0x0b, 0xd4, 0xc9, 0x64, 0xd0, 0xf9], {}],
  ['a random number', [0xad, 0x0a, 0xd2, 0x29, 0xfe, 0xd0, 0xf9], {}],
])('leaves a loop that waits for %s on the same cycle with and without them', (_, loop, inputs) => {
  const [quick, watched] = [undefined, { instruction() {}, read() {}, write() {} }].map((observer) => {
    const machine = Object.assign(new Machine({ os: new Uint8Array(0x2800) }), { observer });
    machine.memory.set([...loop, 0x02], 0x600);
    machine.poke(0xd20f, 3);
    machine.cpu.pc = 0x600;
    machine.run(9000);
    machine.inputs = { ...machine.inputs, ...inputs };
    return { stop: machine.run(90_000), cycles: machine.cycles, cpu: machine.save().cpu };
  });
  expect(quick).toEqual({ ...watched, stop: 'jammed' });
});
