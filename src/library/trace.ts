/** `tanktics/trace`: a trace as a sequence of events, to record, read, filter, compare and write. */

import type { Cpu, Observer } from '../cpu/cpu.js';
import { InputError } from '../input/errors.js';
import { quoted } from '../input/text.js';
import type { TraceEvent } from '../trace/events.js';
import { type Selection, TraceFilter } from '../trace/filter.js';
import { FORMATTERS, TRACE_FORMATS, type TraceFormat } from '../trace/formats/index.js';
import { parseTrace } from '../trace/parser.js';
import { Recorder } from '../trace/recorder.js';
import type { TraceSymbol } from '../trace/symbol-table.js';

export { type DiffOptions, diffTraces, type TraceDiff } from '../trace/diff.js';
export type { Call, End, Header, Poke, Return, Step } from '../trace/events.js';
export type { Selection, TraceEvent, TraceFormat, TraceSymbol };
export { InputError };

/** The trace of whatever `run` makes the CPU do under the observer that it is given. */
export function recordTrace(
  cpu: Cpu,
  run: (observer: Observer) => void,
  symbols: readonly TraceSymbol[] = [],
): TraceEvent[] {
  const events: TraceEvent[] = [];
  const recorder = new Recorder(symbols, (event) => events.push(event));
  run(recorder.observer);
  recorder.close(cpu);
  return events;
}

/**
 * A file, whole or in pieces, in any format but Perfetto's. A cut one is refused only when its end is reached.
 * `symbols` name the addresses of another emulator's trace.
 */
export function readTrace(
  file: string | Uint8Array | Iterable<Uint8Array>,
  symbols?: readonly TraceSymbol[],
): Generator<TraceEvent> {
  const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : file;
  return parseTrace(bytes instanceof Uint8Array ? [bytes] : bytes, symbols);
}

/** What was selected, with the calls that lead to it: a whole trace again. */
export function* filterTrace(events: Iterable<TraceEvent>, selection: Selection): Generator<TraceEvent> {
  const kept: TraceEvent[] = [];
  const filter = new TraceFilter(selection, (event) => kept.push(event));
  for (const event of events) {
    filter.take(event);
    yield* kept.splice(0);
  }
}

/** The text of the file. */
export function formatTrace(events: Iterable<TraceEvent>, format: TraceFormat = 'text'): string {
  if (!TRACE_FORMATS.includes(format)) {
    throw new InputError(`there is no trace format ${quoted(format)}: use one of ${TRACE_FORMATS.join(', ')}`);
  }
  const formatEvent = FORMATTERS[format]();
  return Array.from(events, (event) => formatEvent(event)).join('');
}
