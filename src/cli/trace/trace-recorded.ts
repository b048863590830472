/** `trace --calls`: one recorded call again, instruction by instruction. */

import type { Cpu } from '../../cpu/cpu.js';
import type { RerunOptions } from '../../parity/recording/rerun.js';
import { retakeCall } from '../../parity/recording/retake.js';
import { Recorder } from '../../trace/recorder.js';
import { printJson } from '../process/output.js';
import { outputsOf, valuesOf } from '../verify/call-values.js';
import {
  checkAgreed,
  checkFinished,
  chooseCall,
  judgeRetake,
  type RecordedCallFlags,
} from '../verify/recorded-call.js';
import { type OneCallFlags, openCallTrace } from './one-call.js';

export async function traceRecorded(
  path: string,
  words: string[],
  flags: RecordedCallFlags & OneCallFlags,
): Promise<void> {
  const chosen = await chooseCall(path, words, flags);
  const { routine, program, start, isChanged } = chosen;
  const { sink, held } = openCallTrace(flags);
  const recorder = new Recorder(program.names, sink);
  const watch = (cpu: Cpu): RerunOptions => {
    const inputs = valuesOf(routine.contract.inputs, cpu, start.args);
    const line = start.line < 0 ? undefined : start.line;
    recorder.beginCall({ address: start.address, name: routine.name, via: routine.kind, line, inputs }, cpu);
    return {
      observer: recorder,
      onVisit: () => recorder.settle(cpu),
      afterVisit: () => recorder.returnInPlace(cpu),
    };
  };
  const retake = retakeCall(start, isChanged, watch);
  const { call, cpu, stop } = retake;
  const outputs = outputsOf(routine, call, cpu, program.names);
  if (stop === 'returned' || stop === 'left') recorder.endCall({ outputs }, cpu);
  recorder.close(cpu);
  checkFinished(chosen, retake);
  const outcome = judgeRetake(chosen, retake);
  if (flags.json) printJson({ outputs, cycles: call.cycles, mismatch: outcome?.disagreement, ...held() });
  checkAgreed(chosen, outcome);
}
