/** One call from a recording, changed by `name=value` words. `call --calls` and `trace --calls` both make it. */

import { InputError, ProgramError } from '../../input/errors.js';
import { formatAddress, readNumber } from '../../input/numbers.js';
import { printable, quoted, within } from '../../input/text.js';
import { describeAddress, nameOf } from '../../parity/names.js';
import type { RecordedCall, WholeCall } from '../../parity/recording/call.js';
import { changeCall } from '../../parity/recording/call-changes.js';
import type { CallOutcome } from '../../parity/recording/outcome.js';
import type { Retake } from '../../parity/recording/retake.js';
import { rulesOf } from '../../parity/replay/expectation.js';
import { judgeCall } from '../../parity/replay/judge-call.js';
import { formatCallMismatch } from '../../parity/replay/mismatch-text.js';
import { functionFor } from '../../parity/replay/port-lookup.js';
import { routineOfCall } from '../../parity/routine/infer.js';
import type { RecordedProgram, RecordedRoutine } from '../../parity/routine/recorded-routine.js';
import type { RoutineFunction } from '../../parity/routine/routine-call.js';
import { note } from '../process/output.js';
import { timedCall } from './port-clock.js';
import { loadExports } from './port-loading.js';
import { loadRecordedProgram, type NamingFlags, streamCalls } from './program.js';

export interface RecordedCallFlags extends NamingFlags {
  readonly call?: number;
  readonly port?: string;
  readonly json?: boolean;
}

export interface ChosenCall {
  readonly program: RecordedProgram;
  readonly routine: RecordedRoutine;
  readonly start: WholeCall;
  readonly isChanged: boolean;
  readonly port: RoutineFunction | undefined;
}

const MOST_LISTED = 12;

/** By name, or by address. Without `text`, a recording of one routine gives that. */
export function findRoutines({ routines, names }: RecordedProgram, text: string | undefined): RecordedRoutine[] {
  const isNamed = ({ name }: { name: string }): boolean => name.toLowerCase() === text?.toLowerCase();
  const address = readNumber(text ?? '') ?? names.find(isNamed)?.address;
  const found = routines.some(isNamed) ? routines.filter(isNamed) : routines.filter((each) => each.address === address);
  if (found.length > 0) return found;
  if (text === undefined && routines.length === 1) return [...routines];
  if (routines.length === 0) throw new InputError('the recording holds no calls');
  const listed = routines.slice(0, MOST_LISTED).map(({ name }) => name);
  const cause = text === undefined ? 'say which routine' : `the recording has no routine ${quoted(text)}`;
  const more = routines.length > MOST_LISTED ? ', and more that routines --calls lists' : '';
  throw new InputError(`${cause}: it has ${printable(listed.join(', '))}${more}`);
}

function findCall(path: string, isWanted: (call: RecordedCall) => boolean): WholeCall | undefined {
  for (const call of streamCalls(path)) if (call.state && isWanted(call)) return { ...call, state: call.state };
  return undefined;
}

async function loadFunction(path: string | undefined, routine: RecordedRoutine): Promise<RoutineFunction | undefined> {
  if (path === undefined) return undefined;
  const port = functionFor(await loadExports(path), routine);
  if (port) return port;
  throw new InputError(
    `${printable(path)} has no function for ${routine.name}: export ${routine.kind}${routine.address}`,
  );
}

/** `words` may begin with the routine, which `--call` makes needless. */
export async function chooseCall(path: string, words: string[], flags: RecordedCallFlags): Promise<ChosenCall> {
  const program = loadRecordedProgram(path, flags);
  const [text, changes] = words[0]?.includes('=') === false ? [words[0], words.slice(1)] : [undefined, words];
  const wanted = text === undefined && flags.call !== undefined ? undefined : findRoutines(program, text);
  const isOfWanted = (call: RecordedCall): boolean =>
    wanted?.some((each) => each.address === call.address && each === routineOfCall(program, call)) ?? true;
  const isWanted = flags.call === undefined ? isOfWanted : ({ number }: RecordedCall) => number === flags.call;
  const call = within(path, () => findCall(path, isWanted));
  const routine = call && routineOfCall(program, call);
  if (!call || !routine) throw new InputError(`the recording has no call ${flags.call}`);
  if (!isOfWanted(call))
    throw new InputError(`call ${call.number} is of ${routine.name}, not of ${quoted(text ?? '')}`);
  if (call.incomplete) throw new InputError(`call ${call.number} had too many events to record, so it cannot be run`);
  const start = changeCall(call, changes, routine.contract.inputs, program.names);
  return { program, routine, start, isChanged: changes.length > 0, port: await loadFunction(flags.port, routine) };
}

/** Throws if the 6502 did not finish. */
export function checkFinished({ program, routine }: ChosenCall, { stop, cpu, unrecorded }: Retake): void {
  const place = describeAddress(cpu.pc, program.names);
  for (const address of unrecorded)
    note(`note: the recording has no value for ${formatAddress(address)}, so it read $FF`);
  if (stop === 'jammed') throw new ProgramError(`${routine.name} came to a BRK or an unknown opcode at ${place}`);
  if (stop === 'limit') throw new ProgramError(`${routine.name} did not return: it was still running at ${place}`);
  if (stop === 'unrecorded') {
    throw new ProgramError(`${routine.name} called ${place}, and the recording does not say what the system would do`);
  }
}

/** Nothing without a port. */
export function judgeRetake({ routine, port }: ChosenCall, { call }: Retake): CallOutcome | undefined {
  return port && judgeCall(call, port, { rules: rulesOf(routine), guard: timedCall });
}

export function checkAgreed({ routine, program, start }: ChosenCall, outcome: CallOutcome | undefined): void {
  if (outcome?.uncheckedBecause) throw new InputError(`the call was not checked: ${outcome.uncheckedBecause}`);
  if (!outcome?.disagreement) return;
  const { number: call, line, args } = start;
  const differences = outcome.disagreement.differences.map((each) => ({
    ...each,
    name: nameOf(program.names, each.address),
  }));
  throw new ProgramError(formatCallMismatch(routine, { call, line, args, ...outcome.disagreement, differences }));
}
