/** One use of `run`, from the first statement to the last word. Whatever stops it, what it made is kept. */

import { InputError, ProgramError } from '../../input/errors.js';
import type { Runner } from '../../run/runner.js';
import { Transcript } from '../../run/transcript.js';
import { whileKeepingFiles } from '../files/keeping-files.js';
import { note, print, printJson } from '../process/output.js';
import { whileHeedingSignals } from '../process/signals.js';
import { carryOnWithoutOutput } from '../process/standard-output.js';
import { isInteractive, keepsFiles, type RunFlags } from './flags.js';
import { FrameLimit } from './frame-limit.js';
import { keepResults } from './keeping.js';
import { pipeKeysTo } from './piped-keys.js';
import { documentOf, failureOf, lastText, machineRemarks, remarksOn } from './report.js';
import { RunLimits } from './run-limits.js';
import { runScripted } from './scripted.js';
import type { RunStop } from './stop.js';
import { watchRun } from './watching.js';

export class RunSession {
  readonly #run: Runner;
  readonly #flags: RunFlags;
  readonly #source: string | undefined;
  readonly #transcript: Transcript;
  readonly #isInteractive: boolean;
  #lastPicture: string[] | undefined;

  /** `source` is the file that the run was opened from. */
  constructor(run: Runner, flags: RunFlags, source: string | undefined) {
    this.#run = run;
    this.#flags = flags;
    this.#source = source;
    this.#transcript = new Transcript(run.memory);
    this.#isInteractive = isInteractive(flags);
  }

  /** A signal is the usual way to leave a run that can be suspended. Any other it ends, once its files are kept. */
  complete(): Promise<void> {
    if (!this.#maySuspend) return whileKeepingFiles(keepsFiles(this.#flags), (signal) => this.#runAndKeep(signal));
    if (!this.#isInteractive) carryOnWithoutOutput();
    return whileHeedingSignals(({ signal }) => this.#runAndKeep(signal));
  }

  get #maySuspend(): boolean {
    return this.#isInteractive || this.#flags.suspend !== undefined;
  }

  async #runAndKeep(signal?: AbortSignal): Promise<void> {
    const suspend = this.#maySuspend ? (await import('./suspending.js')).suspend : undefined;
    const watchers = await watchRun(this.#run, this.#flags);
    const { porting } = watchers;
    const keep = (stop: RunStop): string | undefined => {
      // With --frames the machine is wanted as it stands, whatever its program has come to.
      const isOver = (stop === 'ended' || stop === 'failed') && this.#flags.frames === undefined;
      const canGoOn = suspend !== undefined && !isOver && (porting?.canSuspend ?? true);
      watchers.close();
      keepResults(this.#run, this.#flags, this.#source, canGoOn);
      if (suspend && !isOver && !canGoOn) note('The port is in the middle of a call, so the run cannot be suspended.');
      if (isOver && stop === 'ended' && this.#flags.suspend !== undefined) {
        note('The program has ended, so there is nothing to suspend.');
      }
      // Last, since it reads all of D:, which would make an input of every file in the folder.
      return canGoOn ? suspend(this.#run, this.#flags) : undefined;
    };
    // A write to a closed terminal or pipe ends the process at once, and may come before the signal does.
    const keepAtExit = (): void => void keep('left');
    process.once('exit', keepAtExit);
    const { stop, error } = await this.#outcome(watchers.tend, signal).finally(() => process.off('exit', keepAtExit));
    const suspended = keep(stop);
    if (!(error instanceof InputError)) this.#show(stop, error, suspended, porting?.summary());
    if (porting && !this.#flags.json) note(...porting.lines());
    if (error) throw error;
    porting?.checkUsed();
  }

  async #outcome(
    tend: () => void,
    signal: AbortSignal | undefined,
  ): Promise<{ stop: RunStop; error: Error | undefined }> {
    try {
      const stop = await (this.#isInteractive ? this.#play(tend, signal) : this.#followScript(tend, signal));
      return { stop, error: failureOf(this.#run, stop, this.#flags) };
    } catch (error) {
      if (error instanceof ProgramError || error instanceof InputError) return { stop: 'failed', error };
      throw error;
    }
  }

  async #play(tend: () => void, signal: AbortSignal | undefined): Promise<RunStop> {
    const [{ InteractiveRun }, { colours }] = await Promise.all([
      import('./interactive.js'),
      import('../terminal/colours.js'),
    ]);
    const live = new InteractiveRun(this.#run, process, { ...this.#flags, colourLevel: colours.level });
    const stop = await live.play(tend, signal);
    this.#lastPicture = live.lastPicture;
    return stop;
  }

  #followScript(tend: () => void, signal: AbortSignal | undefined): Promise<RunStop> {
    const { keys, screen, json, seconds, frames, input } = this.#flags;
    const { machine } = this.#run;
    if (json || !screen) this.#run.observe({ output: this.#transcript.listener });
    const flush = json || screen ? undefined : () => this.#printTranscript(false);
    // A run of so many frames waits for nothing, not even a pipe.
    const isPiped = keys === undefined && frames === undefined && !process.stdin.isTTY;
    const awaitKeys = isPiped ? pipeKeysTo(this.#run, flush) : undefined;
    const limits = frames !== undefined ? new FrameLimit(machine, frames) : new RunLimits(this.#run, seconds, input);
    return runScripted(this.#run, { limits, tend, flush, signal, awaitKeys });
  }

  #printTranscript(isLast: boolean): void {
    const lines = this.#transcript.take(isLast);
    if (lines.length > 0) print(lines.join('\n'));
  }

  #show(stop: RunStop, error: Error | undefined, suspended: string | undefined, port: object | undefined): void {
    const { json, screen } = this.#flags;
    if (json) printJson({ ...documentOf(this.#run, stop, error, this.#transcript.take(true)), suspended, port });
    else if (screen) print(...this.#run.screen);
    else if (!this.#isInteractive) this.#printTranscript(true);
    // The alternate screen has taken the last words with it.
    else if (!suspended) print(this.#lastPicture?.join('\n') ?? lastText(this.#run));
    if (!json) for (const remark of machineRemarks(this.#run, stop, error)) note(`tanktics: ${remark}`);
    if (json || screen || suspended || this.#flags.frames !== undefined) return;
    for (const remark of remarksOn(this.#run, stop, this.#isInteractive)) note(`tanktics: ${remark}`);
  }
}
