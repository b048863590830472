/** Stdout, and what happens when its reader goes, as `head` does, or its disk fills. */

import { refusalOf } from '../files/attempt.js';
import { STDOUT, writeAll } from '../files/descriptors.js';
import { noteFailure } from '../files/failed-outputs.js';
import { statsOf } from '../files/identity.js';

/** As a shell reports a command that SIGPIPE has ended. */
const EXIT_CUT_SHORT = 141;
const READER_GONE: readonly (string | undefined)[] = ['EPIPE', 'EIO', 'ECONNRESET'];

const isFile = statsOf(STDOUT)?.isFile() === true;
let isLost = false;
let carriesOn = false;

/** For a command that also writes files. Any other command ends as soon as it cannot print. */
export function carryOnWithoutOutput(): void {
  carriesOn = true;
}

function lose(error: NodeJS.ErrnoException, whenUnread?: () => void): void {
  if (isLost) return;
  isLost = true;
  if (READER_GONE.includes(error.code)) whenUnread?.();
  else noteFailure(refusalOf('write', 'the output', error));
  if (!carriesOn) process.exit(EXIT_CUT_SHORT);
}

/** Returns only when it is written, whereas `process.stdout` would queue without limit what a pipe cannot yet take. */
export function writeOutNow(content: string | Uint8Array, whenUnread?: () => void): void {
  try {
    if (!isLost) writeAll(STDOUT, content);
  } catch (error) {
    lose(error as NodeJS.ErrnoException, whenUnread);
  }
}

export function printRaw(content: string | Uint8Array): void {
  // `process.stdout` does not notice when a file takes only part of a write.
  if (isFile) writeOutNow(content);
  else if (!isLost) process.stdout.write(content);
}

export function watchStandardStreams(): void {
  process.stdout.on('error', (error) => lose(error));
  // Errors on stderr are ignored: there is nowhere to report them, and they should not stop the work.
  process.stderr.on('error', () => {});
}
