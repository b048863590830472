/** `--record FILE`: keeps a run's USR calls for `verify --calls`. */

import type { UsrWatcher } from '../../basic/interpreter/index.js';
import { CallRecorder } from '../../parity/recording/recorder.js';
import type { Runner } from '../../run/runner.js';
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
  const recorder = new CallRecorder(run, (line) => spareOthers(() => file.write(line)));
  return {
    watcher: recorder.usr,
    close(): void {
      recorder.finish();
      spareOthers(() => file.commit());
    },
  };
}
