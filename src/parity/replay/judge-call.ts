/** Holds a port's function to one recorded call, of any kind and from either version of recording. */

import type { RecordedCall } from '../recording/call.js';
import { MOST_EVENTS } from '../recording/call-watcher.js';
import type { CallOutcome, Guard } from '../recording/outcome.js';
import type { RoutineFunction } from '../routine/routine-call.js';
import type { CallRules } from './expectation.js';
import { Referee } from './referee.js';

export interface JudgingOptions {
  readonly rules?: CallRules;
  readonly guard?: Guard;
}

export const TOO_MANY_EVENTS: string = `a call had over ${MOST_EVENTS} events, too many to record`;

let shared: Referee | undefined;

export function judgeCall(call: RecordedCall, port: RoutineFunction, options: JudgingOptions = {}): CallOutcome {
  if (call.incomplete) return { uncheckedBecause: TOO_MANY_EVENTS };
  shared ??= new Referee();
  const { stage, log } = shared;
  log.clear();
  stage.load(call);
  for (const [address, value] of call.writes) log.emulated.noteWrite(address, value);
  for (const [address, values] of stage.setting.hardware) {
    log.mark(address, 0);
    log.emulated.timesRead[address] = values.length;
  }
  const { state, services, result } = call;
  const inOrder = state?.kind === 'usr' ? undefined : state?.hardwareWrites;
  const hardwareWrites = inOrder?.map(([address, value]) => (address << 8) | value);
  const transcript = { visits: services, hardwareWrites, exit: state?.exit, result };
  return { ...shared.judge(port, transcript, options.rules ?? {}, options.guard), scratch: shared.scratch };
}
