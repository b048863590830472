/** The options of `run`, and the combinations that make no sense. */

import { InputError } from '../../input/errors.js';
import { quoted } from '../../input/text.js';
import { reserveOutputs } from '../files/index.js';
import { isStandardOutput } from '../trace/output.js';
import { type TraceFlags, traceFileOf } from '../trace/tracing.js';
import type { MachineFlags } from './machine-options.js';

export const GRAPHICS = ['blocks', 'kitty', 'sixel'] as const;
export const PORT_ENGINES = ['lockstep', 'native'] as const;

export interface RunFlags extends TraceFlags, MachineFlags {
  readonly keys?: string;
  readonly screen?: boolean;
  readonly seconds?: number;
  readonly fast?: boolean;
  readonly graphics?: (typeof GRAPHICS)[number];
  readonly dump?: string;
  readonly printer?: string;
  readonly writeTo?: string;
  readonly suspend?: string;
  readonly resume?: string;
  readonly record?: string;
  readonly routine?: readonly string[];
  readonly labels?: string;
  readonly names?: string;
  readonly port?: string;
  readonly engine?: (typeof PORT_ENGINES)[number];
  readonly rom?: string;
}

const MOST_SECONDS = 1e9;

export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new InputError(`--seconds must be a number above 0 and up to ${MOST_SECONDS}, not ${quoted(text)}`);
}

export function checkFlags({ frames, seconds, trace, traceFrames, traceFrom, record, routine }: RunFlags): void {
  if (routine && record === undefined) throw new InputError('--routine says what to record: add --record FILE');
  if (frames !== undefined && seconds !== undefined) throw new InputError('give --frames or --seconds, but not both');
  if (trace === undefined && (traceFrames ?? traceFrom) !== undefined) {
    throw new InputError(`${traceFrames ? '--trace-frames' : '--trace-from'} is a part of a trace: add --trace FILE`);
  }
}

export function checkPortFlags({ port, engine, rom, record }: RunFlags): void {
  if (port === undefined && (engine ?? rom) !== undefined) {
    throw new InputError(`${engine ? '--engine' : '--rom'} is for a port: add --port MODULE`);
  }
  if (engine === 'native' && record !== undefined) {
    throw new InputError("--record keeps the 6502's calls, and with --engine native it makes none: leave one out");
  }
}

export function isInteractive({ keys, frames, screen, json, trace }: RunFlags): boolean {
  const isScripted =
    keys !== undefined || frames !== undefined || screen || json || (trace !== undefined && isStandardOutput(trace));
  return !isScripted && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

function filesOf(flags: RunFlags): Record<string, string | undefined> {
  const { dump, printer, record, suspend, screenshot, pixels, audio } = flags;
  const traceFile = traceFileOf(flags);
  return {
    '--dump': dump,
    '--printer': printer,
    '--trace': traceFile,
    '--record': record,
    '--suspend': suspend,
    '--screenshot': screenshot,
    '--pixels': pixels,
    '--audio': audio,
  };
}

export function keepsFiles(flags: RunFlags): boolean {
  return [flags.writeTo, ...Object.values(filesOf(flags))].some((path) => path !== undefined);
}

export function reserveFiles(flags: RunFlags): void {
  reserveOutputs(filesOf(flags));
}
