/** `npm run bench [-- GROUP… --rounds N]`: measures us and each peer in turn, and prints a Markdown table. */

import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { basicRows } from './basic.js';
import { exhaustiveRows, jobsRows, scalingRows, startUpRows } from './commands.js';
import { coreRows } from './core.js';
import { debuggerRows } from './debugger.js';
import { machineRows } from './machine.js';
import type { Bench, Row } from './measure.js';
import { pageRows } from './page.js';
import { searchRows } from './search.js';

const GROUPS: Readonly<Record<string, (bench: Bench) => AsyncGenerator<Row>>> = {
  machine: machineRows,
  debugger: debuggerRows,
  page: pageRows,
  core: coreRows,
  basic: basicRows,
  exhaustive: exhaustiveRows,
  search: searchRows,
  jobs: jobsRows,
  'start-up': startUpRows,
  scaling: scalingRows,
};

function line({ work, figures, ratio, target }: Row): string {
  const wanted = 'least' in target ? `≥ ${target.least}` : `≤ ${target.most}`;
  if (ratio === undefined) return `| ${work} | ${figures} | the peer is missing | ${wanted} |`;
  const holds = 'least' in target ? ratio >= target.least : ratio <= target.most;
  return `| ${work} | ${figures} | ${ratio.toFixed(2)} | ${wanted}${holds ? '' : ', **missed**'} |`;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '3' } },
});
const rounds = Number(values.rounds);
if (positionals.some((name) => !(name in GROUPS)) || !Number.isInteger(rounds) || rounds < 1) {
  console.error(`usage: npm run bench -- [${Object.keys(GROUPS).join('] [')}] [--rounds N]`);
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'tanktics-bench-'));
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}\n`);
console.log('| Work | Measured | Ratio | Target |\n|---|---|---|---|');
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(GROUPS)) {
    for await (const row of GROUPS[name]({ folder, rounds })) console.log(line(row));
  }
} finally {
  rmSync(folder, { recursive: true });
}
