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
