/** `verify --calls`: holds a port to a recording and to cases made from it, or with no port says what is in it. */

import { setImmediate } from 'node:timers/promises';
import { InputError } from '../../input/errors.js';
import { grouped } from '../../input/numbers.js';
import { printable, within } from '../../input/text.js';
import type { CallMismatch } from '../../parity/recording/outcome.js';
import type { RecordedRoutine } from '../../parity/routine/recorded-routine.js';
import { wantsCases } from '../../parity/search/check-routine.js';
import { mergeMutations } from '../../parity/search/recording-verdict.js';
import { formatRecordingReport, formatRecordingSummary } from '../../parity/search/report-text.js';
import type { StepDriver } from '../../parity/search/steps.js';
import { verifyRecording } from '../../parity/search/verify-recording.js';
import { portOf } from '../../tanktics/parity/port.js';
import { RoutineReplay } from '../../tanktics/parity/recording/routine-replay.js';
import { readBytes, shellWord } from '../files/index.js';
import { loadRom } from '../options.js';
import { Progress, print, printJson } from '../process/output.js';
import { REPORT_VERSION, type VerifyFlags } from './flags.js';
import { printMutants } from './mutants.js';
import { timedCall, timedSteps } from './port-clock.js';
import { loadExports } from './port-loading.js';
import { type NamingFlags, openCalls, readNaming } from './program.js';

export interface CallsFlags extends Omit<VerifyFlags, 'cases'>, NamingFlags {
  /** Only if the user gave it. */
  readonly cases?: number;
}

export function timedDriver({ name }: RecordedRoutine): StepDriver {
  return (start) => {
    const progress = new Progress();
    try {
      return timedSteps(start, (cases) => progress.show(`${printable(name)}: ${grouped(cases)} cases`));
    } finally {
      progress.clear();
    }
  };
}

function traceCommand(calls: string, { port, names, labels }: CallsFlags, { call, generated }: CallMismatch): string {
  const files = Object.entries({ port, names, labels }).flatMap(([flag, path]) => (path ? [`--${flag}`, path] : []));
  const words = ['--calls', calls, '--call', `${call}`, ...(generated?.words ?? []), ...files];
  return `tanktics trace ${words.map(shellWord).join(' ')}`;
}

export async function checkCalls(path: string, flags: CallsFlags): Promise<void> {
  const { cases, seed, exhaustive, mutate } = flags;
  if (flags.port === undefined && wantsCases(flags)) throw new InputError('cases need a port to check: give --port');
  const rom = await loadRom(flags.rom);
  const port = flags.port === undefined ? undefined : await loadExports(flags.port);
  const source = flags.port === undefined ? undefined : new TextDecoder().decode(readBytes(flags.port));
  const plan = { ...readNaming(flags), cases, seed, exhaustive, mutate, source };
  const known = new RoutineReplay(rom, portOf(port ?? {}));
  const options = { ...plan, known, guard: timedCall, driverFor: timedDriver };
  const addresses = within(path, () => verifyRecording(openCalls(path), port ?? {}, options)).map((verdict) => {
    const { mismatch, noCoverageBecause, routine } = verdict;
    // `trace` needs the code, and finds a port's function by its address.
    const canTrace = mismatch && !noCoverageBecause && (!routine || mismatch.generated);
    return canTrace ? { ...verdict, mismatch: { ...mismatch, again: traceCommand(path, flags, mismatch) } } : verdict;
  });
  // A failure that the port left behind in a promise comes before any report.
  await setImmediate();
  const mutation = mergeMutations(addresses.flatMap((verdict) => verdict.mutation ?? []));
  const usedSeed = wantsCases(flags) ? seed : undefined;
  if (flags.json) printJson({ version: REPORT_VERSION, seed: usedSeed, addresses, mutation });
  else if (addresses.length === 0) print('The recording holds no calls.');
  else print(port ? formatRecordingReport(addresses, usedSeed) : formatRecordingSummary(addresses));
  if (mutation && !flags.json) printMutants(mutation);

  if (addresses.some(({ status }) => status === 'failed')) process.exitCode = 1;
  else if (port && addresses.every(({ status }) => status === 'unchecked')) {
    throw new InputError('no call could be checked: without --port, verify says what to export');
  }
}
