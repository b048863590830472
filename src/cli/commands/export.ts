/** `tanktics export`: the reconstruction as programs, a disk and a tape for a real Atari or any emulator. */

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../input/errors.js';
import { formatTable } from '../../input/table.js';
import { printable } from '../../input/text.js';
import { exportFiles } from '../../tanktics/export/export.js';
import { peekBytes, shellWord, writeFolder } from '../files/index.js';
import { jsonOption, loadRom, romOption, seedOption, withExamples } from '../options.js';
import { LAUNCHER, print, printJson } from '../process/output.js';

interface Flags {
  readonly out: string;
  readonly seed?: number;
  readonly rom?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

const PURPOSES: Readonly<Record<string, string>> = {
  'TANKTICS.BAS': 'the loader',
  'MAIN.BAS': 'BASIC-II, which the loader runs',
  'tanktics.atr': 'both, with no DOS: boot your own, swap disks, RUN "D:TANKTICS.BAS"',
  'tanktics.cas': 'both, on tape: CLOAD, then RUN',
};
/** In the first line of both programs. */
const OUR_MARK = 'TANKTICS, A RECONSTRUCTION';

export function define(command: Command): void {
  command
    .description('write the reconstruction as Atari BASIC programs, a disk and a tape')
    .requiredOption('--out <dir>', 'the folder, which is made if need be')
    .addOption(seedOption("fix the seed; otherwise the game takes one from the Atari's clock"))
    .addOption(romOption())
    .option('--force', 'replace files that are not an earlier export')
    .addOption(jsonOption())
    .action(run);
  withExamples(command, 'export --out atari');
}

async function run({ out, seed, rom, force, json }: Flags): Promise<void> {
  const files = Object.entries(exportFiles({ rom: await loadRom(rom), seed })).map(([name, bytes]) => ({
    name,
    bytes,
    path: join(out, name),
  }));
  // An owner's copy of the original may well have one of these names.
  const foreign = files.find(
    ({ path }) => !force && existsSync(path) && !Buffer.from(peekBytes(path)).includes(OUR_MARK),
  );
  if (foreign)
    throw new InputError(
      `${printable(foreign.path)} is not an earlier export, so it is left alone: choose another --out, or add --force`,
    );
  if (!writeFolder(out, files)) return;
  if (json) return printJson(files.map(({ name, bytes, path }) => ({ name, bytes: bytes.length, path })));
  print(
    ...formatTable(files.map(({ name }) => [name, PURPOSES[name]])),
    '',
    `They need a 48K Atari with BASIC. To try them here: ${LAUNCHER} run ${shellWord(join(out, 'tanktics.atr'))}`,
  );
}
