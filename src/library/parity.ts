/** `tanktics/parity`: check a TypeScript port of 6502 code against a subject, or against a recording of its calls. */

export { checkSubject, type SubjectMemory, type SubjectPort } from '../parity/check-subject.js';
export { type FailureReport, formatFailure } from '../parity/failure-report.js';
export type { RecordedCall } from '../parity/recording/call.js';
export type { RecordingVerdict } from '../parity/recording/check-recording.js';
export { readCalls } from '../parity/recording/reader.js';
export type { UsrCall, UsrFunction } from '../parity/recording/usr-port.js';
export type { Subject } from '../parity/subject.js';
export type { CasePlan, SubjectVerdict } from '../parity/verify/verdict.js';

import type { RecordedCall } from '../parity/recording/call.js';
import { type RecordingVerdict, replayRecording } from '../parity/recording/check-recording.js';

/** A verdict for each address called. `port` holds `usr1536` for an address, `line30` for a line, or `usr` for all. */
export const checkRecording: (
  calls: Iterable<RecordedCall>,
  port: Readonly<Record<string, unknown>>,
) => RecordingVerdict[] = replayRecording;
