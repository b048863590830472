/** What programs have written to D:, C: and P:. It outlives its run, so that a restart or a new disk loses nothing. */

import type { MediaFile } from '../../media/volume.js';
import { printedLines } from '../../run/printed-lines.js';
import type { Runner } from '../../run/runner.js';

/** No Atari file has a name like this. */
const PRINTOUT = 'printer-output.txt';

/** A file takes the place of an earlier one of its name. */
export function laidOver(earlier: readonly MediaFile[], later: readonly MediaFile[]): MediaFile[] {
  return [...new Map([...earlier, ...later].map((file) => [file.name, file])).values()];
}

/** The printer's paper goes on from one run to the next. */
export function withFilesOf(run: Runner | undefined, earlier: readonly MediaFile[]): readonly MediaFile[] {
  if (!run) return earlier;
  const paper = new TextDecoder().decode(earlier.find(({ name }) => name === PRINTOUT)?.bytes);
  const text = printedLines(run).reduce((all, line) => `${all}${line}\n`, paper);
  const printout = text === '' ? [] : [{ name: PRINTOUT, bytes: new TextEncoder().encode(text) }];
  return laidOver(earlier, [...run.changedFiles, ...(run.changedDisks ?? []), ...printout]);
}
