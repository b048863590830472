/** `tanktics ls`: the files on a disk or tape, or what an XEX, a cartridge or a boot record loads. */

import type { Command } from 'commander';
import { extentOf } from '../../cpu/listing/program.js';
import { InputError } from '../../input/errors.js';
import { formatAddress, formatExtent } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { cartridgeKind } from '../../media/cartridge-kinds.js';
import { BOOT_ONLY } from '../../media/disk-kind.js';
import { type LoadedSegment, machineCodeOf } from '../../media/machine-code.js';
import type { Medium } from '../../media/medium.js';
import type { MediaFile, Volume } from '../../media/volume.js';
import { readMedium, readVolume, VOLUME_HELP } from '../files/volumes.js';
import { jsonOption, withExamples } from '../options.js';
import { note, print, printJson } from '../process/output.js';

export function define(command: Command): void {
  command
    .description('list the files on a disk or tape, or what a program loads')
    .argument('<file>', `an XEX, a cartridge, or ${VOLUME_HELP}`)
    .addOption(jsonOption())
    .action(list);
  withExamples(command, 'ls game.atr', 'ls game.xex', 'ls games.zip/side-a.atr --json');
}

function list(path: string, { json = false }: { json?: boolean }): void {
  let volume: Volume;
  try {
    volume = readVolume(path);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const medium = readMedium(path);
    const segments = machineCodeOf(medium);
    // A boot record is no answer for a disk that has files which we cannot read.
    if (segments.length === 0 || (medium.kind === 'disk' && !error.message.endsWith(BOOT_ONLY))) throw error;
    listCode(medium, segments, json);
    return;
  }
  listFiles(volume, json);
}

function listCode(medium: Medium, segments: readonly LoadedSegment[], json: boolean): void {
  note(...(medium.notes ?? []).map((text) => `note: ${text}`));
  if (json) {
    const type = medium.kind === 'cartridge' ? medium.type : undefined;
    const kind = type === undefined ? undefined : cartridgeKind(type).name;
    printJson(
      segments.map(({ name, address, bytes, entries }) => ({
        name,
        bytes: bytes.length,
        address,
        ...Object.fromEntries(entries.map((entry) => [entry.name, entry.address])),
        kind,
        type,
      })),
    );
    return;
  }
  const rows = segments.map((segment) => [
    segment.name,
    formatExtent(extentOf(segment)),
    segment.bytes.length,
    segment.entries.map(({ name, address }) => `${name.toUpperCase()} ${formatAddress(address)}`).join(', '),
  ]);
  print(
    [medium.description, ...formatTable([['name', 'addresses', 'bytes', 'entry points'], ...rows], 'llr')].join('\n'),
  );
}

function listFiles({ description, files, freeSectors, notes = [] }: Volume, json: boolean): void {
  note(...notes.map((text) => `note: ${text}`));
  if (json) {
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
