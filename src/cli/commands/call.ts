/** `tanktics call`: one routine, once. */

import type { Command } from 'commander';
import { formatTable } from '../../input/table.js';
import { CONTRACTS } from '../../tanktics/routines/contracts/index.js';
import { showFields } from '../../tanktics/routines/precondition.js';
import { jsonOption, loadRom, romOption, withExamples } from '../options.js';
import { print, printJson } from '../process/output.js';
import { mismatchError } from '../verify/mismatches.js';
import {
  loadTwin,
  makeCall,
  prepareCall,
  requiredRoutine,
  type SingleCallFlags,
  withCallArguments,
} from '../verify/single-call.js';

export function define(command: Command): void {
  withCallArguments(command.description('call one routine on the 6502, and compare it with its native twin'))
    .addOption(romOption())
    .addOption(jsonOption())
    .action(call);
  withExamples(
    command,
    'call path from=A1 to=C5',
    'call 1039 at=B2 direction=3',
    'call sight players=C4 computers=H9',
    'call --calls game.jsonl 0x2100 a=5 0x80=1,2',
  );
}

async function call(routine: string | undefined, words: string[], flags: SingleCallFlags): Promise<void> {
  if (flags.calls !== undefined) {
    const { callRecorded } = await import('../verify/call-recorded.js');
    return callRecorded(flags.calls, routine === undefined ? [] : [routine, ...words], flags);
  }
  const prepared = prepareCall(requiredRoutine(routine, flags), words, await loadRom(flags.rom));
  const { cycles, mismatch } = makeCall(prepared, await loadTwin(flags.port, prepared.testCase.routine));
  const outputs = showFields(CONTRACTS[prepared.testCase.routine].outputs, prepared.rig.workspace);
  if (flags.json) printJson({ outputs, cycles, mismatch });
  else if (!mismatch)
    print(
      ...formatTable(Object.entries(outputs)),
      '',
      `${cycles} cycles; ${flags.port ? 'the port' : 'the native twin'} agrees.`,
    );
  if (mismatch) throw mismatchError(mismatch, flags);
}
