/** The debugger as the page drives it: every button is a command, and long ones let the page answer meanwhile. */

import type { CommandReply } from '../../debug/commands/command.js';
import { CommandInterpreter } from '../../debug/commands/interpreter.js';
import { splitCommands } from '../../debug/commands/words.js';
import { Debugger, type DebugStop } from '../../debug/debugger.js';
import type { Moving } from '../../debug/mover.js';
import { InputError, ProgramError } from '../../input/errors.js';
import { download } from '../files.js';
import type { LiveRun } from '../program/live-run.js';

export interface LogLine {
  readonly kind: 'command' | 'reply' | 'error';
  readonly text: string;
}

const MOST_LOG_LINES = 600;
const SLICE_MS = 30;
const kept = new WeakMap<LiveRun, PageDebugger>();

export class PageDebugger {
  readonly session: Debugger;
  readonly interpreter: CommandInterpreter;
  /** The text of each file that has been picked for `labels`. */
  readonly picked = new Map<string, string>();
  log: LogLine[] = [];
  /** What has been typed, for the arrow keys to bring back. */
  readonly typed: string[] = [];
  previousStop: DebugStop | undefined;
  isBusy = false;
  onChange: () => void = () => {};
  #isInterrupted = false;

  private constructor(live: LiveRun) {
    this.session = new Debugger(live.history);
    live.debugger = this.session;
    this.interpreter = new CommandInterpreter(this.session, {
      readText: (name) => this.#read(name),
      create(name) {
        const parts: BlobPart[] = [];
        return { write: (part) => parts.push(part as BlobPart), close: () => download(name, new Blob(parts)) };
      },
    });
  }

  /** Its breakpoints and log last as long as the run. */
  static of(live: LiveRun): PageDebugger {
    const debug = kept.get(live) ?? new PageDebugger(live);
    kept.set(live, debug);
    return debug;
  }

  interrupt(): void {
    this.#isInterrupted = true;
  }

  /** Gives the last command's lines, unless it failed. A quiet one is left out of the log. */
  async obey(text: string, isQuiet = false): Promise<readonly string[] | undefined> {
    if (this.isBusy) return undefined;
    let lines: readonly string[] = [];
    this.isBusy = true;
    try {
      for (const command of splitCommands(text)) {
        const before = this.session.stop;
        if (!isQuiet) this.#note('command', [command]);
        const reply = await this.#carryOut(this.interpreter.execute(command));
        if (reply.stop) this.previousStop = before;
        lines = reply.lines;
        if (!isQuiet) this.#note('reply', lines);
      }
      return lines;
    } catch (error) {
      if (!(error instanceof InputError || error instanceof ProgramError)) throw error;
      this.#note('error', [error.message.replace(/^./, (first) => first.toUpperCase())]);
      return undefined;
    } finally {
      this.isBusy = false;
      this.onChange();
    }
  }

  async #carryOut(work: Moving<CommandReply>): Promise<CommandReply> {
    this.#isInterrupted = false;
    for (let until = performance.now() + SLICE_MS; ; ) {
      const step = work.next(this.#isInterrupted);
      if (step.done) return step.value;
      if (performance.now() < until) continue;
      this.onChange();
      await new Promise((wake) => setTimeout(wake));
      until = performance.now() + SLICE_MS;
    }
  }

  #note(kind: LogLine['kind'], lines: readonly string[]): void {
    this.log = [...this.log, ...lines.map((text) => ({ kind, text }))].slice(-MOST_LOG_LINES);
  }

  #read(name: string): string {
    const text = this.picked.get(name);
    if (text === undefined) throw new InputError('the page cannot open a file by its name: use the Labels button');
    return text;
  }
}
