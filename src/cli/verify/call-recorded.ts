/** `call --calls`: one recorded call again, with what it leaves. */

import { grouped } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { printable } from '../../input/text.js';
import { retakeCall } from '../../parity/recording/retake.js';
import { print, printJson } from '../process/output.js';
import { outputsOf } from './call-values.js';
import { checkAgreed, checkFinished, chooseCall, judgeRetake, type RecordedCallFlags } from './recorded-call.js';

export async function callRecorded(path: string, words: string[], flags: RecordedCallFlags): Promise<void> {
  const chosen = await chooseCall(path, words, flags);
  const { routine, program, start, isChanged } = chosen;
  const retake = retakeCall(start, isChanged);
  checkFinished(chosen, retake);
  const { call, cpu } = retake;
  const outputs = outputsOf(routine, call, cpu, program.names);
  const outcome = judgeRetake(chosen, retake);
  const mismatch = outcome?.disagreement;
  if (flags.json) printJson({ routine: routine.name, call: call.number, outputs, cycles: call.cycles, mismatch });
  checkAgreed(chosen, outcome);
  if (flags.json) return;
  const rows = formatTable(Object.entries(outputs).map(([name, value]) => [printable(name), String(value)]));
  const which = `Call ${call.number} of the recording${isChanged ? ', changed' : ''}`;
  print(...rows, '', `${which}: ${grouped(call.cycles)} cycles${outcome ? '; the port agrees' : ''}.`);
}
