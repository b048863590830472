/** `tanktics/lift`: translate the 6502 routines of a recording into TypeScript. */

import { type LiftedPort, liftProgram } from '../lift/lift.js';
import type { RecordedCall } from '../parity/recording/call.js';
import { type InferOptions, inferProgram } from '../parity/routine/infer.js';

export type { LiftedFunction } from '../lift/emit/module-text.js';
export type { LiftedPort, LiftedRoutine } from '../lift/lift.js';

/** Unlike the command, it does not verify the result: load the text, and give it to `assertRecording`. */
export function liftRecording(calls: Iterable<RecordedCall>, naming: InferOptions = {}): LiftedPort {
  return liftProgram(inferProgram(calls, naming));
}
