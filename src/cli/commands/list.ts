/** `tanktics list`: an Atari BASIC program as readable text, as exact ATASCII or as a SAVE file. */

import { type Command, Option } from 'commander';
import {
  listedLines,
  listingWarnings,
  listProgram,
  programKind,
  readProgram,
  saveFileOf,
  syntaxErrors,
  variableNames,
} from '../../basic/text/index.js';
import type { Program } from '../../basic/tokens.js';
import { InputError } from '../../input/errors.js';
import { printable, within } from '../../input/text.js';
import { chooseProgram } from '../../run/choose-program.js';
import { writeWhole } from '../files/index.js';
import { readVolume } from '../files/volumes.js';
import { jsonOption, withExamples } from '../options.js';
import { note, printJson } from '../process/output.js';
import { printRaw } from '../process/standard-output.js';

interface Flags {
  atascii?: boolean;
  saveFile?: boolean;
  out?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description('list an Atari BASIC program, protected or not, as text that reads back to the same program')
    .argument('<file>', 'a disk, a tape, a SAVE file or a listing')
    .argument('[program]', 'which program on a disk or tape; without one, the program that starts it')
    .option('--atascii', 'write the exact bytes that LIST does')
    .addOption(new Option('--save-file', 'write the tokenised program, as SAVE does').conflicts('atascii'))
    .option('--out <file>', 'write here instead of printing')
    .addOption(jsonOption())
    .action(list);
  withExamples(command, 'list game.atr', 'list game.atr MENU --out menu.txt', 'list a.txt --save-file --out A.BAS');
}

function checkDestination({ atascii, saveFile, out, json }: Flags): void {
  if (!(atascii || saveFile) || out !== undefined || !(json || process.stdout.isTTY)) return;
  throw new InputError(`${atascii ? '--atascii' : '--save-file'} gives bytes that are not text: add --out FILE`);
}

/** The first line that would be different if this listing were entered again. */
function firstLineLost(program: Program, listing: Uint8Array): number | undefined {
  const lines = listedLines(program);
  try {
    const again = listedLines(readProgram(listing));
    return lines.find(({ text }, index) => text !== again[index]?.text)?.line;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return lines.find(({ text }) => /⟦22⟧|⟪[^⟫]*␛/.test(text))?.line ?? lines[0]?.line;
  }
}

function list(path: string, name: string | undefined, flags: Flags): void {
  checkDestination(flags);
  const volume = readVolume(path);
  const file = within(path, () => chooseProgram(volume, name));
  const program = within(volume.kind === 'file' ? path : `${path}: ${file.name}`, () => readProgram(file.bytes));
  const output = flags.saveFile ? saveFileOf(program) : listProgram(program, flags.atascii ? 'atascii' : 'text');
  const errors = syntaxErrors(program);
  if (flags.out !== undefined) writeWhole(flags.out, output);
  if (flags.json) {
    const [kind, variables, lines] = [programKind(file.bytes), variableNames(program), listedLines(program)];
    printJson({ name: file.name, kind, variables, lines, syntaxErrors: errors });
  } else if (flags.out === undefined) printRaw(output);

  if (file.damage) note(`warning: ${printable(file.name)} is damaged: ${printable(file.damage)}`);
  for (const warning of listingWarnings(file.bytes)) note(`warning: ${warning}`);
  for (const { line, text } of errors) note(`warning: line ${line} is not valid Atari BASIC: ${text}`);
  const lost = flags.saveFile ? undefined : firstLineLost(program, output);
  if (lost !== undefined) note(`warning: from line ${lost}, this listing reads back differently; --save-file is exact`);
}
