/**
 * Keeps a port's accidents from deciding how the command ends: it cannot exit, set the exit status, write to stdout or
 * keep the process alive. It is no sandbox, since the port runs with the user's own rights.
 */

import { AsyncLocalStorage, createHook } from 'node:async_hooks';
import { syncBuiltinESMExports } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { messageOf, ProgramError } from '../../input/errors.js';
import { printable } from '../../input/text.js';
import { note } from '../process/output.js';

export class ExitError extends Error {}

/** Set in the port's code, and in whatever that code schedules. */
const inPort = new AsyncLocalStorage<true>();
const leftovers: { type: string; resource: { unref?(): void } }[] = [];
let exitAttempt: ExitError | undefined;
let isLoading = false;
let isFenced = false;
let wasPortsCallback = false;

function dropLeftovers(): void {
  for (const { type, resource } of leftovers.splice(0)) {
    if (type === 'Timeout') clearTimeout(resource as NodeJS.Timeout);
    else if (type === 'Immediate') clearImmediate(resource as NodeJS.Immediate);
    else resource.unref?.();
  }
}

function noteLeftover(_id: number, type: string, _trigger: number, resource: object): void {
  if (!inPort.getStore() || !('unref' in resource)) return;
  if (leftovers.push({ type, resource: resource as { unref(): void } }) === 1 && !isLoading)
    queueMicrotask(dropLeftovers);
}

/** By the time that a microtask's error is heard of, its context has gone. */
function noteCallback(): void {
  wasPortsCallback = inPort.getStore() ?? false;
}

function hearUncaught(error: unknown): void {
  const isPorts = inPort.getStore() ?? wasPortsCallback;
  inPort.disable();
  if (!isPorts) {
    process.off('uncaughtException', hearUncaught);
    process.nextTick(() => {
      throw error;
    });
    return;
  }
  const failure = new ProgramError(`the port failed outside a call: ${printable(messageOf(error))}`);
  // From a worker it goes to the pool.
  if (!isMainThread) throw failure;
  note(`tanktics: ${failure.message}`);
  process.exit(1);
}

function putUpFence(): void {
  isFenced = true;
  const exit = process.exit.bind(process);
  process.exit = (...status) => {
    if (!inPort.getStore()) return exit(...status);
    exitAttempt = new ExitError(`it called process.exit(${status[0] ?? ''})`);
    throw exitAttempt;
  };
  syncBuiltinESMExports();
  const { stdout, stderr } = process;
  const [toStdout, toStderr] = [stdout.write.bind(stdout), stderr.write.bind(stderr)];
  stdout.write = (...parts: unknown[]) => Reflect.apply(inPort.getStore() ? toStderr : toStdout, undefined, parts);
  createHook({ init: noteLeftover, before: noteCallback }).enable();
  process.on('uncaughtException', hearUncaught);
}

/** Throws if the port has tried to exit, even if it caught the refusal. */
export function checkNoExit(): void {
  const attempt = exitAttempt;
  exitAttempt = undefined;
  if (attempt) throw attempt;
}

export function fenced<Result>(work: () => Result): Result {
  if (!isFenced) putUpFence();
  const { exitCode } = process;
  try {
    return inPort.run(true, work);
  } finally {
    process.exitCode = exitCode;
  }
}

/** While a module loads it may wait on its timers. */
export async function fencedLoad<Module>(load: () => Promise<Module>): Promise<Module> {
  const { exitCode } = process;
  isLoading = true;
  try {
    const module = await fenced(load);
    checkNoExit();
    return module;
  } finally {
    isLoading = false;
    process.exitCode = exitCode;
    dropLeftovers();
  }
}
