/** Replays a recording against a port that may also hold the sixteen routines by name. */

import type { RecordedCall } from '../../../parity/recording/call.js';
import type { ReplayVerdict } from '../../../parity/recording/check-recording.js';
import { replayRecording } from '../../../parity/recording/check-recording.js';
import type { Guard } from '../../../parity/recording/outcome.js';
import type { RoutineName } from '../../routines/contracts/contract.js';
import { RECONSTRUCTION } from '../../routines/reconstruction.generated.js';
import type { RomSet } from '../../routines/rom-set.js';
import { portOf } from '../port.js';
import { RoutineReplay } from './routine-replay.js';

export interface VerifyCallsOptions {
  /** A module's exports: `usr1536`, `line30`, `usr`, or the sixteen routines by name. */
  readonly port?: Readonly<Record<string, unknown>>;
  /** Names the variables for the sixteen routines. */
  readonly rom?: RomSet;
  readonly guard?: Guard;
}

export type AddressVerdict = ReplayVerdict<RoutineName>;

export function verifyCalls(calls: Iterable<RecordedCall>, options: VerifyCallsOptions = {}): AddressVerdict[] {
  const { port = {}, rom = RECONSTRUCTION, guard } = options;
  return replayRecording(calls, port, { known: new RoutineReplay(rom, portOf(port)), guard });
}
