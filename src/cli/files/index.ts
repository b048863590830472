/** The commands' way to files. Whatever is read here is an input, which no output may then replace. */

import { closeSync, mkdirSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../input/errors.js';
import { LARGEST_INPUT, overLimit } from '../../input/sizes.js';
import { decodeText, printable, within } from '../../input/text.js';
import { attempt } from './attempt.js';
import { spareOthers } from './failed-outputs.js';
import { noteInput } from './ledger.js';
import { OutputFile, reserveOutputs, writeWhole } from './output-file.js';

export { isSameFile } from './identity.js';
export { attempt, OutputFile, reserveOutputs, writeWhole };

const CHUNK_BYTES = 65536;

/** Reads in chunks, so that the size limit also holds for a pipe or an endless device. */
function* chunksOf(path: string): Generator<Uint8Array> {
  const descriptor = attempt('read', path, () => openSync(path, 'r'));
  try {
    for (;;) {
      const chunk = new Uint8Array(CHUNK_BYTES);
      const length = attempt('read', path, () => readSync(descriptor, chunk));
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}

export function readChunks(path: string): Generator<Uint8Array> {
  noteInput(path);
  return chunksOf(path);
}

export function readBytes(path: string, limit?: number): Uint8Array {
  noteInput(path);
  return peekBytes(path, limit);
}

/** Reads a file without making it an input, as when judging whether it may be replaced. */
export function peekBytes(path: string, limit: number = LARGEST_INPUT): Uint8Array {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (const chunk of chunksOf(path)) {
    length += chunk.length;
    if (length > limit) throw new InputError(`${printable(path)} is ${overLimit(limit)}`);
    chunks.push(chunk);
  }
  return new Uint8Array(Buffer.concat(chunks));
}

/** Errors name the file. */
export function readText<Result>(path: string, parse: (text: string) => Result, limit?: number): Result {
  const text = decodeText(readBytes(path, limit));
  return within(path, () => parse(text));
}

export function makeFolder(path: string): void {
  attempt('make the folder', path, () => mkdirSync(path, { recursive: true }));
}

/** Refuses before it writes anything, if it can. Says whether every file was written. */
export function writeFolder(folder: string, files: readonly { name: string; bytes: Uint8Array }[]): boolean {
  makeFolder(folder);
  reserveOutputs(Object.fromEntries(files.map(({ name }) => [name, join(folder, name)])));
  return files.map(({ name, bytes }) => spareOthers(() => writeWhole(join(folder, name), bytes))).every(Boolean);
}

/** A path as it must be typed in a command that we suggest. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${printable(word).replaceAll("'", "'\\''")}'`;
}
