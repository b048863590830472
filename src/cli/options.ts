/** Options that several commands share. */

import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../input/errors.js';
import { parseWholeNumber } from '../input/numbers.js';
import { MEBIBYTE } from '../input/sizes.js';
import { quoted, within } from '../input/text.js';
import { RECONSTRUCTION } from '../tanktics/routines/reconstruction.generated.js';
import type { RomSet } from '../tanktics/routines/rom-set.js';
import { readBytes } from './files/index.js';

export function withExamples(command: Command, ...examples: string[]): Command {
  const heading = examples.length > 1 ? 'Examples' : 'Example';
  return command.addHelpText(
    'after',
    `\n${heading}:\n${examples.map((example) => `  tanktics ${example}`).join('\n')}`,
  );
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON document and nothing else');
}

export function numberOption(flags: string, description: string, least: number, most: number): Option {
  return new Option(flags, description).argParser((text) => parseWholeNumber(text, flags.split(' ')[0], least, most));
}

export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InputError(`${flags.split(' ')[0]} must be one of ${choices.join(', ')}, not ${quoted(text)}`);
  });
}

/** The parser of an option that may be repeated. */
export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export function seedOption(description: string): Option {
  return numberOption('--seed <n>', description, 0, 0xffffffff);
}

export function namesOption(): Option {
  return new Option('--names <file>', "names, shapes and domains for a recording's routines and variables");
}

export function romOption(): Option {
  return new Option('--rom <dir>', "a ROM set: another build of TANKTICS's routines (not an Atari ROM)");
}

export async function loadRom(folder: string | undefined): Promise<RomSet> {
  if (folder === undefined) return RECONSTRUCTION;
  const { readRomSet } = await import('../tanktics/routines/rom-files.js');
  return within(`the ROM set ${folder}`, () => readRomSet((name) => readBytes(join(folder, name), MEBIBYTE)));
}
