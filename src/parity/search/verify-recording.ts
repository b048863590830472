/**
 * The whole check of a port against a recording: infers the routines, replays every call, and then searches each
 * routine on which the port has agreed so far. It gives a verdict for each address.
 */

import { InputError } from '../../input/errors.js';
import type { RecordedCall } from '../recording/call.js';
import { type ReplayOptions, type ReplayVerdict, replayRecording } from '../recording/check-recording.js';
import { functionFor, type PortExports } from '../replay/port-lookup.js';
import { type InferOptions, inferProgram } from '../routine/infer.js';
import type { RecordedProgram, RecordedRoutine } from '../routine/recorded-routine.js';
import { type RecordedRoutineVerdict, routineCheckSteps, type SearchPlan, wantsCases } from './check-routine.js';
import { type RecordingVerdict, withFindings } from './recording-verdict.js';
import { finish, type StepDriver } from './steps.js';

export interface RecordingPlan extends SearchPlan, InferOptions {}

export interface RecordingOptions<Name extends string> extends RecordingPlan, ReplayOptions<Name> {
  readonly driverFor?: (routine: RecordedRoutine) => StepDriver;
}

const BY_NAME_ONLY = 'the port has it only by name, and verify without --calls makes cases for that';
const UNGUARDED: StepDriver = (start) => finish(start());

/** The calls can be replayed without it, so its failure is an error only if more than that is asked. */
function inferIfPossible(calls: Iterable<RecordedCall>, plan: RecordingPlan): RecordedProgram | string {
  try {
    return inferProgram(calls, plan);
  } catch (error) {
    if (!(error instanceof InputError) || wantsCases(plan) || plan.names || plan.labels?.length) throw error;
    return error.message;
  }
}

/** The calls are read twice. Those of an iterator, which cannot start again, are kept in memory for that. */
export function verifyRecording<Name extends string = string>(
  recording: Iterable<RecordedCall>,
  port: PortExports,
  options: RecordingOptions<Name> = {},
): RecordingVerdict<Name>[] {
  const calls = 'next' in recording ? [...recording] : recording;
  const program = options.program ?? inferIfPossible(calls, options);
  if (typeof program === 'string') {
    return replayRecording(calls, port, options).map((verdict) => ({ ...verdict, noCoverageBecause: program }));
  }
  const { cases, seed, exhaustive, mutate, source, driverFor } = options;
  const { names, routines } = program;
  const check = (routine: RecordedRoutine, replayed: ReplayVerdict<Name>): RecordedRoutineVerdict => {
    const isSearched = wantsCases(options) && replayed.agreed > 0 && !replayed.mismatch;
    const own = isSearched ? functionFor(port, routine) : undefined;
    if (own) {
      const drive = driverFor?.(routine) ?? UNGUARDED;
      return drive((guard) =>
        routineCheckSteps(routine, own, { cases, seed, exhaustive, mutate, source, names, guard }),
      );
    }
    const coverage = finish(routineCheckSteps(routine, undefined, { names }));
    return { ...coverage, uncheckedBecause: isSearched && replayed.routine ? BY_NAME_ONLY : undefined };
  };
  const byAddress = new Map<number, RecordedRoutine[]>();
  for (const routine of routines) byAddress.set(routine.address, [...(byAddress.get(routine.address) ?? []), routine]);
  return replayRecording(calls, port, { ...options, program }).map((replayed) => {
    const here = byAddress.get(replayed.address) ?? [];
    const findings = here.map((routine) => check(routine, replayed));
    return withFindings({ ...replayed, name: here[0].name }, findings);
  });
}
