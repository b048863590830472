/** `tanktics ls`: the files on a disk or tape. */

import type { Command } from 'commander';
import { formatTable } from '../../input/table.js';
import type { MediaFile } from '../../media/volume.js';
import { readVolume, VOLUME_HELP } from '../files/volumes.js';
import { jsonOption, withExamples } from '../options.js';
import { note, print, printJson } from '../process/output.js';

export function define(command: Command): void {
  command
    .description('list the files on a disk or tape')
    .argument('<file>', VOLUME_HELP)
    .addOption(jsonOption())
    .action(list);
  withExamples(command, 'ls game.atr', 'ls games.zip/side-a.atr --json');
}

function list(path: string, flags: { json?: boolean }): void {
  const { description, files, freeSectors, notes = [] } = readVolume(path);
  note(...notes.map((text) => `note: ${text}`));
  if (flags.json) {
    printJson(files.map(({ name, bytes, locked, damage }) => ({ name, bytes: bytes.length, locked, damage })));
    return;
  }
  const rows = files.map((file) => [file.name, file.bytes.length, remarkOn(file)]);
  print(
    freeSectors === undefined ? description : `${description}, ${freeSectors} sectors free`,
    ...(rows.length > 0 ? formatTable([['name', 'bytes'], ...rows], 'lr') : ['no files']),
  );
}

function remarkOn({ locked, damage }: MediaFile): string {
  if (damage) return `damaged: ${damage}`;
  return locked ? 'locked' : '';
}
