/** `tanktics import`: runs an original up to its calls through the link block, and writes it as a ROM set. */

import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Command, Option } from 'commander';
import { formatAddress, grouped } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { printable, within } from '../../input/text.js';
import { keysOfScript } from '../../run/typed-text.js';
import { type Imported, importOriginal } from '../../tanktics/import/import-original.js';
import { type Delivery, deliveryOf } from '../../tanktics/import/manifest.js';
import { type MapOptions, parseLegend } from '../../tanktics/import/map-file.js';
import { PACKINGS } from '../../tanktics/import/map-guess.js';
import { linkAddress, ROUTINE_NAMES } from '../../tanktics/routines/contracts/contract.js';
import { MAP_BYTES } from '../../tanktics/routines/terrain.js';
import { peekBytes, writeFolder } from '../files/index.js';
import { hostFileOf, readVolume, VOLUME_HELP } from '../files/volumes.js';
import { choiceOption, jsonOption, withExamples } from '../options.js';
import { print, printJson } from '../process/output.js';
import { folderDisk } from '../run/folder-disk.js';

interface ImportFlags extends MapOptions {
  readonly out: string;
  readonly keys?: string;
  readonly json?: boolean;
}

const REPORT_VERSION = 1;

export function define(command: Command): void {
  command
    .description('make a ROM set from your own copy of the game')
    .argument('<file>', VOLUME_HELP)
    .argument('[program]', 'the loader, if it is not the program that run would start')
    .requiredOption('--out <dir>', 'the folder to write; files that you have edited there are kept')
    .option('--keys <text>', "keys to type before the importer's own, with \\n for RETURN")
    .addOption(new Option('--terrain <codes>', "what the map's codes mean, like 0=plain,5=lake").argParser(parseLegend))
    .addOption(choiceOption('--packing <order>', 'the order of the hexes in the map', PACKINGS))
    .addOption(jsonOption())
    .action(run);
  withExamples(command, 'import tanktics.atr --out roms/mine');
}

function run(path: string, program: string | undefined, flags: ImportFlags): void {
  const keys = within('--keys', () => keysOfScript(flags.keys ?? ''));
  const volume = readVolume(path);
  const disk = volume.kind === 'file' ? folderDisk(dirname(hostFileOf(path))) : undefined;
  const options = { ...flags, name: basename(path), program, keys, disk };
  const imported = within(path, () => importOriginal(volume, options));
  const existing = (name: string): Uint8Array | undefined =>
    existsSync(join(flags.out, name)) ? peekBytes(join(flags.out, name)) : undefined;
  const delivery = within(flags.out, () => deliveryOf(imported, existing));
  const files = Object.entries(delivery.files).map(([name, bytes]) => ({ name, bytes }));
  if (!writeFolder(flags.out, files)) return;
  if (!flags.json) {
    print(...reportLines(imported, delivery, flags.out));
    return;
  }
  const { rom, files: _, ...findings } = imported;
  const written = { files: Object.keys(delivery.files), kept: delivery.kept };
  printJson({ version: REPORT_VERSION, rom: rom.hash, ...findings, layout: rom.layout, ...written });
}

function reportLines(
  { rom, loadAddress, calls, unseen, ending, map }: Imported,
  delivery: Delivery,
  out: string,
): string[] {
  const rows = ROUTINE_NAMES.map((name) => {
    const { offset, bytes, seen } = rom.layout.entries[name];
    return [linkAddress(name), name, offset, bytes, grouped(seen?.runs ?? 0)];
  });
  const seenCount = ROUTINE_NAMES.length - unseen.length;
  return [
    ...formatTable([['USR', 'routine', 'offset', 'bytes', 'runs'], ...rows], 'llrrr'),
    '',
    `The block was at ${formatAddress(loadAddress)}: ${MAP_BYTES} bytes of map, then ${rom.block.length - MAP_BYTES} of code.`,
    `${seenCount} of the ${ROUTINE_NAMES.length} routines ran, in ${grouped(calls)} calls.`,
    ...(unseen.length > 0 ? [`The program went no further because ${ending}. To see the rest, give --keys.`] : []),
    ...(map.isGuessed ? [`The map's codes are a guess: --terrain ${map.terrain}`] : []),
    ...delivery.kept.map((name) => `Kept your edited ${name}.`),
    printable(`Wrote to ${out}: ${Object.keys(delivery.files).join(', ')}`),
  ];
}
