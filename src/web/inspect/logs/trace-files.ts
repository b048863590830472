/** Trace files that the user has opened. Each is read once, however often it is shown. */

import { InputError } from '../../../input/errors.js';
import { fill } from './call-log.js';
import { TraceLog } from './trace-log.js';

const logs = new WeakMap<File, TraceLog>();

export function traceLogOf(file: File): TraceLog {
  const log = logs.get(file) ?? new TraceLog(file);
  logs.set(file, log);
  return log;
}

/** Throws an InputError that names the file if the inspector cannot open it. Only the start of a long one is read. */
export async function checkTrace(file: File): Promise<void> {
  const log = new TraceLog(file);
  try {
    await fill({ work: () => !log.isAccepted && log.work() }, new AbortController().signal, () => {});
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${log.title}: ${error.message}`) : error;
  }
  logs.set(file, log);
}
