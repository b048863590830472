/** Our commands against their own floors: bare calls, separate processes, an empty Node, and a tenth of the work. */

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildGameProgram } from './game-programs.js';
import {
  agree,
  type Bench,
  BIN,
  type Contestant,
  fromRoot,
  node,
  type Row,
  type Run,
  race,
  tanktics,
  times,
} from './measure.js';

export async function* exhaustiveRows({ rounds }: Bench): AsyncGenerator<Row> {
  // The calls are timed from inside their process, and `verify` from outside its own.
  const bare: Contestant = async () => {
    const run = await node(fromRoot('tools/bench/bare-calls.js'))();
    return { ...run, seconds: JSON.parse(run.stdout).seconds };
  };
  const [checked, unchecked] = await race(rounds, [
    tanktics('verify', 'path', '--exhaustive', '--jobs=1', '--json'),
    bare,
  ]);
  agree('the walk of path', JSON.parse(checked.stdout).routines[0].status, 'proved');
  yield {
    work: 'verify --exhaustive path, one thread / bare calls',
    figures: times(checked, unchecked),
    ratio: checked.seconds / unchecked.seconds,
    target: { most: 20 },
  };
}

const PARALLEL_WORK = ['verify --exhaustive', 'verify --mutate', 'verify --games 100', 'simulate'];

/** Two processes at once do twice the work, so the most that threads could hope for is half their time. */
export async function* jobsRows({ rounds }: Bench): AsyncGenerator<Row> {
  for (const words of PARALLEL_WORK) {
    const [single, threaded] = [1, 2].map((jobs) => tanktics(...words.split(' '), `--jobs=${jobs}`, '--json'));
    const sideBySide: Contestant = async () =>
      (await Promise.all([single(), single()])).sort((first, second) => second.seconds - first.seconds)[0];
    const [one, two, pair] = await race(words.endsWith('mutate') ? 1 : Math.min(rounds, 3), [
      single,
      threaded,
      sideBySide,
    ]);
    agree(words, one.stdout, two.stdout);
    const [threads, processes] = [one.seconds / two.seconds, (2 * one.seconds) / pair.seconds];
    const figures = `${threads.toFixed(2)}× / ${processes.toFixed(2)}× on ${times(one)}`;
    yield {
      work: `${words}: gain of 2 threads / of 2 processes`,
      figures,
      ratio: threads / processes,
      target: { least: 0.8 },
    };
  }
}

export async function* startUpRows({ rounds }: Bench): AsyncGenerator<Row> {
  const commands = ['--version', 'call path from=A1 to=C5'];
  const [empty, ...runs] = await race(4 * rounds + 1, [
    node('-e', '0'),
    ...commands.map((words) => tanktics(...words.split(' '))),
  ]);
  for (const [index, run] of runs.entries()) {
    yield {
      work: `${commands[index].split(' ')[0]} / node -e 0`,
      figures: times(run, empty),
      ratio: run.seconds / empty.seconds,
      target: { most: 3 },
    };
  }
}

function megabytes({ stderr }: Run): number {
  return Number(/^peak (\d+)$/m.exec(stderr)?.[1]) / 1024;
}

export async function* scalingRows({ folder }: Bench): AsyncGenerator<Row> {
  const traced = `exec ${join(folder, 'loop.bin')} --load 0 --trace ${join(folder, 'trace.jsonl')} --max-cycles`;
  // INC $80, JMP $0000.
  writeFileSync(join(folder, 'loop.bin'), Uint8Array.of(0xe6, 0x80, 0x4c, 0, 0));
  const sizes: [string, string, number][] = [
    ['run --frames', `run ${buildGameProgram('collisions', folder)} --frames`, 10_000],
    [
      'run --record, frames of calls',
      `run ${fromRoot('tools/bench/workloads/calling.bas')} --record ${join(folder, 'calls.jsonl')} --frames`,
      2000,
    ],
    ['verify --cases', 'verify --cases', 1000],
    ['verify --games', 'verify --games', 20],
    ['simulate --games', 'simulate --scenario 2 --tanks 3,3,4 --games', 300],
    ['traced cycles', traced, 2_000_000],
  ];
  for (const [name, words, size] of sizes) {
    const sized = (count: number): Contestant =>
      node('--import', fromRoot('tools/bench/peak-memory.js'), BIN, ...words.split(' '), String(count));
    const [large, small] = await race(1, [sized(10 * size), sized(size)]);
    const work = `${name} ${10 * size} / ${size}`;
    yield {
      work: `${work}: time`,
      figures: times(large, small),
      ratio: large.seconds / small.seconds,
      target: { most: 12 },
    };
    const figures = [large, small].map((run) => `${Math.round(megabytes(run))} MB`).join(' / ');
    yield { work: `${work}: memory`, figures, ratio: megabytes(large) / megabytes(small), target: { most: 1.5 } };
  }
}
