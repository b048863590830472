/** `--record FILE`: keeps a run's USR calls for `verify --calls`. */

import type { UsrWatcher } from '../../basic/interpreter/index.js';
import { CallRecorder } from '../../parity/recording/recorder.js';
import type { Runner } from '../../run/runner.js';
import { isLinkedRoutine } from '../../tanktics/parity/recording/link-block.js';
import { spareOthers } from '../files/failed-outputs.js';
import { OutputFile } from '../files/index.js';

export interface Recording {
  /** For the run's `usr` observer. */
  readonly watcher: UsrWatcher;
  /** Ends the file and puts it in its place. Call it however the run ends. */
  close(): void;
}

export function openRecording(path: string, run: Runner): Recording {
  const file = new OutputFile(path);
  const recorder = new CallRecorder(run, (line) => spareOthers(() => file.write(line)), isLinkedRoutine);
  return {
    watcher: recorder,
    close(): void {
      recorder.finish();
      spareOthers(() => file.commit());
    },
  };
}
