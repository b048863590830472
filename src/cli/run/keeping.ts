/** What a run leaves behind: the files that it wrote, its printing and its memory. */

import { dirname, join } from 'node:path';
import { printable } from '../../input/text.js';
import { safeName } from '../../media/names.js';
import type { MediaFile } from '../../media/volume.js';
import { printedLines } from '../../run/printed-lines.js';
import type { Runner } from '../../run/runner.js';
import { spareOthers } from '../files/failed-outputs.js';
import { isSameFile, makeFolder, writeWhole } from '../files/index.js';
import { allowReplacing, ownerOf } from '../files/ledger.js';
import { hostFileOf } from '../files/volumes.js';
import { note } from '../process/output.js';
import type { RunFlags } from './flags.js';

/** A program may update a file that it has read, but not one that the command names, nor another output. */
function writeFile({ name, bytes }: MediaFile, folder: string, sources: readonly string[]): void {
  const wanted = join(folder, ...name.split('/').map(safeName));
  const owner = ownerOf(wanted);
  const obstacle = sources.some((source) => isSameFile(source, wanted)) ? 'an input' : owner && `the file of ${owner}`;
  const path = obstacle ? `${wanted}.new` : wanted;
  makeFolder(dirname(path));
  if (!obstacle) allowReplacing(path);
  writeWhole(path, bytes);
  if (obstacle) note(printable(`tanktics: ${wanted} is ${obstacle}, so the program's version is in ${path}`));
}

/** `source` is the file that was run. A suspended run holds its files and printing, so nothing need be said of them. */
export function keepResults(run: Runner, flags: RunFlags, source: string | undefined, isSuspended: boolean): void {
  const { writeTo, printer, dump } = flags;
  const files = [...run.changedFiles, ...run.changedDisks];
  const sources = [source, flags.os, flags.basicRom, ...(flags.disk ?? []).map(hostFileOf)].filter(
    (path) => path !== undefined,
  );
  const names = files.map(({ name }) => name);
  if (writeTo !== undefined) for (const file of files) spareOthers(() => writeFile(file, writeTo, sources));
  else if (names.length > 0 && !isSuspended) {
    note(
      printable(`tanktics: the files that the program wrote were not kept (${names.join(', ')}): add --write-to DIR`),
    );
  }
  const printed = printedLines(run).map((line) => `${line}\n`);
  if (printer !== undefined) spareOthers(() => writeWhole(printer, printed.join('')));
  else if (printed.length > 0 && !isSuspended && !flags.json) {
    note('tanktics: what the program sent to the printer was not kept: add --printer FILE');
  }
  if (dump !== undefined) spareOthers(() => writeWhole(dump, run.memory));
}
