/**
 * The `Runner`, on the built-in firmware or a user's. All that it does to the machine it does as a frame begins
 * or from a hook, so a run is the same however it is cut into calls of `advance`.
 */

import type { BasicCartridge } from '../../basic/cartridge/basic-cartridge.js';
import type { Program } from '../../basic/tokens.js';
import type { Cpu } from '../../cpu/cpu.js';
import { readWord } from '../../cpu/words.js';
import { SDLSTL } from '../../firmware/locations.js';
import { screenRowsOfList } from '../../firmware/screen.js';
import type { Machine } from '../../machine/machine.js';
import type { MediaFile } from '../../media/volume.js';
import { FIRST_PROGRAM_BYTE, IdleLoopWatch } from '../idle-loop.js';
import type { InputScript } from '../input-script.js';
import type { LiveInput } from '../live-input.js';
import { RomUsrCalls } from '../rom-usr.js';
import type * as run from '../runner.js';
import { sliceOf } from '../slice.js';
import { keysOfText } from '../typed-text.js';
import { type Bootable, type BootOptions, type BootPlan, mediumOf, planBoot } from './boot-plan.js';
import { Computer } from './computer.js';
import type { HandsState } from './hands.js';
import { OS_START } from './hooks.js';
import { describeJam } from './jam.js';
import { Needs } from './needs.js';
import type { PollState } from './poll-watch.js';
import { applySeed } from './seed.js';
import { SteadyFrames } from './steady-frames.js';
import { StrayBreaks } from './stray-breaks.js';
import { Supervisor } from './supervisor.js';
import {
  formatSuspendedMachine,
  type MachineRunState,
  type RunProgress,
  type SuspendedMachine,
} from './suspended-machine.js';
import type { TypistState } from './typist.js';

type SavedMachine = Pick<SuspendedMachine, 'state' | 'picture'>;

export interface InputState {
  readonly hands: HandsState;
  readonly typist: TypistState;
  readonly polls: PollState;
  readonly isFrameBegun: boolean;
}

const LONGEST_BOOT_SECONDS = 60;

export class MachineRunner implements run.Runner {
  readonly machine: Machine;
  readonly memory: Uint8Array;
  readonly cpu: Cpu;
  readonly source: run.RunSource;
  readonly warnings: readonly string[];
  readonly romNames: readonly string[];
  readonly keys: run.TypeAhead;
  readonly controls: run.ControlPanel;
  readonly computer: Computer;
  /** The built-in BASIC, if that is in the slot. */
  readonly basic: BasicCartridge | undefined;
  /** The BASIC program that was put straight into memory, if one was. */
  readonly program: Program | undefined;
  readonly #bootable: Bootable;
  readonly #plan: BootPlan;
  readonly #options: BootOptions;
  readonly #supervisor: Supervisor;
  readonly #needs: Needs;
  readonly #breaks: StrayBreaks;
  readonly #usrCalls: RomUsrCalls | undefined;
  readonly #workspace: Uint8Array;
  readonly #idleLoop: IdleLoopWatch;
  readonly #steady: SteadyFrames | undefined;
  #progress: RunProgress = { frame: -1, displayList: 0, isJammed: false };

  /** `saved` needs the medium and the options that its run began with. */
  constructor(source: Bootable, options: BootOptions = {}, saved?: SavedMachine) {
    const plan = planBoot(source, options);
    const medium = mediumOf(source);
    this.#bootable = source;
    this.#plan = plan;
    this.program = plan.program;
    this.#options = options;
    this.computer = new Computer(medium, plan, options);
    const { machine, hooks, drive } = this.computer;
    this.machine = machine;
    this.memory = machine.memory;
    this.cpu = machine.cpu;
    this.source = plan.source;
    this.warnings = [...(medium?.notes ?? []), ...plan.warnings];
    this.romNames = plan.basic ? [plan.os.name, plan.basic.name] : [plan.os.name];
    const supervisor = new Supervisor(machine, hooks, plan, this.computer);
    this.basic = supervisor.cartridge;
    this.#supervisor = supervisor;
    this.keys = supervisor.typist;
    this.controls = supervisor.hands.controls;
    drive?.attach({ isLoading: () => supervisor.basic.isLoading, noteActivity: () => supervisor.polls.noteActivity() });
    this.computer.onBasicStart = () => supervisor.basic.noteStart();
    this.#needs = new Needs(machine, medium, plan);
    this.#breaks = new StrayBreaks(machine, hooks, () => supervisor.basic.line);
    this.#usrCalls = plan.basic && new RomUsrCalls(machine, plan.basic.bytes);
    this.#workspace = this.memory.subarray(FIRST_PROGRAM_BYTE, OS_START);
    this.#idleLoop = new IdleLoopWatch(this.memory, this.#workspace);
    this.#steady = this.basic && plan.os.isBuiltIn ? new SteadyFrames(machine, this.basic) : undefined;
    if (saved) this.restore(saved.state, saved.picture);
    else if (plan.program && plan.os.isBuiltIn) this.#bootToProgram();
  }

  get basicRom(): Uint8Array | undefined {
    return this.#plan.basic?.bytes;
  }

  get cycles(): number {
    return this.machine.cycles;
  }

  get seconds(): number {
    return this.cycles / this.machine.television.cyclesPerSecond;
  }

  get screen(): string[] {
    return screenRowsOfList(this.memory, this.#progress.displayList);
  }

  get live(): LiveInput {
    return this.#supervisor.hands;
  }

  get frame(): Uint8Array {
    return this.machine.frame;
  }

  get line(): number | undefined {
    return this.#supervisor.basic.line;
  }

  get failure(): run.RunFailure | undefined {
    const supervisor = this.#supervisor;
    if (this.#breaks.failure) return this.#breaks.failure;
    if (!this.#progress.isJammed) return supervisor.status === 'failed' ? supervisor.basic.failure : undefined;
    return { line: this.line, message: describeJam(this.machine, this.#plan) };
  }

  get remarks(): string[] {
    return [...this.#needs.remarksOn(this.screen), ...this.#breaks.remarks];
  }

  get activity(): run.Activity {
    const { idleCycles, state } = this.#supervisor.polls;
    return {
      idleCycles,
      lastPollAt: state.lastLook,
      lastControlPollAt: state.lastControlLook ?? Number.NEGATIVE_INFINITY,
      clockReads: state.clockReads,
      machineCodeCycles: this.#plan.program && this.basic ? this.basic.machineCodeCycles : this.cycles,
      isInIdleLoop: this.#idleLoop.hasStoodStill,
      isBlocked: this.#supervisor.isBlocked,
      workspace: this.#workspace,
    };
  }

  get changedFiles(): readonly MediaFile[] {
    return this.computer.changedFiles;
  }

  get changedDisks(): readonly MediaFile[] {
    return this.computer.changedDisks;
  }

  get printed(): Uint8Array {
    return this.computer.peripherals.printed;
  }

  observe(observer: run.RunObserver): void {
    if (observer.output) this.#supervisor.listener = observer.output;
    const { load, interrupt } = observer;
    if (interrupt) this.computer.hooks.addToInterrupts(interrupt);
    if (load && this.basic) this.basic.interpreter.onLoad = (_, name) => load(name);
    this.#usrCalls?.observe(observer);
  }

  noteLook(address: number): void {
    this.#supervisor.polls.noteRead(address);
  }

  setDrawing(isDrawing: boolean): void {
    this.machine.isDrawing = isDrawing;
  }

  setInputScript(script: InputScript): void {
    this.#supervisor.hands.script = script;
  }

  type(text: string): void {
    this.typeBytes(keysOfText(text));
  }

  typeBytes(keys: Iterable<number>): void {
    const { typist, polls } = this.#supervisor;
    for (const key of keys) typist.state.queue.push(key);
    polls.noteActivity();
  }

  /** It stops early only as the program comes to rest. One that is at rest already runs for the whole time. */
  advance(cycles: number): run.RunStatus {
    this.#run(this.cycles + cycles, true);
    if (this.#progress.isJammed || this.#breaks.failure) return 'failed';
    const { status, basic } = this.#supervisor;
    return status === 'running' && this.#idleLoop.check(basic.line, this.cycles) ? 'ended' : status;
  }

  runToRest(seconds: number): run.RunStatus {
    const { cyclesPerSecond } = this.machine.television;
    const deadline = this.cycles + seconds * cyclesPerSecond;
    let status: run.RunStatus = 'running';
    while (status === 'running' && this.cycles < deadline) {
      const start = this.cycles;
      status = this.advance(Math.ceil(Math.min(sliceOf(this.machine), deadline - start)));
      // The clock stands still while a key is owed.
      if (status === 'running' && this.cycles === start && this.#supervisor.typist.isAwaitingSupply) return 'waiting';
    }
    return status;
  }

  wait(cycles: number): void {
    this.#run(this.cycles + cycles, false);
  }

  save(): MachineRunState {
    const parts = {
      progress: { ...this.#progress },
      supervisor: this.#supervisor.save(),
      needs: [...this.#needs.found],
    };
    return { ...this.computer.save(), ...parts };
  }

  suspend(): string {
    const { os, basic } = this.#plan;
    const builtIn = { os: os.isBuiltIn ? os.bytes : undefined, basic: basic?.isBuiltIn ? basic.bytes : undefined };
    return formatSuspendedMachine({
      source: this.#bootable,
      options: { ...this.#options, builtIn },
      state: this.save(),
      picture: this.machine.frame,
    });
  }

  /** What a person is holding is no part of it: see `saveInput`. */
  restore(state: MachineRunState, picture?: Uint8Array): void {
    this.computer.restore(state);
    this.#supervisor.restore(state.supervisor);
    this.#progress = { ...state.progress };
    this.#needs.found = [...state.needs];
    this.#breaks.forget();
    this.#usrCalls?.abandon();
    if (picture) this.machine.frame.set(picture);
  }

  /** All that typing and the controls can change between two advances. */
  saveInput(): InputState {
    const { hands, typist, polls } = this.#supervisor;
    const isFrameBegun = this.#progress.frame === this.#frame;
    return { hands: hands.save(), typist: structuredClone(typist.state), polls: { ...polls.state }, isFrameBegun };
  }

  restoreInput(state: InputState): void {
    const { hands, typist, polls } = this.#supervisor;
    if (state.isFrameBegun && this.#progress.frame !== this.#frame) this.#beginFrame(this.#frame);
    hands.restore(state.hands);
    typist.state = structuredClone(state.typist);
    polls.state = { ...state.polls };
  }

  get #frame(): number {
    return Math.floor(this.cycles / this.machine.cyclesPerFrame);
  }

  /** Leaves the program in memory, just before its first statement. */
  #bootToProgram(): void {
    const { machine, cycles } = this;
    const { seed } = this.#options;
    this.#run(cycles + LONGEST_BOOT_SECONDS * machine.television.cyclesPerSecond, true, true);
    this.#progress.displayList = readWord(this.memory, SDLSTL);
    if (seed !== undefined) applySeed(machine, seed);
  }

  get #isRunning(): boolean {
    return this.#supervisor.status === 'running' && !this.#breaks.failure;
  }

  #run(until: number, stopsAtRest: boolean, stopsAtHook: boolean = false): void {
    this.#steady?.resume();
    this.#runFrames(until, stopsAtRest, stopsAtHook);
    this.#steady?.pause();
  }

  #runFrames(until: number, stopsAtRest: boolean, stopsAtHook: boolean): void {
    const { machine } = this;
    const supervisor = this.#supervisor;
    const progress = this.#progress;
    let wasRunning = this.#isRunning;
    while (machine.cycles < until && !progress.isJammed) {
      const frame = this.#frame;
      const isNewFrame = frame !== progress.frame;
      if (isNewFrame) {
        if (stopsAtRest && supervisor.typist.isAwaitingSupply) return;
        this.#beginFrame(frame);
      }
      const isRunning = this.#isRunning;
      if (stopsAtRest && wasRunning && !isRunning) return;
      wasRunning = isRunning;
      if (isNewFrame && this.#skipSteadyFrames(frame, until)) continue;
      const end = Math.min(until, (progress.frame + 1) * machine.cyclesPerFrame);
      const stop = supervisor.polls.run(end);
      if ((stop === 'hook' && stopsAtHook) || machine.isHalted) return;
      progress.isJammed = stop === 'jammed';
      if (progress.isJammed) this.#needs.noteJam();
    }
  }

  #skipSteadyFrames(frame: number, until: number): boolean {
    const { hands, polls } = this.#supervisor;
    const lastFrame = Math.min(Math.floor(until / this.machine.cyclesPerFrame), hands.restsUntil(frame));
    const skipped = this.#steady?.skip(lastFrame - frame) ?? 0;
    if (skipped === 0) return false;
    this.#progress.frame += skipped - 1;
    polls.beginFrame(this.#progress.frame, false);
    return true;
  }

  #beginFrame(frame: number): void {
    const { machine } = this;
    const { seed } = this.#options;
    this.#progress.frame = frame;
    this.#progress.displayList = machine.chips.antic.list.counter;
    if (seed !== undefined) applySeed(machine, seed);
    this.#needs.check();
    this.#supervisor.beginFrame(frame);
  }
}
