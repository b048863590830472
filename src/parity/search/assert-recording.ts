/** What `verify --calls` does, for a test suite. */

import { ProgramError } from '../../input/errors.js';
import type { RecordedCall } from '../recording/call.js';
import type { PortExports } from '../replay/port-lookup.js';
import type { RecordingVerdict } from './recording-verdict.js';
import { formatRecordingReport } from './report-text.js';
import { type RecordingPlan, verifyRecording } from './verify-recording.js';

/** A verdict for each address called. `port` holds `usr1536`, `jsr1536`, `interrupt1536`, `line30` or `usr`. */
export function checkRecording(
  calls: Iterable<RecordedCall>,
  port: PortExports,
  plan: RecordingPlan = {},
): RecordingVerdict[] {
  return verifyRecording(calls, port, plan);
}

/** Throws the report unless every call was checked and agrees, and so do most of the cases, with none that differs. */
export function assertRecording(
  calls: Iterable<RecordedCall>,
  port: PortExports,
  plan: RecordingPlan = {},
): RecordingVerdict[] {
  const verdicts = checkRecording(calls, port, plan);
  if (verdicts.length === 0) throw new ProgramError('the recording holds no calls');
  const hasPassed = ({ mismatch, agreed, calls, littleWasChecked, noCasesBecause }: RecordingVerdict): boolean =>
    !mismatch && agreed === calls && !littleWasChecked && !noCasesBecause;
  if (!verdicts.every(hasPassed)) throw new ProgramError(formatRecordingReport(verdicts, plan.seed));
  return verdicts;
}
