/** `tanktics run`: an Atari program, from a disk, a tape, a cartridge or a file, live in a terminal or scripted. */

import type { Command } from 'commander';
import { within } from '../../input/text.js';
import { keysOfScript } from '../../run/typed-text.js';
import { makeFolder } from '../files/index.js';
import { hostFileOf } from '../files/volumes.js';
import { choiceOption, collect, jsonOption, romOption, withExamples } from '../options.js';
import {
  checkFlags,
  checkPortFlags,
  GRAPHICS,
  PORT_ENGINES,
  parseSeconds,
  type RunFlags,
  reserveFiles,
} from '../run/flags.js';
import { withMachineOptions } from '../run/machine-options.js';
import { openRun } from '../run/opening.js';
import { DEFAULT_MACHINE_CODE_SECONDS, DEFAULT_SECONDS } from '../run/run-limits.js';
import { RunSession } from '../run/session.js';
import { withTraceOptions } from '../trace/tracing.js';

export function define(command: Command): void {
  const limit = `${DEFAULT_SECONDS} without taking a key, or ${DEFAULT_MACHINE_CODE_SECONDS} of machine code`;
  command
    .description('run an Atari program from a disk, a tape, a cartridge or a file; with none, type on an Atari')
    .argument(
      '[file]',
      'a disk, tape or cartridge image, an XEX, a SAVE file or a listing; the folder of a loose file is D:',
    )
    .argument('[program]', 'which program on the disk or tape (default: the one that starts it)')
    .option(
      '--keys <text>',
      'the keys to type, with \\n for RETURN and {start}, {up} or the like for a control (default: piped input)',
    )
    .option('--screen', 'print only the final 24 rows')
    .option('--seconds <n>', `the limit of Atari time (default when scripted: ${limit})`, parseSeconds)
    .option('--fast', "in a terminal, do not slow down to the Atari's speed")
    .addOption(
      choiceOption('--graphics <how>', 'how a terminal shows pictures (default: the best that it has)', GRAPHICS),
    )
    .option(
      '--write-to <dir>',
      'keep the files that the program writes to D: or C:, and any disk that it changes, in this folder',
    )
    .option('--printer <file>', 'keep what the program sends to the printer, as text')
    .option('--dump <file>', 'write all 65,536 bytes of memory when the run stops')
    .option('--suspend <file>', 'keep the whole machine here if it stops before the program ends')
    .option('--resume <file>', 'go on with a suspended run')
    .option('--record <file>', 'keep each USR call, for verify --calls and lift')
    .option('--routine <place>', 'also record this subroutine or handler: an address, a label or all', collect)
    .option('--labels <file>', "an assembler's label file, for --routine, traces and reports")
    .option('--names <file>', 'a names file, for the same and for the scratch that it declares')
    .option('--port <module>', 'check this port against the 6502 at every call')
    .addOption(choiceOption('--engine <name>', "native runs the port in the 6502's place", PORT_ENGINES))
    .addOption(romOption())
    .addOption(jsonOption())
    .action(execute);
  withMachineOptions(withTraceOptions(command));
  withExamples(
    command,
    'run',
    'run games.atr',
    "run guess.lst --keys '50\\n25\\n' --screen",
    'run --resume guess.run.json',
    'run game.xex --frames 600 --record game.jsonl --routine all',
    'run game.xex --port port.ts --engine native',
    'run game.xex --model 800xl --frames 600 --input 300-305:start --screenshot game.png',
  );
}

async function execute(path: string | undefined, name: string | undefined, flags: RunFlags): Promise<void> {
  checkFlags(flags);
  checkPortFlags(flags);
  if (flags.suspend !== undefined) (await import('../run/suspending.js')).checkSuspendPath(flags.suspend);
  const run = await openRun(path, name, flags);
  reserveFiles(flags);
  within('--keys', () => run.typeBytes(keysOfScript(flags.keys ?? '')));
  if (flags.input) run.setInputScript(flags.input);
  if (flags.writeTo !== undefined) makeFolder(flags.writeTo);
  await new RunSession(run, flags, path === undefined ? flags.resume : hostFileOf(path)).complete();
}
