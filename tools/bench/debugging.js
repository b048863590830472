// Measures the debugger on an XEX, and prints the figures as JSON. It needs --expose-gc.

import { readFileSync } from 'node:fs';
import { debugRun } from '../../dist/library/debug.js';
import { openMedium } from '../../dist/library/media.js';
import { bootRun } from '../../dist/library/run.js';

const [path, what] = process.argv.slice(2);
const run = bootRun(openMedium(readFileSync(path), 'program.xex'));

function timed(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

function megabytesHeld() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

if (what === 'plain') console.log(JSON.stringify({ seconds: timed(() => run.runToRest(300)) }));
else if (what === 'breakpoints') {
  const debug = debugRun(run, { seconds: 300 });
  debug('break $7000; break $7100; watch $7200');
  console.log(JSON.stringify({ seconds: timed(() => debug('continue')), reached: run.seconds }));
} else {
  const debug = debugRun(run, { seconds: 3600 });
  const before = megabytesHeld();
  debug('continue');
  const [megabytes, reached] = [megabytesHeld() - before, run.seconds];
  const steps = Array.from({ length: 20 }, () => timed(() => debug('reverse-step')));
  console.log(JSON.stringify({ megabytes, reached, seconds: Math.max(...steps) }));
}
