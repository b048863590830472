/** A run as the page drives it: a tick at a time, with what the user can do to it and what they are told of it. */

import type { Debugger } from '../../debug/debugger.js';
import type { MoveResult } from '../../debug/mover.js';
import { RunHistory } from '../../debug/time/history.js';
import { InputError, messageOf, ProgramError } from '../../input/errors.js';
import type { Machine } from '../../machine/machine.js';
import { TELEVISIONS } from '../../machine/models.js';
import type { LiveInput } from '../../run/live-input.js';
import { Pacer } from '../../run/pacer.js';
import { describeRunFailure, type Runner, type RunStatus } from '../../run/runner.js';
import { type ProgramCalls, watchProgram } from '../inspect/logs/program-calls.js';
import { Controllers } from './input/controllers.js';
import type { Speaker } from './sound/speaker.js';

export type LiveStatus = RunStatus | 'paused' | 'stopped';

/** A program that takes a key is busy for a moment before it asks for the next. */
const TYPING_GAP_SECONDS = 0.25;

export class LiveRun {
  readonly run: Runner;
  readonly machine: Machine;
  readonly input: LiveInput;
  readonly controllers: Controllers;
  readonly calls: ProgramCalls;
  readonly history: RunHistory;
  /** Once it has been opened, its breakpoints hold in live play too. */
  debugger: Debugger | undefined;
  /** Why the debugger has the run, while it does. */
  debugging: MoveResult | undefined;
  onFrame: (() => void) | undefined;
  readonly #pacer: Pacer;
  #status: RunStatus = 'running';
  #halt: 'paused' | 'stopped' | undefined;
  #crash: string | undefined;
  #restedAt = Number.NEGATIVE_INFINITY;
  /** Whether it has been used since its program ended. */
  #hasLivedOn = false;
  #sampleRate: number | undefined;

  /** `title` names the disk, tape or file that the run came from. */
  constructor(run: Runner, title: string) {
    if (!run.machine || !run.live) throw new Error('a live run needs the whole machine');
    this.run = run;
    this.machine = run.machine;
    this.input = run.live;
    this.controllers = new Controllers(run.live, run.controls);
    this.calls = watchProgram(run, title);
    this.#pacer = new Pacer(run);
    this.history = new RunHistory(run);
  }

  get isPal(): boolean {
    return this.machine.television === TELEVISIONS.pal;
  }

  get status(): LiveStatus {
    if (this.#crash !== undefined) return 'failed';
    // So that the status does not flicker, and is not read out again, at every key.
    return this.#halt ?? (this.#status === 'running' && this.isBeingTypedAt ? 'waiting' : this.#status);
  }

  get isOver(): boolean {
    return this.#crash !== undefined || this.#halt === 'stopped';
  }

  /** The machine goes on at BASIC's READY after its program has ended. */
  get isGoing(): boolean {
    return this.#crash === undefined && this.#halt === undefined && !this.debugging;
  }

  /** Whether something would be lost with it. */
  get isInUse(): boolean {
    return !this.isOver && (this.#hasLivedOn || !this.#hasProgramEnded);
  }

  /** Whether the machine asks for keys, so that the arrows and Space are wanted as such. */
  get isBeingTypedAt(): boolean {
    return this.run.seconds - this.#restedAt < TYPING_GAP_SECONDS;
  }

  get error(): string | undefined {
    const { failure } = this.run;
    if (this.status !== 'failed') return undefined;
    return this.#crash ?? (failure && describeRunFailure(failure));
  }

  togglePause(): void {
    if (!this.isOver) this.#halt = this.#halt ? undefined : 'paused';
  }

  stop(): void {
    this.#halt = 'stopped';
  }

  enterDebugger(why: MoveResult = { reason: 'interrupted', hits: [] }): void {
    this.debugging = why;
    this.calls.isPaused = true;
    this.#listenAt(undefined);
  }

  /** Play goes on from wherever the debugger has taken the run. */
  leaveDebugger(): void {
    this.debugging = this.#halt = this.#crash = undefined;
    this.calls.isPaused = false;
    this.run.live.releaseAll();
  }

  /** Says whether it wants the next tick at once. With no `speaker` it makes no sound. */
  tick(isFast: boolean, speaker: Speaker | undefined): boolean {
    try {
      this.controllers.readGamepads();
      this.#listenAt(isFast && !this.isBeingTypedAt ? undefined : speaker?.sampleRate);
      const isArmed = this.debugger?.breakpoints.some(({ isEnabled }) => isEnabled);
      this.#pacer.runTo = isArmed ? (cycle) => this.#runToBreakpoint(cycle) : undefined;
      const { status, frames, isFlatOut } = this.history.playLive(() => this.#pacer.tick(isFast), isArmed);
      this.#hasLivedOn ||= this.#hasProgramEnded && status === 'running';
      this.#status = status;
      if (status !== 'running') this.#restedAt = this.run.seconds;
      const samples = this.machine.chips.pokey.takeSamples(this.machine.cycles);
      if (!isFlatOut) speaker?.play(samples);
      if (frames > 0) this.onFrame?.();
      return isFlatOut;
    } catch (error) {
      this.#crash = messageOf(error);
      if (!(error instanceof ProgramError || error instanceof InputError)) reportError(error);
      return false;
    }
  }

  #runToBreakpoint(cycle: number): void {
    const outcome = this.debugging ? undefined : this.debugger?.playTo(cycle);
    if (outcome?.hits.length) this.enterDebugger(outcome);
  }

  get #hasProgramEnded(): boolean {
    return this.#status === 'ended' || this.#status === 'failed';
  }

  #listenAt(sampleRate: number | undefined): void {
    const { chips, television, cycles } = this.machine;
    if (sampleRate === this.#sampleRate) return;
    this.#sampleRate = sampleRate;
    if (sampleRate) chips.pokey.listen(sampleRate, television.cyclesPerSecond, cycles);
    else chips.pokey.stopListening();
  }
}
