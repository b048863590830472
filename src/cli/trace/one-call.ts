/** Where the trace of a single call goes: to a file, to the output, or into the JSON document. */

import type { Sink, TraceEvent } from '../../trace/events.js';
import { FORMATTERS, formatOfPath, type TraceFormat } from '../../trace/formats/index.js';
import { carryOnWithoutOutput } from '../process/standard-output.js';
import { isStandardOutput, TraceOutput } from './output.js';

export interface OneCallFlags {
  readonly format?: TraceFormat;
  readonly out?: string;
  readonly json?: boolean;
}

/** A call's cycle limit keeps these few enough to hold. */
function heldTrace(events: readonly TraceEvent[], format: TraceFormat | undefined): object {
  if (format !== undefined) return { trace: events.map(FORMATTERS[format]()).join('') };
  const [header, ...rest] = events;
  return header?.type === 'header' ? { symbols: header.symbols.symbols, events: rest } : {};
}

/** `held` gives the keys that the trace adds to the JSON. */
export function openCallTrace({ out, format, json }: OneCallFlags): { sink: Sink; held(): object } {
  const events: TraceEvent[] = [];
  // One call is soon over, and the exit code must say whether its twin agreed.
  carryOnWithoutOutput();
  if (json && isStandardOutput(out))
    return { sink: (event) => events.push(event), held: () => heldTrace(events, format) };
  const output = new TraceOutput(out, FORMATTERS[format ?? formatOfPath(out ?? '')](), [], { isByProduct: true });
  return { sink: output.sink, held: () => ({}) };
}
