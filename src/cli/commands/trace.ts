/** `tanktics trace`: one call, instruction by instruction. */

import type { Command } from 'commander';
import { RETURN_ADDRESS } from '../../firmware/atari.js';
import { linkAddress } from '../../tanktics/routines/contracts/contract.js';
import { CONTRACTS } from '../../tanktics/routines/contracts/index.js';
import { showFields } from '../../tanktics/routines/precondition.js';
import type { Routine } from '../../tanktics/routines/routine-memory.js';
import { symbolsOf } from '../../tanktics/routines/symbols.js';
import { contractFields } from '../../tanktics/routines/traced-engine.js';
import type { Sink, TraceEvent } from '../../trace/events.js';
import { FORMATTERS, formatOfPath, type TraceFormat } from '../../trace/formats/index.js';
import { Recorder } from '../../trace/recorder.js';
import { jsonOption, loadRom, romOption, withExamples } from '../options.js';
import { printJson } from '../process/output.js';
import { carryOnWithoutOutput } from '../process/standard-output.js';
import { isStandardOutput, TraceOutput } from '../trace/output.js';
import { formatOption } from '../trace/tracing.js';
import { mismatchError } from '../verify/mismatches.js';
import { loadTwin, makeCall, type PreparedCall, prepareCall, withCallArguments } from '../verify/single-call.js';

interface Flags {
  readonly rom?: string;
  readonly port?: string;
  readonly format?: TraceFormat;
  readonly out?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  withCallArguments(command.description('call one routine, and show every instruction that it runs'))
    .addOption(formatOption())
    .option('--out <file>', 'write the trace to this file')
    .addOption(romOption())
    .addOption(jsonOption())
    .action(trace);
  withExamples(command, 'trace path from=A1 to=C5', 'trace sight players=C4 computers=H9 --out sight.jsonl');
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

/** A call's cycle limit keeps these few enough to hold. */
function heldTrace(events: readonly TraceEvent[], format: TraceFormat | undefined): object {
  if (format !== undefined) return { trace: events.map(FORMATTERS[format]()).join('') };
  const [header, ...rest] = events;
  return header?.type === 'header' ? { symbols: header.symbols.symbols, events: rest } : {};
}

async function trace(routineText: string, words: string[], flags: Flags): Promise<void> {
  const { out, format, json, port } = flags;
  const rom = await loadRom(flags.rom);
  const prepared = prepareCall(routineText, words, rom);
  const { routine } = prepared.testCase;
  const twin = await loadTwin(port, routine);
  const held: TraceEvent[] = [];
  const output =
    json && isStandardOutput(out)
      ? undefined
      : new TraceOutput(out, FORMATTERS[format ?? formatOfPath(out ?? '')](), [], { isByProduct: true });
  // One call is soon over, and the exit code must say whether its twin agreed.
  carryOnWithoutOutput();
  const { cycles, mismatch } = record(prepared, twin, output?.sink ?? ((event) => held.push(event)));
  if (json) {
    const outputs = showFields(CONTRACTS[routine].outputs, prepared.rig.workspace);
    printJson({ outputs, cycles, mismatch, ...(output ? {} : heldTrace(held, format)) });
  }
  if (mismatch) throw mismatchError(mismatch, flags);
}
