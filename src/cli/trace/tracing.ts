/** `--trace FILE` and `--format`, for every command that runs 6502 code. */

import type { Command, Option } from 'commander';
import { InputError } from '../../input/errors.js';
import type { Standard } from '../../trace/events.js';
import { FORMATTERS, formatOfPath, TRACE_FORMATS, type TraceFormat } from '../../trace/formats/index.js';
import { Recorder, type TraceSession } from '../../trace/recorder.js';
import type { TraceSymbol } from '../../trace/symbol-table.js';
import { choiceOption } from '../options.js';
import { isStandardOutput, TraceOutput } from './output.js';

export type { TraceSession };

export interface TraceFlags {
  readonly trace?: string;
  readonly format?: TraceFormat;
  readonly json?: boolean;
}

export function formatOption(): Option {
  return choiceOption('--format <name>', "of the trace; otherwise told from the file's extension", TRACE_FORMATS);
}

export function withTraceOptions(command: Command): Command {
  return command.option('--trace <file>', 'write every instruction and call to this file').addOption(formatOption());
}

/** Undefined if the trace goes to stdout. */
export function traceFileOf({ trace }: TraceFlags): string | undefined {
  return isStandardOutput(trace) ? undefined : trace;
}

/** What was traced is kept however the command ends; but if nothing ran, an older file stays as it was. */
export function openTrace(
  { trace: path, format, json }: TraceFlags,
  symbols: readonly TraceSymbol[],
  inputs: readonly (string | undefined)[] = [],
  television?: Standard,
): Recorder | undefined {
  if (path === undefined) {
    if (format !== undefined) throw new InputError('--format is the format of a trace: add --trace FILE');
    return undefined;
  }
  if (json && isStandardOutput(path)) throw new InputError('--json needs the output to itself: trace to a file');
  const output = new TraceOutput(path, FORMATTERS[format ?? formatOfPath(path)](), inputs, { isByProduct: true });
  const recorder = new Recorder(symbols, output.sink, television);
  process.once('exit', () => (recorder.cpu ? recorder.close(recorder.cpu) : output.discard()));
  return recorder;
}
