/** `tanktics debug`: a run under the debugger, at a prompt or from a script. */

import type { Command } from 'commander';
import { commandIn } from '../../debug/commands/interpreter.js';
import { splitCommands } from '../../debug/commands/words.js';
import { InputError } from '../../input/errors.js';
import { within } from '../../input/text.js';
import { type DebugFlags, DebugSession, LONGEST_SCRIPTED_SECONDS } from '../debug/session.js';
import { withExamples } from '../options.js';
import { prepareRun, sourceFileOf } from '../run/opening.js';
import { withRunOptions } from '../run/options.js';

export function define(command: Command): void {
  command
    .description('stop, inspect and step a program, forward and backward; type help at its prompt')
    .option('--commands <text>', 'run these, parted by semicolons, in place of the prompt (default: piped input)');
  withRunOptions(command, `${LONGEST_SCRIPTED_SECONDS} for each command`).action(execute);
  withExamples(
    command,
    'debug game.xex --labels game.lab',
    "debug game.lst --commands 'break line 30; continue; watch $0640; continue; reverse-continue'",
  );
}

async function execute(path: string | undefined, name: string | undefined, flags: DebugFlags): Promise<void> {
  if (flags.engine === 'native') throw new InputError('the debugger follows the 6502, so leave out --engine native');
  for (const line of splitCommands(flags.commands ?? '')) within('--commands', () => commandIn(line));
  // The same program is wanted each time, in a terminal too.
  const run = await prepareRun(path, name, { ...flags, keys: flags.keys ?? '' });
  await new DebugSession(run, flags).complete(sourceFileOf(path, flags));
}
