/** `tanktics trace`: one call, instruction by instruction. */

import type { Command } from 'commander';
import { CONTRACTS } from '../../tanktics/routines/contracts/index.js';
import { showFields } from '../../tanktics/routines/precondition.js';
import { jsonOption, loadRom, romOption, withExamples } from '../options.js';
import { printJson } from '../process/output.js';
import { type OneCallFlags, openCallTrace } from '../trace/one-call.js';
import { traceRoutine } from '../trace/routine-trace.js';
import { formatOption } from '../trace/tracing.js';
import { mismatchError } from '../verify/mismatches.js';
import {
  loadTwin,
  prepareCall,
  requiredRoutine,
  type SingleCallFlags,
  withCallArguments,
} from '../verify/single-call.js';

type Flags = SingleCallFlags & OneCallFlags;

export function define(command: Command): void {
  withCallArguments(command.description('call one routine, and show every instruction that it runs'))
    .addOption(formatOption())
    .option('--out <file>', 'write the trace to this file')
    .addOption(romOption())
    .addOption(jsonOption())
    .action(trace);
  withExamples(
    command,
    'trace path from=A1 to=C5',
    'trace sight players=C4 computers=H9 --out sight.jsonl',
    'trace --calls game.jsonl --call 12 arg1=95',
  );
}

async function trace(routineText: string | undefined, words: string[], flags: Flags): Promise<void> {
  const { json, port, calls } = flags;
  if (calls !== undefined) {
    const { traceRecorded } = await import('../trace/trace-recorded.js');
    return traceRecorded(calls, routineText === undefined ? [] : [routineText, ...words], flags);
  }
  const rom = await loadRom(flags.rom);
  const prepared = prepareCall(requiredRoutine(routineText, flags), words, rom);
  const { routine } = prepared.testCase;
  const twin = await loadTwin(port, routine);
  const { sink, held } = openCallTrace(flags);
  const { cycles, mismatch } = traceRoutine(prepared, twin, sink);
  if (json) {
    const outputs = showFields(CONTRACTS[routine].outputs, prepared.rig.workspace);
    printJson({ outputs, cycles, mismatch, ...held() });
  }
  if (mismatch) throw mismatchError(mismatch, flags);
}
