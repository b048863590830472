/** Runs independent tasks on worker threads, and gives the results in order, so `--jobs` never changes an answer. */

import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import type { Option } from 'commander';
import { InputError, ProgramError } from '../../input/errors.js';
import { numberOption } from '../options.js';

/** A module exports one as `job`. Set-up, tasks and results cross between threads, so they are plain data. */
export interface Job<SetUp, Task, Result> {
  /** Its key in the worker's table. */
  readonly name: string;
  start(setUp: SetUp): Promise<(task: Task) => Result>;
}

export type Reply<Result> = { readonly result: Result } | { readonly errorName: string; readonly message: string };

const MOST_JOBS = 64;
const MOST_USUAL_JOBS = 8;
/** So that a worker never waits for its next task. */
const QUEUED_PER_WORKER = 2;
/** How far the quick tasks may run ahead of a slow one. */
const LOOK_AHEAD = 256;
/** With more room, V8 lets garbage pile up, and a long run takes half as much memory again. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 1024 };

export function jobsOption(): Option {
  const usual = Math.min(availableParallelism(), MOST_USUAL_JOBS);
  return numberOption('--jobs <n>', 'threads to use; the results are the same', 1, MOST_JOBS).default(
    usual,
    'one for each core',
  );
}

/** Tasks are drawn only as they are needed, so `tasks` may depend on the results so far. */
export async function runTasks<SetUp, Task, Result>(
  job: Job<SetUp, Task, Result>,
  setUp: SetUp,
  tasks: Iterable<Task>,
  jobs: number,
  take: (result: Result, task: Task) => void,
): Promise<void> {
  if (jobs === 1) {
    const run = await job.start(setUp);
    for (const task of tasks) take(run(task), task);
    // A failure that a task left behind in a promise comes before any report.
    return setImmediate();
  }
  const pool = new Pool<Task, Result>({ name: job.name, setUp }, jobs);
  try {
    await pool.run(tasks[Symbol.iterator](), take);
  } finally {
    await pool.close();
  }
}

export function startWorker(workerData: object, options?: WorkerOptions): Worker {
  return new Worker(new URL('./worker.cjs', import.meta.url), { workerData, resourceLimits: HEAP_LIMITS, ...options });
}

/** An error loses its class on the way from a worker, but keeps its name. */
export function workerError(error: NodeJS.ErrnoException): Error {
  if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') {
    const limit = `its ${HEAP_LIMITS.maxOldGenerationSizeMb} MB`;
    return new ProgramError(`a thread needed more than ${limit}; --jobs 1 has no such limit`);
  }
  if (error.name === 'InputError') return new InputError(error.message);
  return error.name === 'ProgramError' ? new ProgramError(error.message) : error;
}

interface Slot<Task, Result> {
  readonly task: Task;
  reply?: Reply<Result>;
}

class Pool<Task, Result> {
  readonly #workerData: object;
  readonly #size: number;
  readonly #queues = new Map<Worker, Slot<Task, Result>[]>();
  #wake: (error?: Error) => void = () => {};

  constructor(workerData: object, size: number) {
    this.#workerData = workerData;
    this.#size = size;
  }

  async run(tasks: Iterator<Task>, take: (result: Result, task: Task) => void): Promise<void> {
    const pending: Slot<Task, Result>[] = [];
    for (let next = tasks.next(); ; ) {
      while (!next.done && pending.length < LOOK_AHEAD && this.#hasRoom()) {
        pending.push(this.#send(next.value));
        next = tasks.next();
      }
      if (pending.length === 0) return;
      await new Promise<void>((resolve, reject) => {
        this.#wake = (error) => (error ? reject(error) : resolve());
      });
      for (let slot = pending[0]; slot?.reply; slot = pending[0]) {
        pending.shift();
        take(unwrap(slot.reply), slot.task);
      }
    }
  }

  async close(): Promise<void> {
    this.#wake = () => {};
    await Promise.all([...this.#queues.keys()].map((worker) => worker.terminate()));
  }

  #hasRoom(): boolean {
    return (
      this.#queues.size < this.#size || [...this.#queues.values()].some((queue) => queue.length < QUEUED_PER_WORKER)
    );
  }

  #send(task: Task): Slot<Task, Result> {
    if (this.#queues.size < this.#size) this.#hire();
    const [[worker, queue]] = [...this.#queues].sort(([, first], [, second]) => first.length - second.length);
    const slot = { task };
    queue.push(slot);
    worker.postMessage(task);
    return slot;
  }

  #hire(): void {
    const worker = startWorker(this.#workerData);
    const queue: Slot<Task, Result>[] = [];
    this.#queues.set(worker, queue);
    worker.on('message', (reply: Reply<Result>) => {
      Object.assign(queue.shift() ?? {}, { reply });
      this.#wake();
    });
    worker.on('error', (error) => this.#wake(workerError(error)));
    worker.on('exit', () => this.#wake(new ProgramError('a worker thread ended before its work was done')));
  }
}

function unwrap<Result>(reply: Reply<Result>): Result {
  if ('result' in reply) return reply.result;
  throw reply.errorName === 'InputError' ? new InputError(reply.message) : new ProgramError(reply.message);
}
