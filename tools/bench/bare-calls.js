// Calls `path` for every pair of hexes on the fast core, checking nothing, and prints the seconds that the calls took.

import { linkAddress } from '../../dist/tanktics/routines/contracts/contract.js';
import { RECONSTRUCTION } from '../../dist/tanktics/routines/reconstruction.generated.js';
import { createRig } from '../../dist/tanktics/routines/rom-set.js';

const { atari } = createRig(RECONSTRUCTION);
const { fromColumn, fromRow, toColumn, toRow } = RECONSTRUCTION.layout.variables;
const { memory } = atari;
const entry = linkAddress('path') + 1;
const start = performance.now();
for (let from = 0; from < 768; from++) {
  for (let to = 0; to < 768; to++) {
    memory[fromColumn] = from % 32;
    memory[fromRow] = from >> 5;
    memory[toColumn] = to % 32;
    memory[toRow] = to >> 5;
    atari.call(entry, 1000);
  }
}
console.log(JSON.stringify({ seconds: (performance.now() - start) / 1000, cycles: atari.cpu.cycles }));
