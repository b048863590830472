/**
 * Runs Avery Lee's Acid800 on a 130XE and compares each test's result with results.txt. The disk and the ROM are not
 * part of the project. Exit 1 means a difference; `--write` makes this run the new list.
 */

import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { EOL } from '../../src/firmware/atascii.js';
import { CYCLES_PER_SECOND } from '../../src/machine/clock.js';
import { openMedium } from '../../src/media/open-medium.js';
import { bootRun } from '../../src/run/start-run.js';

const USAGE = 'usage: npm run acid800 -- ACID800.ATR XL-OS.ROM [--write]';
const RESULTS = new URL('results.txt', import.meta.url);
const MOST_SECONDS = 300;
const TOTALS = /Passed: \d+ +Failed: \d+ +Skipped: \d+/;
/** A failure or a skip is followed by its reason, on the next line. */
const RESULT = /([A-Z]+: [^\n]*?)\.\.\.(Pass|FAIL|Skipped)(?=[^\n]*\n([^\n]*))/g;

function outputOf(diskPath: string, romPath: string): string {
  const run = bootRun(openMedium(readFileSync(diskPath), diskPath), { os: readFileSync(romPath), model: '130xe' });
  let text = '';
  run.observe({
    output: (byte) => {
      text += byte === EOL ? '\n' : String.fromCharCode(byte);
    },
  });
  while (!TOTALS.test(text) && run.seconds < MOST_SECONDS && run.advance(CYCLES_PER_SECOND) !== 'failed');
  return text;
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { write: { type: 'boolean' } } });
if (positionals.length !== 2) {
  console.error(USAGE);
  process.exit(2);
}
const output = outputOf(positionals[0], positionals[1]);
const found = [...output.matchAll(RESULT)];
const lines = found.map(([, title, result]) => `${result.toLowerCase().padEnd(8)}${title}`);
for (const [, title, result, reason] of found) if (result !== 'Pass') console.log(`${title}: ${result}: ${reason}`);
console.log(TOTALS.exec(output)?.[0] ?? `It did not finish. Its last words: ${output.slice(-80)}`);

if (values.write) writeFileSync(RESULTS, `${lines.join('\n')}\n`);
const expected = readFileSync(RESULTS, 'utf8').trimEnd().split('\n');
const differences = [
  ...expected.filter((line) => !lines.includes(line)).map((line) => `expected  ${line}`),
  ...lines.filter((line) => !expected.includes(line)).map((line) => `got       ${line}`),
];
console.log(differences.join('\n') || 'The same as results.txt.');
process.exitCode = differences.length > 0 ? 1 : 0;
