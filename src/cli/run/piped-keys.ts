/**
 * Standard input as keys. It is read only when the program looks for a key and has none, so a program that takes no
 * input never waits for a pipe, and one that does runs the same however slowly the pipe is fed.
 */

import { readSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../input/errors.js';
import { MEBIBYTE } from '../../input/sizes.js';
import { within } from '../../input/text.js';
import type { Runner } from '../../run/runner.js';
import { pause, STDIN } from '../files/descriptors.js';
import { attempt } from '../files/index.js';
import type { Script } from './scripted.js';

const CHUNK_BYTES = 65536;
const MOST_BYTES = MEBIBYTE;
const EMPTY_PIPE_WAIT_MS = 5;

/** Gives nothing while the pipe is empty but still open. */
function readSome(chunk: Uint8Array): number | undefined {
  try {
    return readSync(STDIN, chunk);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EAGAIN') return undefined;
    if (code === 'EOF') return 0;
    throw error;
  }
}

/** `beforeWaiting` shows the question that is about to be answered. Gives the script's `awaitKeys`. */
export function pipeKeysTo(run: Runner, beforeWaiting?: () => void): Script['awaitKeys'] {
  const keyboard = run.keys;
  const decoder = new TextDecoder();
  const chunk = new Uint8Array(CHUNK_BYTES);
  let total = 0;
  let wasReturn = false;
  let isStarved = false;

  /** Says whether there is now a key, or never will be. */
  const fill = (): boolean => {
    while (keyboard.supply && keyboard.pending === 0) {
      const length = attempt('read', 'standard input', () => readSome(chunk));
      if (length === undefined) return false;
      if (length === 0) keyboard.supply = undefined;
      total += length;
      if (total > MOST_BYTES)
        throw new InputError(`standard input is over the limit of ${MOST_BYTES} keys: give fewer`);
      const text = decoder.decode(chunk.subarray(0, length), { stream: length > 0 });
      within('standard input', () => run.type(wasReturn ? text.replace(/^\n/, '') : text));
      wasReturn = text.endsWith('\r');
    }
    return true;
  };
  const awaitKeys = async (signal?: AbortSignal): Promise<void> => {
    while (!signal?.aborted && !fill()) await sleep(EMPTY_PIPE_WAIT_MS);
    isStarved = false;
  };

  keyboard.supply = (canWait) => {
    beforeWaiting?.();
    // A program that can wait does so between slices, where a signal is heard. One that polls must be held here.
    if (canWait) isStarved = !fill();
    else while (!fill()) pause(EMPTY_PIPE_WAIT_MS);
  };
  return (signal) => (isStarved ? awaitKeys(signal) : undefined);
}
