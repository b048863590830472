/** One call from `name=value` words, checked against its twin. `call` and `trace` both make it. */

import { type Command, Option } from 'commander';
import type { Observer } from '../../cpu/cpu.js';
import { InputError } from '../../input/errors.js';
import { printable } from '../../input/text.js';
import { parseCase, type RoutineCase } from '../../tanktics/parity/case.js';
import { type MismatchReport, reportMismatch } from '../../tanktics/parity/mismatch-report.js';
import { RoutineSetup } from '../../tanktics/parity/routine-checks.js';
import { missingVariables } from '../../tanktics/routines/clobbers.js';
import { ROUTINE_NAMES, type RoutineName } from '../../tanktics/routines/contracts/contract.js';
import { CONTRACTS, parseRoutine, routineTitle } from '../../tanktics/routines/contracts/index.js';
import { NATIVE_ROUTINES } from '../../tanktics/routines/native/index.js';
import type { Rig, RomSet } from '../../tanktics/routines/rom-set.js';
import type { Routine } from '../../tanktics/routines/routine-memory.js';
import { labelsOption } from '../files/raw-binary.js';
import { namesOption, numberOption } from '../options.js';
import type { RecordedCallFlags } from './recorded-call.js';

export interface SingleCallFlags extends RecordedCallFlags {
  readonly rom?: string;
  readonly calls?: string;
}

export interface PreparedCall {
  readonly testCase: RoutineCase;
  readonly setup: RoutineSetup;
  readonly rig: Rig;
}

export function withCallArguments(command: Command): Command {
  const inputs = ROUTINE_NAMES.map(
    (name) => `  ${name.padEnd(14)} ${CONTRACTS[name].inputs.map((field) => field.name).join(' ')}`,
  );
  return command
    .argument('[routine]', 'a name or a link address; with --calls, a name or address in the recording')
    .argument('[inputs...]', 'name=value; the map, the generator and the units have defaults')
    .option('--port <module>', 'compare the call with your own routine in place of ours')
    .addOption(new Option('--calls <file>', 'take the routine from this recording').conflicts('rom'))
    .addOption(
      numberOption('--call <n>', "which recorded call (default: the routine's first)", 1, Number.MAX_SAFE_INTEGER),
    )
    .addOption(labelsOption())
    .addOption(namesOption())
    .addHelpText('after', `\nInputs (docs/routines.md explains each):\n${inputs.join('\n')}`);
}

/** For a command that was given no recording. */
export function requiredRoutine(text: string | undefined, { call, labels, names }: SingleCallFlags): string {
  const stray = Object.entries({ call, labels, names }).find(([, value]) => value !== undefined);
  if (stray) throw new InputError(`--${stray[0]} is for a recording: add --calls FILE`);
  if (text === undefined) throw new InputError("missing required argument 'routine': tanktics routines lists them");
  return text;
}

export function prepareCall(routineText: string, words: readonly string[], rom: RomSet): PreparedCall {
  const testCase = parseCase(parseRoutine(routineText), words, rom);
  const missing = missingVariables(testCase.routine, rom.layout);
  if (missing.length > 0) throw new InputError(`the ROM set's layout.json must first name ${missing.join(', ')}`);
  const setup = new RoutineSetup(rom);
  const need = setup.set(testCase);
  if (need) throw new InputError(`${routineTitle(testCase.routine)} needs that ${need}`);
  return { testCase, setup, rig: setup.rig };
}

/** The user's own routine, if they gave a port. */
export async function loadTwin(path: string | undefined, routine: RoutineName): Promise<Routine | undefined> {
  if (path === undefined) return undefined;
  const { loadPort } = await import('./port-loading.js');
  const twin = (await loadPort(path))[routine];
  if (twin) return twin;
  throw new InputError(`${printable(path)} does not export ${routine}: add it, or leave out --port`);
}

/** Memory is left as the 6502 left it. */
export function makeCall(
  { testCase, setup, rig }: PreparedCall,
  twin: Routine = NATIVE_ROUTINES[testCase.routine],
  observer?: Observer,
): { cycles: number; mismatch: MismatchReport | undefined } {
  const trial = setup.trialOf(testCase.routine, twin);
  const mismatch = trial.call(testCase, observer);
  return { cycles: trial.cycles, mismatch: mismatch && reportMismatch(testCase, mismatch, rig.rom, 'as given') };
}
