/** Temporary files that hold an output until it is complete. */

import { closeSync, fchmodSync, fchownSync, openSync, readSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { delaySignalsBriefly, isHeedingSignals } from '../process/signals.js';
import { STDOUT, writeAll } from './descriptors.js';
import { isSameFile, resolveWritePath, statsOf } from './identity.js';

export interface DraftFile {
  readonly descriptor: number;
  /** Puts the draft in the output's place. */
  publish(): void;
  /** Releases the draft, whether or not it was published. */
  close(): void;
}

const COPY_BYTES = 1 << 20;
const PERMISSION_BITS = 0o777;
const USUAL_MODE = 0o666;

/** A file beside `target`, with its permissions and, where that is allowed, its owner. */
function openBeside(target: string): { name: string; descriptor: number } {
  const name = join(dirname(target), `.tanktics-${process.pid}-${Math.random().toString(36).slice(2)}.part`);
  const old = statsOf(target);
  const mode = old ? Number(old.mode) & PERMISSION_BITS : USUAL_MODE;
  const descriptor = openSync(name, 'wx+', mode);
  if (!old) return { name, descriptor };
  try {
    fchmodSync(descriptor, mode);
    fchownSync(descriptor, Number(old.uid), Number(old.gid));
  } catch {
    // Only root may give a file away, and some file systems have no permissions.
  }
  return { name, descriptor };
}

function namedDraft(target: string): DraftFile {
  const { name, descriptor } = openBeside(target);
  return {
    descriptor,
    publish: () => renameSync(name, target),
    close(): void {
      rmSync(name, { force: true });
      closeSync(descriptor);
    },
  };
}

function copy(from: number, to: number): void {
  const chunk = Buffer.allocUnsafe(COPY_BYTES);
  for (let position = 0; ; ) {
    const length = readSync(from, chunk, 0, COPY_BYTES, position);
    if (length === 0) return;
    writeAll(to, chunk.subarray(0, length));
    position += length;
  }
}

/** A draft with no name vanishes with the process, but has to be copied once it is complete. */
function namelessDraft(target: string): DraftFile {
  const { name, descriptor } = openBeside(target);
  rmSync(name);
  return {
    descriptor,
    publish(): void {
      delaySignalsBriefly();
      const named = namedDraft(target);
      try {
        copy(descriptor, named.descriptor);
        named.publish();
      } finally {
        named.close();
      }
    },
    close: () => closeSync(descriptor),
  };
}

/** A device, a pipe and the file that stdout already goes to are written directly. */
export function openDraft(path: string): DraftFile {
  const stats = statsOf(path);
  if (stats?.isFile() && isSameFile(path, STDOUT)) return { descriptor: STDOUT, publish(): void {}, close(): void {} };
  if (stats && !stats.isFile()) {
    const descriptor = openSync(path, 'w');
    return { descriptor, publish(): void {}, close: () => closeSync(descriptor) };
  }
  // An unhandled signal would end the process with no chance to delete a named draft.
  return (isHeedingSignals() ? namedDraft : namelessDraft)(resolveWritePath(path));
}
