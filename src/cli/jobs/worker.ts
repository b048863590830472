/** The inside of a worker thread: starts the job that it was hired for, and answers each task in turn. */

import { parentPort, workerData } from 'node:worker_threads';
import { InputError, ProgramError } from '../../input/errors.js';
import type { Job, Reply } from './pool.js';

const JOBS: Readonly<Record<string, () => Promise<{ job: object }>>> = {
  verify: () => import('./verify-job.js'),
  mutate: () => import('./mutate-job.js'),
  'port-trial': () => import('./port-trial-job.js'),
  games: () => import('./games-job.js'),
  tabletop: () => import('./tabletop-job.js'),
  simulate: () => import('./simulate-job.js'),
};

function answer(run: (task: unknown) => unknown, task: unknown): Reply<unknown> {
  try {
    return { result: run(task) };
  } catch (error) {
    if (error instanceof InputError || error instanceof ProgramError)
      return { errorName: error.name, message: error.message };
    throw error;
  }
}

async function serve(): Promise<void> {
  const job = (await JOBS[workerData.name]()).job as Job<unknown, unknown, unknown>;
  const run = await job.start(workerData.setUp);
  parentPort?.on('message', (task: unknown) => {
    const reply = answer(run, task);
    // A failure that the task left behind in a promise comes first.
    setImmediate(() => parentPort?.postMessage(reply));
  });
}

void serve();
