/** Traces one call of one of the sixteen routines. */

import { RETURN_ADDRESS } from '../../firmware/atari.js';
import { linkAddress } from '../../tanktics/routines/contracts/contract.js';
import type { Routine } from '../../tanktics/routines/routine-memory.js';
import { symbolsOf } from '../../tanktics/routines/symbols.js';
import { contractFields } from '../../tanktics/routines/traced-engine.js';
import type { Sink } from '../../trace/events.js';
import { Recorder } from '../../trace/recorder.js';
import { makeCall, type PreparedCall } from '../verify/single-call.js';

export function traceRoutine(
  prepared: PreparedCall,
  twin: Routine | undefined,
  sink: Sink,
): ReturnType<typeof makeCall> {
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
