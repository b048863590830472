/** What programs have written to D:, C: and P:. It outlives its run, so that a restart or a new disk loses nothing. */

import type { MediaFile } from '../../media/volume.js';
import { printedLines } from '../../run/printed-lines.js';
import type { Runner } from '../../run/runner.js';

/** No Atari file has a name like this. */
const PRINTOUT = 'printer-output.txt';

/** A file takes the place of an earlier one of its name. */
export function withFilesOf(run: Runner | undefined, earlier: readonly MediaFile[]): readonly MediaFile[] {
  if (!run) return earlier;
  const lines = printedLines(run);
  const printout =
    lines.length > 0 ? [{ name: PRINTOUT, bytes: new TextEncoder().encode(`${lines.join('\n')}\n`) }] : [];
  const files = [...earlier, ...run.changedFiles, ...printout];
  return [...new Map(files.map((file) => [file.name, file])).values()];
}
