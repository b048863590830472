/** Loads a user's JavaScript or TypeScript module, or says why it never finishes loading. */

import { Console } from 'node:console';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { InputError, messageOf, ProgramError } from '../../input/errors.js';
import { printable } from '../../input/text.js';
import { type Port, portOf } from '../../tanktics/parity/port.js';
import { readBytes } from '../files/index.js';
import { startWorker, workerError } from '../jobs/pool.js';
import { timedCall, wrapRoutines } from './port-clock.js';
import { ExitError, fencedLoad } from './port-fence.js';

const LOAD_SECONDS = 15;

function loadFailure(path: string, cause: string): ProgramError {
  return new ProgramError(printable(`${path} failed while loading: ${cause}`));
}

/** Nothing can interrupt a module that is loading on this thread, so it is tried on another first. */
async function tryLoading(path: string): Promise<void> {
  const worker = startWorker({ name: 'port-trial', setUp: path }, { stdout: true, stderr: true });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((loaded, failed) => {
      const fail = (cause: string): void => failed(loadFailure(path, cause));
      timer = setTimeout(() => fail(`it did not finish in ${LOAD_SECONDS} s`), LOAD_SECONDS * 1000);
      worker.on('message', loaded);
      worker.on('error', (error) => failed(workerError(error)));
      worker.on('exit', () => fail('a top-level await never settles'));
      worker.postMessage(null);
    });
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}

/** Named exports, and the members of a default export. */
export async function loadExports(path: string): Promise<Record<string, unknown>> {
  readBytes(path);
  if (isMainThread) await tryLoading(path);
  return importModule(path);
}

/** For a module that is known to finish loading. */
export async function importModule(path: string): Promise<Record<string, unknown>> {
  // What the module logs must not get into our JSON.
  globalThis.console = new Console(process.stderr);
  const url = pathToFileURL(resolve(path)).href;
  const tsx = /\.[cm]?tsx?$/i.test(path) ? await import('tsx/esm/api') : undefined;
  try {
    const module = await fencedLoad(() => (tsx ? tsx.tsImport(url, import.meta.url) : import(url)));
    return { ...module.default?.default, ...module.default, ...module };
  } catch (error) {
    if (error instanceof ExitError) throw loadFailure(path, error.message);
    throw new InputError(printable(`cannot load ${path}: ${messageOf(error).replace(/\s*\n\s*/g, ' ')}`));
  }
}

/** Without a time limit, for a caller that sets one round many calls. */
export async function loadBarePort(path: string): Promise<Port> {
  const port = portOf(await loadExports(path));
  if (Object.keys(port).length > 0) return port;
  throw new InputError(
    `${printable(path)} exports no routine: export a function named path, step, findPlayer or the like`,
  );
}

export async function loadPort(path: string): Promise<Port> {
  return wrapRoutines(await loadBarePort(path), (routine, memory) => timedCall(() => routine(memory)));
}
