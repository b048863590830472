/** Where the run stands, and why, in words. */

import type { Registers } from '../../cpu/state.js';
import { formatAddress, formatByte, grouped, hexDigits } from '../../input/numbers.js';
import { CYCLES_PER_SCAN_LINE } from '../../machine/clock.js';
import type { Machine } from '../../machine/machine.js';
import { describeRunFailure } from '../../run/runner.js';
import { TEXT_FLAGS } from '../../trace/formats/text-writer.js';
import { listingIn } from '../basic/program-memory.js';
import type { BreakpointHit } from '../breakpoints.js';
import type { Debugger } from '../debugger.js';
import type { StopReason } from '../mover.js';
import { isInPhase } from '../time/position.js';
import { codeRowAt, formatCodeRow } from './disassembly.js';

export interface BeamPlace {
  readonly frame: number;
  readonly scanLine: number;
  /** Within the line. */
  readonly cycle: number;
}

const REASONS: Partial<Record<StopReason, string>> = {
  start: 'At the start: nothing earlier is kept.',
  waiting: 'The program waits for input: give it some with type.',
  ended: 'The program has ended.',
  limit: 'Stopped at the limit of time.',
  interrupted: 'Stopped.',
};

export function beamOf({ cycles, cyclesPerFrame }: Machine): BeamPlace {
  const scanLine = Math.floor((cycles % cyclesPerFrame) / CYCLES_PER_SCAN_LINE);
  return { frame: Math.floor(cycles / cyclesPerFrame), scanLine, cycle: cycles % CYCLES_PER_SCAN_LINE };
}

export function registersText({ a, x, y, s, p }: Omit<Registers, 'pc'>): string {
  return `${Object.entries({ A: a, X: x, Y: y, S: s })
    .map(([name, value]) => `${name}=${hexDigits(value, 2)}`)
    .join(' ')} P=${TEXT_FLAGS[p]}`;
}

export function timeText(machine: Machine): string {
  const { frame, scanLine, cycle } = beamOf(machine);
  return `frame ${grouped(frame)}, scan line ${scanLine}, cycle ${cycle} of the line and ${grouped(machine.cycles)} of the run`;
}

function hitText({ breakpoint, access, former }: BreakpointHit, { symbols, variables, stop, run }: Debugger): string {
  const { number, trigger, text } = breakpoint;
  if (trigger.kind === 'variable')
    return `Watchpoint ${number}: ${trigger.name.replace('(', '()')} was ${former}, and is now ${variables.find(trigger.name)?.text}`;
  if (!access) return `Breakpoint ${number}: ${text}`;
  const { address, value, isWrite, by } = access;
  const who =
    by === undefined
      ? `line ${stop.line}`
      : `${codeRowAt(run.memory, by, symbols).text} at ${symbols.describeCode(by)}`;
  const place = symbols.describe(address, isWrite ? 'write' : 'read');
  const byHook = by !== undefined && who.startsWith('.byte');
  return `Watchpoint ${number}: ${byHook ? `the system at ${formatAddress(by)}` : who} ${isWrite ? 'wrote' : 'read'} ${formatByte(value)} ${isWrite ? 'to' : 'from'} ${place}`;
}

export function reasonLines(session: Debugger): string[] {
  const { stop, run } = session;
  const { failure } = run;
  const reason =
    stop.reason === 'failed' && failure
      ? `The program has failed: ${describeRunFailure(failure)}`
      : REASONS[stop.reason];
  return [...stop.hits.map((hit) => hitText(hit, session)), ...(reason ? [reason] : [])];
}

/** The BASIC line, or the next instruction with the registers. */
export function placeLines({ run, stop, symbols, history, isInBasic }: Debugger): string[] {
  const note = isInPhase(history.position, 'interrupt') ? '  (an interrupt comes first)' : '';
  if (isInBasic)
    return [
      (listingIn(run.memory).find(({ line }) => line === stop.line)?.text ?? 'BASIC, with no line running') + note,
    ];
  const row = codeRowAt(run.memory, stop.pc, symbols);
  return [...(row.label ? [`${row.label}:`] : []), `${formatCodeRow(row).padEnd(36)} ${registersText(stop)}${note}`];
}
