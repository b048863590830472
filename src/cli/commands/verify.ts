/** `tanktics verify`: holds the 6502 routines and their TypeScript twins to the parity rule. */

import type { Command } from 'commander';
import { InputError } from '../../input/errors.js';
import { USUAL_CASES, USUAL_SEED } from '../../parity/verify/verdict.js';
import { settle, whyUnchecked } from '../../tanktics/parity/verify/verify.js';
import { parseRoutine } from '../../tanktics/routines/contracts/index.js';
import { labelsOption } from '../files/raw-binary.js';
import { jobsOption } from '../jobs/pool.js';
import { jsonOption, loadRom, namesOption, numberOption, romOption, seedOption, withExamples } from '../options.js';
import { printJson } from '../process/output.js';
import { REPORT_VERSION, type VerifyFlags } from '../verify/flags.js';
import { checkMutants, printMutants } from '../verify/mutants.js';
import { loadBarePort } from '../verify/port-loading.js';
import type { NamingFlags } from '../verify/program.js';
import { checkRoutines, printVerdicts } from '../verify/routines.js';

export function define(command: Command): void {
  command
    .description("compare 6502 routines, recorded or TANKTICS's own, with a TypeScript port")
    .argument('[routines...]', 'names or link addresses; all sixteen unless given')
    .addOption(numberOption('--cases <n>', 'random cases for each routine', 1, 100_000_000).default(USUAL_CASES))
    .addOption(seedOption('decides the cases').default(USUAL_SEED))
    .option('--exhaustive', 'try every input of the routines that have few enough')
    .option('--mutate', 'test the tests: change each instruction in turn, and list what goes unnoticed')
    .option('--port <module>', 'your own routines, in JavaScript or TypeScript, in place of our twins')
    .option('--calls <file>', 'replay the calls that run --record kept; with --cases, search from them too')
    .addOption(namesOption())
    .addOption(labelsOption())
    .addOption(
      numberOption(
        '--games <n>',
        'play whole games as BASIC and as the port on both engines, and compare them',
        1,
        1_000_000,
      ).conflicts(['cases', 'exhaustive', 'mutate', 'port', 'calls', 'names', 'labels']),
    )
    .addOption(romOption())
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action(run);
  withExamples(
    command,
    'verify',
    'verify path step --exhaustive --port my-port.ts',
    'verify --games 100',
    'verify --calls calls.jsonl --port my-port.ts --cases 5000',
  );
}

type Flags = VerifyFlags & NamingFlags & { readonly calls?: string; readonly games?: number };

async function run(names: string[], flags: Flags, command: Command): Promise<void> {
  if (flags.games !== undefined) {
    if (names.length > 0) throw new InputError('--games uses every routine: leave out the names of routines');
    return (await import('../verify/games.js')).verifyGames(flags.games, flags);
  }
  if (flags.calls !== undefined) {
    if (names.length > 0) throw new InputError('--calls replays the whole recording: leave out the names of routines');
    const isGiven = (option: string): boolean => command.getOptionValueSource(option) !== 'default';
    const cases = isGiven('cases') || isGiven('seed') ? flags.cases : undefined;
    return (await import('../verify/calls.js')).checkCalls(flags.calls, { ...flags, cases });
  }
  if (flags.names !== undefined || flags.labels !== undefined) {
    throw new InputError('--names and --labels are for a recording: give --calls');
  }
  const settings = settle({
    ...flags,
    routines: names.length > 0 ? [...new Set(names.map(parseRoutine))] : undefined,
    rom: await loadRom(flags.rom),
    port: flags.port === undefined ? undefined : await loadBarePort(flags.port),
  });
  const routines = await checkRoutines(settings, flags);
  const hasFailed = routines.some(({ status }) => status === 'failed');
  if (!flags.json) printVerdicts(routines, flags);
  // Every change would be "noticed" in code that already fails.
  const mutation = flags.mutate && !hasFailed ? await checkMutants(settings, flags) : undefined;
  if (flags.json) printJson({ version: REPORT_VERSION, seed: flags.seed, rom: settings.rom.hash, routines, mutation });
  else if (mutation) printMutants(mutation);

  const unchecked = settings.routines.filter((routine) => whyUnchecked(routine, settings));
  if (hasFailed) process.exitCode = 1;
  else if (unchecked.length === settings.routines.length || (names.length > 0 && unchecked.length > 0)) {
    throw new InputError(`${unchecked[0]} could not be checked: ${whyUnchecked(unchecked[0], settings)}`);
  }
}
