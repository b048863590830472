/** `tanktics import`: runs an original up to its calls through the link block, and writes it as a ROM set and a port. */

import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Command, Option } from 'commander';
import { formatAddress, grouped } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { decodeText, printable, within } from '../../input/text.js';
import type { VerifiedPort } from '../../lift/verified-port.js';
import { readCalls } from '../../parity/recording/reader.js';
import { inferProgram } from '../../parity/routine/infer.js';
import { parseNames } from '../../parity/routine/naming/names-file.js';
import { USUAL_SEED } from '../../parity/verify/verdict.js';
import { keysOfScript } from '../../run/typed-text.js';
import { CALLS_FILE, type Imported, importOriginal, NAMES_FILE } from '../../tanktics/import/import-original.js';
import { type Delivery, deliveryOf } from '../../tanktics/import/manifest.js';
import { type MapOptions, parseLegend } from '../../tanktics/import/map-file.js';
import { PACKINGS } from '../../tanktics/import/map-guess.js';
import { linkAddress, ROUTINE_NAMES } from '../../tanktics/routines/contracts/contract.js';
import { MAP_BYTES } from '../../tanktics/routines/terrain.js';
import { peekBytes, shellWord, writeFolder } from '../files/index.js';
import { hostFileOf, readVolume, VOLUME_HELP } from '../files/volumes.js';
import { makePort, portReport, portReportLines } from '../lift/lifting.js';
import { choiceOption, jsonOption, numberOption, withExamples } from '../options.js';
import { LAUNCHER, note, print, printJson } from '../process/output.js';
import { folderDisk } from '../run/folder-disk.js';

interface ImportFlags extends MapOptions {
  readonly out: string;
  readonly keys?: string;
  readonly cases: number;
  readonly json?: boolean;
}

const REPORT_VERSION = 1;
const IMPORT_CASES = 500;
const PORT_FILE = 'port.ts';

export function define(command: Command): void {
  command
    .description('make a ROM set, and a verified TypeScript port, from your own copy of TANKTICS')
    .argument('<file>', VOLUME_HELP)
    .argument('[program]', 'the loader, if it is not the program that run would start')
    .requiredOption('--out <dir>', 'the folder to write; files that you have edited there are kept')
    .option('--keys <text>', "keys to type before the importer's own, with \\n for RETURN")
    .addOption(new Option('--terrain <codes>', "what the map's codes mean, like 0=plain,5=lake").argParser(parseLegend))
    .addOption(choiceOption('--packing <order>', 'the order of the hexes in the map', PACKINGS))
    .addOption(
      numberOption('--cases <n>', 'generated cases for each routine of the port', 0, 100_000_000).default(IMPORT_CASES),
    )
    .addOption(jsonOption())
    .action(run);
  withExamples(command, 'import tanktics.atr --out roms/mine');
}

/** With the owner's names, once there are any. */
async function liftImport(
  { files }: Imported,
  names: Uint8Array | undefined,
  title: string,
  flags: ImportFlags,
): Promise<VerifiedPort> {
  const calls = [...readCalls([files[CALLS_FILE]])];
  const declared = within(join(flags.out, NAMES_FILE), () => parseNames(decodeText(names ?? files[NAMES_FILE])));
  return makePort(calls, { program: inferProgram(calls, { names: declared }), cases: flags.cases, title });
}

async function run(path: string, program: string | undefined, flags: ImportFlags): Promise<void> {
  const keys = within('--keys', () => keysOfScript(flags.keys ?? ''));
  const volume = readVolume(path);
  const disk = volume.kind === 'file' ? folderDisk(dirname(hostFileOf(path))) : undefined;
  const options = { ...flags, name: basename(path), program, keys, disk };
  const imported = within(path, () => importOriginal(volume, options));
  const existing = (name: string): Uint8Array | undefined =>
    existsSync(join(flags.out, name)) ? peekBytes(join(flags.out, name)) : undefined;
  const deliver = (more: Imported['files']): Delivery =>
    within(flags.out, () => deliveryOf({ ...imported, files: { ...imported.files, ...more } }, existing));
  // A folder that will not do is refused before the long part.
  deliver({});
  const port = await liftImport(imported, existing(NAMES_FILE), basename(path), flags);
  const delivery = deliver(port.routines.length > 0 ? { [PORT_FILE]: new TextEncoder().encode(port.text) } : {});
  const files = Object.entries(delivery.files).map(([name, bytes]) => ({ name, bytes }));
  if (!writeFolder(flags.out, files)) return;
  note(...imported.warnings.map((warning) => `tanktics: warning: ${warning}`));
  if (flags.json) {
    const { rom, files: _, ...findings } = imported;
    const written = { files: Object.keys(delivery.files), kept: delivery.kept };
    printJson({
      version: REPORT_VERSION,
      rom: rom.hash,
      ...findings,
      layout: rom.layout,
      ...written,
      port: portReport(port),
    });
    return;
  }
  const words = [path, ...(program === undefined ? [] : [program]), '--port', join(flags.out, PORT_FILE)].map(
    shellWord,
  );
  print(
    ...reportLines(imported),
    ...(port.verdicts.length > 0 ? ['', ...portReportLines(port, USUAL_SEED)] : []),
    '',
    ...delivery.kept.map((name) => `Kept your edited ${name}.`),
    printable(`Wrote to ${flags.out}: ${Object.keys(delivery.files).join(', ')}`),
    ...(port.routines.length > 0 ? [`To play on the port: ${LAUNCHER} run ${words.join(' ')} --engine native`] : []),
  );
}

function reportLines({ rom, loadAddress, mapAddress, calls, unseen, ending, map }: Imported): string[] {
  const rows = ROUTINE_NAMES.map((name) => {
    const { offset, bytes, seen } = rom.layout.entries[name];
    return [linkAddress(name), name, offset, bytes, grouped(seen?.runs ?? 0)];
  });
  const codeBytes = rom.block.length - MAP_BYTES;
  const seenCount = ROUTINE_NAMES.length - unseen.length;
  return [
    ...formatTable([['USR', 'routine', 'offset', 'bytes', 'runs'], ...rows], 'llrrr'),
    '',
    mapAddress === loadAddress
      ? `The block was at ${formatAddress(loadAddress)}: ${MAP_BYTES} bytes of map, then ${codeBytes} of code.`
      : `The map was at ${formatAddress(mapAddress)}, apart from the ${codeBytes} bytes of code at ${formatAddress(loadAddress + MAP_BYTES)}.`,
    `${seenCount} of the ${ROUTINE_NAMES.length} routines ran, in ${grouped(calls)} calls.`,
    ...(unseen.length > 0 ? [`The program went no further because ${ending}. To see the rest, give --keys.`] : []),
    ...(map.isGuessed ? [`The map's codes are a guess: --terrain ${map.terrain}`] : []),
  ];
}
