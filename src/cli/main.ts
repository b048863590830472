/** The `tanktics` command. Exit 0: fine. 1: a mismatch, or the emulated program failed. 2: bad input or output. */

import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { InputError, ProgramError } from '../input/errors.js';
import { printable } from '../input/text.js';
import { reportFailuresAtExit } from './files/failed-outputs.js';
import { note } from './process/output.js';
import { carryOnWithoutOutput, watchStandardStreams } from './process/standard-output.js';

interface CommandModule {
  define(command: Command): void;
}

/** Only the command that was asked for is loaded, which keeps start-up short. */
const COMMANDS = new Map<string, () => Promise<CommandModule>>([
  ['demo', () => import('./commands/demo.js')],
  ['play', () => import('./commands/play.js')],
  ['web', () => import('./commands/web.js')],
  ['replay', () => import('./commands/replay.js')],
  ['simulate', () => import('./commands/simulate.js')],
  ['tabletop', () => import('./commands/tabletop.js')],
  ['routines', () => import('./commands/routines.js')],
  ['call', () => import('./commands/call.js')],
  ['disasm', () => import('./commands/disasm.js')],
  ['exec', () => import('./commands/exec.js')],
  ['run', () => import('./commands/run.js')],
  ['debug', () => import('./commands/debug.js')],
  ['import', () => import('./commands/import.js')],
  ['export', () => import('./commands/export.js')],
  ['verify', () => import('./commands/verify.js')],
  ['lift', () => import('./commands/lift.js')],
  ['trace', () => import('./commands/trace.js')],
  ['trace-show', () => import('./commands/trace-show.js')],
  ['trace-diff', () => import('./commands/trace-diff.js')],
  ['list', () => import('./commands/list.js')],
  ['ls', () => import('./commands/ls.js')],
  ['extract', () => import('./commands/extract.js')],
]);

const EXIT_FAILED = 1;
const EXIT_BAD_INPUT = 2;

function namesToLoad(first: string | undefined): string[] {
  if (first === '--version' || first === '-V') return [];
  return first !== undefined && COMMANDS.has(first) ? [first] : [...COMMANDS.keys()];
}

async function main(words: string[]): Promise<void> {
  const { version, description } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const program = new Command('tanktics')
    .description(description)
    .version(version)
    .addHelpText('after', '\nExample:\n  tanktics play --scenario 2 --tanks 3,3,4 --enemy 1')
    .configureOutput({ outputError: (text) => note(usageMessage(text, words[0])) })
    .exitOverride();
  for (const name of namesToLoad(words[0])) (await COMMANDS.get(name)?.())?.define(program.command(name));
  // Once the command is over, its exit code stands whether or not its last words are read.
  await program.parseAsync(words.length === 0 ? ['--help'] : words, { from: 'user' }).finally(carryOnWithoutOutput);
}

function usageMessage(commanderText: string, name: string): string {
  const cause = printable(
    commanderText
      .replace(/^error: /, '')
      .trim()
      .replaceAll('\n(', ' ('),
  ).replace(/\.$/, '');
  return `tanktics: ${cause}; see tanktics ${COMMANDS.has(name) ? `${name} ` : ''}--help`;
}

watchStandardStreams();
reportFailuresAtExit();

main(process.argv.slice(2)).catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  else if (error instanceof InputError || error instanceof ProgramError) {
    note(`tanktics: ${error.message}`);
    process.exitCode = error instanceof InputError ? EXIT_BAD_INPUT : EXIT_FAILED;
  } else throw error;
});
