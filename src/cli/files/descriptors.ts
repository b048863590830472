/** Plain waiting and writing, for work that does not return to the event loop. */

import { writeSync } from 'node:fs';

export const STDIN: number = 0;
export const STDOUT: number = 1;

const FULL_PIPE_WAIT_MS = 1;
const NEVER_SIGNALLED = new Int32Array(new SharedArrayBuffer(4));

export function pause(milliseconds: number): void {
  Atomics.wait(NEVER_SIGNALLED, 0, 0, milliseconds);
}

/** One write may take only a part, as on a disk that is nearly full, or nothing, as on a full pipe. */
export function writeAll(descriptor: number, content: string | Uint8Array): void {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      pause(FULL_PIPE_WAIT_MS);
    }
  }
}
