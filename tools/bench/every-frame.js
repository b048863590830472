// Runs an XEX for so many frames as the page does, with each one drawn and its sound made, and prints some of its memory.

import { readFileSync } from 'node:fs';
import { openMedium } from '../../dist/library/media.js';
import { bootRun } from '../../dist/library/run.js';

const [path, ...numbers] = process.argv.slice(2);
const [frames, from, to] = numbers.map(Number);
const run = bootRun(openMedium(readFileSync(path), 'program.xex'));
const { machine } = run;
const { pokey } = machine.chips;
run.setDrawing(true);
pokey.listen(44_100, machine.television.cyclesPerSecond, machine.cycles);
for (let frame = 1; frame <= frames; frame++) {
  run.advance(frame * machine.cyclesPerFrame - run.cycles);
  pokey.takeSamples(run.cycles);
}
console.log(run.memory.subarray(from, to).join());
