/** The arguments and options that `run` and `debug` share. */

import type { Command } from 'commander';
import { choiceOption, collect, jsonOption, romOption } from '../options.js';
import { withTraceOptions } from '../trace/tracing.js';
import { PORT_ENGINES, parseSeconds } from './flags.js';
import { withMachineOptions } from './machine-options.js';

/** `limit` describes the default of `--seconds`. */
export function withRunOptions(command: Command, limit: string): Command {
  command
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
    .addOption(jsonOption());
  return withMachineOptions(withTraceOptions(command));
}
