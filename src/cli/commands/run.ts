/** `tanktics run`: an Atari program, from a disk, a tape, a cartridge or a file, live in a terminal or scripted. */

import type { Command } from 'commander';
import { choiceOption, withExamples } from '../options.js';
import { GRAPHICS, type RunFlags } from '../run/flags.js';
import { prepareRun, sourceFileOf } from '../run/opening.js';
import { withRunOptions } from '../run/options.js';
import { DEFAULT_MACHINE_CODE_SECONDS, DEFAULT_SECONDS } from '../run/run-limits.js';
import { RunSession } from '../run/session.js';

export function define(command: Command): void {
  const limit = `${DEFAULT_SECONDS} without taking a key, or ${DEFAULT_MACHINE_CODE_SECONDS} of machine code`;
  withRunOptions(command, limit)
    .description('run an Atari program from a disk, a tape, a cartridge or a file; with none, type on an Atari')
    .option('--fast', "in a terminal, do not slow down to the Atari's speed")
    .addOption(
      choiceOption('--graphics <how>', 'how a terminal shows pictures (default: the best that it has)', GRAPHICS),
    )
    .action(execute);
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
  const run = await prepareRun(path, name, flags);
  await new RunSession(run, flags, sourceFileOf(path, flags)).complete();
}
