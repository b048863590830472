/** `tanktics trace`: one call, instruction by instruction. */

import type { Command } from 'commander';
import { RETURN_ADDRESS } from '../../firmware/atari.js';
import { linkAddress } from '../../tanktics/routines/contracts/contract.js';
import { CONTRACTS } from '../../tanktics/routines/contracts/index.js';
import { showFields } from '../../tanktics/routines/precondition.js';
import type { Routine } from '../../tanktics/routines/routine-memory.js';
import { symbolsOf } from '../../tanktics/routines/symbols.js';
import { contractFields } from '../../tanktics/routines/traced-engine.js';
import type { Sink } from '../../trace/events.js';
import { Recorder } from '../../trace/recorder.js';
import { jsonOption, loadRom, romOption, withExamples } from '../options.js';
import { printJson } from '../process/output.js';
import { type OneCallFlags, openCallTrace } from '../trace/one-call.js';
import { formatOption } from '../trace/tracing.js';
import { mismatchError } from '../verify/mismatches.js';
import {
  loadTwin,
  makeCall,
  type PreparedCall,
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

function record(prepared: PreparedCall, twin: Routine | undefined, sink: Sink): ReturnType<typeof makeCall> {
  const { testCase, rig } = prepared;
  const { cpu } = rig.atari;
  const recorder = new Recorder(symbolsOf(rig.rom.layout, testCase.loadAddress), sink);
  recorder.readFields = contractFields(rig.workspace);
  recorder.beginCall({ address: linkAddress(testCase.routine) + 1, name: testCase.routine, via: 'jsr' }, cpu);
  try {
    return makeCall(prepared, twin, recorder);
  } finally {
    if (cpu.pc === RETURN_ADDRESS) recorder.endCall({}, cpu);
    recorder.close(cpu);
  }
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
  const { cycles, mismatch } = record(prepared, twin, sink);
  if (json) {
    const outputs = showFields(CONTRACTS[routine].outputs, prepared.rig.workspace);
    printJson({ outputs, cycles, mismatch, ...held() });
  }
  if (mismatch) throw mismatchError(mismatch, flags);
}
