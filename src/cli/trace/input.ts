/** Opening a trace file for `trace-show` and `trace-diff`. */

import { grouped } from '../../input/numbers.js';
import { MEBIBYTE } from '../../input/sizes.js';
import { printable, within } from '../../input/text.js';
import type { TraceEvent } from '../../trace/events.js';
import { TraceParser } from '../../trace/parser.js';
import { readChunks } from '../files/index.js';
import { readLabels } from '../files/raw-binary.js';
import type { Progress } from '../process/output.js';

/** Errors name the file. */
export function* readTraceFile(
  path: string,
  labelsPath: string | undefined,
  progress?: Progress,
): Generator<TraceEvent> {
  const parser = new TraceParser(readLabels(labelsPath));
  let bytes = 0;
  for (const chunk of readChunks(path)) {
    bytes += chunk.length;
    progress?.show(`${printable(path)}: ${grouped(bytes / MEBIBYTE)} MiB read`);
    yield* within(path, () => parser.push(chunk));
  }
  yield* within(path, () => parser.finish());
}
