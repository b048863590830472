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
const GROUPS: Readonly<Record<string, Readonly<Record<string, () => Promise<CommandModule>>>>> = {
  'Start here:': {
    demo: () => import('./commands/demo.js'),
    web: () => import('./commands/web.js'),
  },
  'Run any Atari program:': {
    run: () => import('./commands/run.js'),
    debug: () => import('./commands/debug.js'),
  },
  'Port 6502 routines to TypeScript:': {
    lift: () => import('./commands/lift.js'),
    verify: () => import('./commands/verify.js'),
    routines: () => import('./commands/routines.js'),
    call: () => import('./commands/call.js'),
  },
  'Trace and disassemble:': {
    trace: () => import('./commands/trace.js'),
    'trace-show': () => import('./commands/trace-show.js'),
    'trace-diff': () => import('./commands/trace-diff.js'),
    disasm: () => import('./commands/disasm.js'),
    exec: () => import('./commands/exec.js'),
  },
  'Read disks and tapes:': {
    ls: () => import('./commands/ls.js'),
    list: () => import('./commands/list.js'),
    extract: () => import('./commands/extract.js'),
  },
  'Play TANKTICS and its relatives:': {
    play: () => import('./commands/play.js'),
    replay: () => import('./commands/replay.js'),
    simulate: () => import('./commands/simulate.js'),
    tabletop: () => import('./commands/tabletop.js'),
    export: () => import('./commands/export.js'),
    import: () => import('./commands/import.js'),
  },
};
const COMMANDS = new Map(
  Object.entries(GROUPS).flatMap(([heading, commands]) =>
    Object.entries(commands).map(([name, load]) => [name, { heading, load }]),
  ),
);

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
    .addHelpText('after', '\nEach command has its own --help, with examples.')
    .commandsGroup('Help:')
    .helpCommand('help [command]', 'show the options of a command')

    .configureOutput({ outputError: (text) => note(usageMessage(text, words[0])) })
    .exitOverride();
  const names = namesToLoad(words[0]);
  for (const [name, { heading, load }] of COMMANDS) {
    if (names.includes(name)) (await load()).define(program.command(name).helpGroup(heading));
  }
  // Set last, so that only this list, and not those of the commands, leaves out the arguments.
  program.configureHelp({ subcommandTerm: (command) => `${command.name()} [options]` });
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
