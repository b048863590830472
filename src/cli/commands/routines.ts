/**
 * `tanktics routines`: the link block, or the contracts that a recording shows. BASIC-II 19967, a debugging aid, printed
 * the first bytes behind each entry.
 */

import { type Command, Option } from 'commander';
import { InputError } from '../../input/errors.js';
import { hexDigits } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { printable } from '../../input/text.js';
import { contractLines, contractReportOf } from '../../parity/routine/contract-report.js';
import { linkAddress, ROUTINE_NAMES } from '../../tanktics/routines/contracts/contract.js';
import { CONTRACTS } from '../../tanktics/routines/contracts/index.js';
import { MAP_BYTES } from '../../tanktics/routines/terrain.js';
import { jsonOption, loadRom, romOption, withExamples } from '../options.js';
import { print, printJson } from '../process/output.js';
import { loadRecordedProgram, type NamingFlags, withNamingOptions } from '../verify/program.js';
import { findRoutines } from '../verify/recorded-call.js';

interface RoutinesFlags extends NamingFlags {
  readonly calls?: string;
  readonly rom?: string;
  readonly json?: boolean;
}

const FIRST_BYTES = 4;
const CONTRACTS_VERSION = 1;

export function define(command: Command): void {
  command
    .description("list the sixteen entries of the link block, or the contracts of a recording's routines")
    .argument('[routine]', 'with --calls, only this one: its name or address')
    .addOption(new Option('--calls <file>', 'a recording from run --record').conflicts('rom'));
  withNamingOptions(command).addOption(romOption()).addOption(jsonOption()).action(run);
  withExamples(command, 'routines --json', 'routines --calls calls.jsonl --names names.json');
}

async function run(routine: string | undefined, flags: RoutinesFlags): Promise<void> {
  if (flags.calls !== undefined) return showContracts(flags.calls, routine, flags);
  if ((routine ?? flags.names ?? flags.labels) === undefined) return listLinkBlock(flags);
  throw new InputError('a routine, --names and --labels need a recording: give --calls');
}

function showContracts(path: string, wanted: string | undefined, flags: RoutinesFlags): void {
  const program = loadRecordedProgram(path, flags);
  const { names } = program;
  const routines = wanted === undefined ? program.routines : findRoutines(program, wanted);
  if (flags.json)
    printJson({ version: CONTRACTS_VERSION, routines: routines.map((each) => contractReportOf(each, names)) });
  else if (routines.length === 0) print('The recording holds no calls.');
  else print(...routines.flatMap((each) => ['', ...contractLines(each, names).map(printable)]).slice(1));
}

async function listLinkBlock(flags: RoutinesFlags): Promise<void> {
  const { layout, block } = await loadRom(flags.rom);
  const routines = ROUTINE_NAMES.map((name) => {
    const { offset, bytes } = layout.entries[name];
    const { summary, inputs, outputs } = CONTRACTS[name];
    return {
      address: linkAddress(name),
      name,
      bytes,
      inputs: inputs.map((field) => field.name),
      outputs: outputs.map((field) => field.name),
      summary,
      firstBytes: Array.from(block.subarray(offset, offset + FIRST_BYTES), (byte) => hexDigits(byte, 2)).join(' '),
    };
  });
  if (flags.json) return printJson(routines);
  const rows = routines.map(({ address, name, bytes, firstBytes, summary }) => [
    address,
    name,
    bytes,
    firstBytes,
    summary,
  ]);
  print(
    ...formatTable([['USR', 'name', 'bytes', 'begins', 'job'], ...rows], 'llr'),
    '',
    `${printable(layout.name)}: ${MAP_BYTES} bytes of map and ${block.length - MAP_BYTES} of code. Try: tanktics call path from=A1 to=C5`,
  );
}
