/** The options of `run` that are about the machine itself: which one, what is in it, and its picture and sound. */

import type { Command } from 'commander';
import { InputError } from '../../input/errors.js';
import { parseAddress, parseWholeNumber } from '../../input/numbers.js';
import { quoted, within } from '../../input/text.js';
import { MODEL_NAMES, type ModelName } from '../../machine/models.js';
import { type InputScript, parseInputScript } from '../../run/input-script.js';
import { choiceOption, numberOption, seedOption } from '../options.js';

/** What the machine is at power-on. A suspended run holds all of it. */
export interface SetupFlags {
  readonly model?: ModelName;
  readonly pal?: boolean;
  readonly os?: string;
  readonly basicRom?: string;
  readonly basic?: boolean;
  readonly boot?: boolean;
  readonly slowIo?: boolean;
  readonly seed?: number;
  readonly disk?: readonly string[];
}

export interface MachineFlags extends SetupFlags {
  readonly frames?: number;
  readonly input?: InputScript;
  readonly screenshot?: string;
  readonly pixels?: string;
  readonly audio?: string;
  readonly traceFrames?: readonly [first: number, last: number];
  readonly traceFrom?: number;
}

type Key = keyof MachineFlags;

export const SETUP_KEYS: readonly Key[] = ['model', 'pal', 'os', 'basicRom', 'basic', 'boot', 'slowIo', 'seed', 'disk'];

const MOST_FRAMES = 1e9;
const EXTRA_DRIVES = 3;

/** The first of these that is given, as it is typed. */
export function firstGiven(flags: MachineFlags, keys: readonly Key[]): string | undefined {
  const key = keys.find((each) => flags[each] !== undefined);
  return (
    key && `--${flags[key] === false ? 'no-' : ''}${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`
  );
}

function addDisk(path: string, earlier: readonly string[] = []): string[] {
  if (earlier.length < EXTRA_DRIVES) return [...earlier, path];
  throw new InputError(`--disk fills D2: to D4:, so give it at most ${EXTRA_DRIVES} times`);
}

function parseFrameRange(text: string): [number, number] {
  const ends = text.split('-').map((end) => parseWholeNumber(end, '--trace-frames', 0, MOST_FRAMES));
  const [first, last = first] = ends;
  if (ends.length <= 2 && first <= last) return [first, last];
  throw new InputError(`--trace-frames must be a frame or FIRST-LAST, not ${quoted(text)}`);
}

export function withMachineOptions(command: Command): Command {
  return command
    .option('--trace-frames <first-last>', 'trace all that runs in these frames, and not USR calls', parseFrameRange)
    .option('--trace-from <address>', 'trace all that runs once the 6502 gets here', (text) =>
      parseAddress(text, '--trace-from'),
    )
    .option('--os <rom>', 'an image of an operating system, in place of the built-in one')
    .option('--basic-rom <rom>', 'an image of BASIC, in place of the built-in one')
    .option('--basic', 'boot with BASIC in (default: only if there is a BASIC program, or no file)')
    .option('--no-basic', 'boot with BASIC out')
    .addOption(
      choiceOption(
        '--model <name>',
        'the computer (default: the 800, unless the OS, SpartaDOS or Turbo-BASIC needs an XL)',
        MODEL_NAMES,
      ),
    )
    .option('--pal', 'a European machine, with 50 frames a second')
    .option('--boot', 'only switch on with the disk or tape in place: start no BASIC program')
    .option('--disk <file>', 'a disk for the next of D2:, D3: and D4:; may be repeated', addDisk)
    .option('--slow-io', 'disk and tape go through POKEY at their real speed')
    .addOption(
      seedOption('fixes what RANDOM and RND give (default: new each time in a terminal, the same when scripted)'),
    )
    .addOption(numberOption('--frames <n>', 'run exactly this many frames from power-on', 1, MOST_FRAMES))
    .option(
      '--input <script>',
      'what is held in which frames, such as "200-205:a 300-310:start 400-460:left"',
      (text) => within('--input', () => parseInputScript(text)),
    )
    .option('--screenshot <file>', 'write the last frame as a PNG')
    .option('--pixels <file>', 'write the last frame as 320 by 240 Atari colour bytes')
    .option('--audio <file>', 'write the sound as a WAV file');
}
