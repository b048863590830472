/** `tanktics/parity`: check a TypeScript port of 6502 code against a subject, or against a recording of its calls. */

export { checkSubject, type SubjectMemory, type SubjectPort } from '../parity/check-subject.js';
export { type FailureReport, formatFailure } from '../parity/failure-report.js';
export type { RecordedCall } from '../parity/recording/call.js';
export { readCalls } from '../parity/recording/reader.js';
export type { UsrCall, UsrFunction } from '../parity/recording/usr-port.js';
export { parseNames } from '../parity/routine/naming/names-file.js';
export type { RoutineCall, RoutineFunction } from '../parity/routine/routine-call.js';
export { assertRecording, checkRecording } from '../parity/search/assert-recording.js';
export type { RecordingVerdict } from '../parity/search/recording-verdict.js';
export { formatRecordingReport } from '../parity/search/report-text.js';
export type { RecordingPlan } from '../parity/search/verify-recording.js';
export type { Subject } from '../parity/subject.js';
export type { CasePlan, SubjectVerdict } from '../parity/verify/verdict.js';
