/** Opens a recording as a program of routines, with the names that the user gives. */

import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { grouped } from '../../input/numbers.js';
import { MEBIBYTE } from '../../input/sizes.js';
import { within } from '../../input/text.js';
import type { RecordedCall } from '../../parity/recording/call.js';
import { readCalls } from '../../parity/recording/reader.js';
import { type InferOptions, inferProgram } from '../../parity/routine/infer.js';
import { parseNames } from '../../parity/routine/naming/names-file.js';
import type { RecordedProgram } from '../../parity/routine/recorded-routine.js';
import { readChunks, readText } from '../files/index.js';
import { labelsOption, readLabels } from '../files/raw-binary.js';
import { namesOption } from '../options.js';
import { Progress } from '../process/output.js';

export interface NamingFlags {
  readonly labels?: string;
  readonly names?: string;
}

export function withNamingOptions(command: Command): Command {
  return command.addOption(labelsOption()).addOption(namesOption());
}

export function readNaming({ labels, names }: NamingFlags): InferOptions {
  return { labels: readLabels(labels), names: names === undefined ? undefined : readText(names, parseNames, MEBIBYTE) };
}

/** Shows how many have been read. */
export function* streamCalls(path: string): Generator<RecordedCall> {
  const progress = new Progress();
  try {
    for (const call of readCalls(readChunks(path))) {
      progress.show(`${grouped(call.number)} calls`);
      yield call;
    }
  } finally {
    progress.clear();
  }
}

/** For several passes. A file is read afresh for each, which keeps memory flat, but a pipe can be read only once. */
export function openCalls(path: string): Iterable<RecordedCall> {
  const isFile = existsSync(path) && statSync(path).isFile();
  return isFile ? { [Symbol.iterator]: () => streamCalls(path) } : within(path, () => [...streamCalls(path)]);
}

export function loadRecordedProgram(path: string, flags: NamingFlags = {}): RecordedProgram {
  const naming = readNaming(flags);
  return within(path, () => inferProgram(streamCalls(path), naming));
}
