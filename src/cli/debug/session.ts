/** One use of `debug`. However it is left, the files that its options ask for are written, as of the last stop. */

import { setImmediate as breathe } from 'node:timers/promises';
import type { CommandReply, DebugFiles } from '../../debug/commands/command.js';
import { CommandInterpreter } from '../../debug/commands/interpreter.js';
import { splitCommands } from '../../debug/commands/words.js';
import { Debugger, type DebuggerOptions, type DebugStop } from '../../debug/debugger.js';
import type { Moving } from '../../debug/mover.js';
import { beamOf, placeLines } from '../../debug/views/stop-text.js';
import { InputError, ProgramError } from '../../input/errors.js';
import { printable } from '../../input/text.js';
import type { Runner } from '../../run/runner.js';
import { OutputFile, readText } from '../files/index.js';
import { note, Progress, print, printJson } from '../process/output.js';
import { carryOnWithoutOutput } from '../process/standard-output.js';
import { keepsFiles, type RunFlags } from '../run/flags.js';
import { readRunNames } from '../run/naming.js';
import { keepOutputs } from './outputs.js';
import { CommandSource } from './prompt.js';

export interface DebugFlags extends RunFlags {
  readonly commands?: string;
}

export const LONGEST_SCRIPTED_SECONDS: number = 300;
const BREATH_MS = 30;
const REPORT_VERSION = 1;

const FILES: DebugFiles = {
  readText: (name) => readText(name, (text) => text),
  create(name) {
    const file = new OutputFile(name);
    return { write: (content) => file.write(content), close: () => file.commit() };
  },
};

function optionsFor({ machine, cycles }: Runner, flags: DebugFlags, isAttended: boolean): DebuggerOptions {
  const { frames, seconds, input } = flags;
  const { cyclesPerSecond } = machine.television;
  const lastCycle =
    frames === undefined ? seconds && Math.ceil(cycles + seconds * cyclesPerSecond) : frames * machine.cyclesPerFrame;
  return {
    labels: readRunNames(flags).symbols,
    lastCycle,
    longestMove: isAttended || lastCycle ? undefined : LONGEST_SCRIPTED_SECONDS * cyclesPerSecond,
    ignoresRest: frames !== undefined,
    isInputComing: () => Number.isFinite(input?.nextChange(beamOf(machine).frame)),
  };
}

function stopDocument({ hits, line, by, ...rest }: DebugStop): object {
  return { ...rest, line: line ?? null, by: by ?? null, breakpoints: hits.map(({ breakpoint }) => breakpoint.number) };
}

export class DebugSession {
  readonly #flags: DebugFlags;
  readonly #debugger: Debugger;
  readonly #interpreter: CommandInterpreter;
  readonly #isAttended: boolean;
  readonly #stops: DebugStop[] = [];
  readonly #output: string[] = [];
  #isInterrupted = false;

  constructor(run: Runner, flags: DebugFlags) {
    this.#flags = flags;
    this.#isAttended = flags.commands === undefined && !flags.json && process.stdin.isTTY && process.stdout.isTTY;
    this.#debugger = new Debugger(run, optionsFor(run, flags, this.#isAttended));
    this.#interpreter = new CommandInterpreter(this.#debugger, FILES);
  }

  /** `source` is the file that the run was opened from. */
  async complete(source: string | undefined): Promise<void> {
    const flags = this.#flags;
    if (keepsFiles(flags)) carryOnWithoutOutput();
    if (this.#isAttended)
      print(
        'Stopped at the start. help lists the commands, and Ctrl-C stops the program.',
        ...placeLines(this.#debugger).map(printable),
      );
    const commands = new CommandSource({
      script: flags.commands,
      isAttended: this.#isAttended,
      complete: (line) => this.#interpreter.completions(line),
      interrupt: () => {
        this.#isInterrupted = true;
      },
    });
    try {
      await this.#obey(commands);
      await this.#carryOut(this.#interpreter.finish());
    } finally {
      commands.close();
    }
    await keepOutputs(this.#debugger, flags, source);
    const { screen } = this.#debugger.run;
    if (flags.json)
      printJson({ version: REPORT_VERSION, stops: this.#stops.map(stopDocument), output: this.#output, screen });
    else if (flags.screen) print(...screen);
  }

  async #obey(commands: CommandSource): Promise<void> {
    let lastMove = '';
    for await (const line of commands.lines()) {
      // As in gdb, RETURN by itself goes on in the same way.
      for (const command of splitCommands(line.trim() === '' && this.#isAttended ? lastMove : line)) {
        try {
          const { stop } = await this.#carryOut(this.#interpreter.execute(command));
          lastMove = stop ? command : '';
          if (this.#interpreter.state.hasQuit || commands.isLeaving) return;
        } catch (error) {
          if (!(error instanceof InputError || error instanceof ProgramError)) throw error;
          note(
            this.#isAttended
              ? error.message.replace(/^./, (first) => first.toUpperCase())
              : `tanktics: ${printable(command.slice(0, 60))}: ${error.message}`,
          );
          if (!this.#isAttended) process.exitCode = error instanceof InputError ? 2 : 1;
          break;
        }
      }
    }
  }

  async #carryOut(work: Moving<CommandReply>): Promise<CommandReply> {
    const progress = new Progress();
    this.#isInterrupted = false;
    let step = work.next();
    for (let breathAt = Date.now() + BREATH_MS; !step.done; step = work.next(this.#isInterrupted)) {
      if (Date.now() < breathAt) continue;
      if (process.stderr.isTTY) progress.show(`${Math.floor(this.#debugger.run.seconds)} Atari seconds`);
      await breathe();
      breathAt = Date.now() + BREATH_MS;
    }
    progress.clear();
    const { lines, stop } = step.value;
    if (stop) this.#stops.push(stop);
    if (this.#flags.json) for (const line of lines) this.#output.push(line);
    else if (!this.#flags.screen && lines.length > 0) print(lines.join('\n'));
    return step.value;
  }
}
