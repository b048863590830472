/**
 * A run that can be taken to any position that it has passed. Runs are repeatable, so going back is restoring the
 * nearest checkpoint and playing forward, with the user's changes made again where they were first made.
 */

import { BASIC_SYMBOLS } from '../../firmware/rom/basic.generated.js';
import { MachineRunner } from '../../run/machine/machine-runner.js';
import type { Runner } from '../../run/runner.js';
import { type Checkpoint, Checkpoints, checkpointOf, restoreCheckpoint } from './checkpoints.js';
import { Lookout, NO_QUEST, type Quest } from './lookout.js';
import { cycleOf, positionAt } from './position.js';

interface Change {
  readonly position: number;
  readonly make: () => void;
}

const FRAMES_PER_CHECKPOINT = 60;
/** One more checkpoint is kept this far before the last place reached, for the steps back that are likely to follow. */
const NEAR_CYCLES = 4000;

export class RunHistory {
  readonly run: MachineRunner;
  /** The furthest position that this future has come to. */
  end: number;
  readonly #lookout: Lookout;
  readonly #checkpoints: Checkpoints;
  readonly #changes: Change[] = [];
  #changesMade = 0;
  #near: Checkpoint | undefined;
  /** The picture is right from this cycle on. */
  #drawnFrom = 0;
  #isDrawing = true;
  #lastInput = '';

  constructor(run: Runner) {
    if (!(run instanceof MachineRunner))
      throw new TypeError('a history needs a run from startRun, bootRun or resumeRun');
    this.run = run;
    run.setDrawing(true);
    this.#lookout = new Lookout(run.machine, () => this.isInBuiltInBasic);
    this.end = this.position;
    this.#checkpoints = new Checkpoints(
      checkpointOf(run, { position: this.position, changes: 0, picture: run.frame.slice() }),
    );
  }

  get position(): number {
    return Math.max(this.#lookout.position, positionAt(this.run.cycles));
  }

  get start(): number {
    return this.#checkpoints.first.position;
  }

  get isInBuiltInBasic(): boolean {
    return this.run.basic !== undefined && this.run.cpu.pc === BASIC_SYMBOLS.trapRun;
  }

  get hasChangesToCome(): boolean {
    return this.#changesMade < this.#changes.length;
  }

  /** Makes a change here, and forgets all that came after. It is made again whenever the run passes this way. */
  change(make: () => void): void {
    const { position } = this;
    make();
    this.#changes.length = this.#changesMade;
    this.#changesMade = this.#changes.push({ position, make });
    this.#checkpoints.dropAfter(position);
    if (this.#near && this.#near.position > position) this.#near = undefined;
    this.end = position;
  }

  /** The same for typing and the controls. */
  give(input: () => void): void {
    input();
    const state = this.run.saveInput();
    this.change(() => this.run.restoreInput(state));
  }

  /** For a front end that advances the run itself, with someone at the controls. That too begins a new future. */
  playLive<Result>(advance: () => Result, needsProbe = false): Result {
    const { run } = this;
    if (!needsProbe && run.machine.probe) run.machine.probe = undefined;
    if (this.position < this.end || JSON.stringify(run.saveInput()) !== this.#lastInput) this.give(() => {});
    this.#isDrawing = false;
    const result = advance();
    this.#lastInput = JSON.stringify(run.saveInput());
    this.#noteProgress();
    return result;
  }

  /** Forward to `until`, or to what the quest is after, in which case it says so. A jam stops it too. */
  play(until: number, quest: Quest = NO_QUEST): boolean {
    const { run } = this;
    const lookout = this.#lookout;
    if (run.machine.probe !== lookout) run.machine.probe = lookout;
    lookout.quest = quest;
    lookout.hasFound = false;
    while (this.position < until && !lookout.hasFound) {
      const from = this.position;
      const checkpointDue = positionAt(cycleOf(this.#checkpoints.before(from).position + this.#interval));
      lookout.limit = Math.min(
        until,
        this.#changes[this.#changesMade]?.position ?? until,
        Math.max(checkpointDue, from + 1),
      );
      lookout.isNearLimit = cycleOf(lookout.limit) <= run.cycles;
      run.wait(Math.max(1, cycleOf(lookout.limit) - run.cycles));
      this.#makeChangesDue();
      this.#noteProgress();
      if (this.position === from) break;
    }
    return lookout.hasFound;
  }

  /** To the position, or to the first after it where the run can stop. The picture may be left stale. */
  reach(target: number): void {
    const checkpoint = this.#checkpoints.before(target);
    const near =
      this.#near && this.#near.position <= target && this.#near.position >= checkpoint.position
        ? this.#near
        : undefined;
    const from = near ?? checkpoint;
    if (this.position > target || this.position < from.position) this.#restore(from);
    this.#playDrawingLast(target);
  }

  /** For a long run whose end is not known. `redraw` mends the picture afterwards. */
  stopDrawing(): void {
    this.#setDrawing(false);
  }

  redraw(): void {
    const { position, run } = this;
    if (this.#hasPicture) return;
    this.#restore(this.#checkpoints.before(position - positionAt(2 * run.machine.cyclesPerFrame)));
    this.#playDrawingLast(position);
  }

  get #hasPicture(): boolean {
    return this.#isDrawing && this.run.cycles >= this.#drawnFrom;
  }

  get #interval(): number {
    return positionAt(FRAMES_PER_CHECKPOINT * this.run.machine.cyclesPerFrame);
  }

  #playDrawingLast(target: number): void {
    const lastFrames = positionAt(cycleOf(target) - 2 * this.run.machine.cyclesPerFrame);
    if (this.position < lastFrames) {
      this.#setDrawing(false);
      this.play(lastFrames);
    }
    this.#setDrawing(true);
    const near = positionAt(cycleOf(target) - NEAR_CYCLES);
    if (this.position < near) {
      this.play(near);
      if (this.#hasPicture) this.#near = this.#checkpoint(this.run.frame.slice());
    }
    this.play(target);
  }

  #setDrawing(isDrawing: boolean): void {
    const { run } = this;
    // A little over a frame, since the line that is under way may be drawn only in part.
    if (isDrawing && !this.#isDrawing) this.#drawnFrom = run.cycles + 1.1 * run.machine.cyclesPerFrame;
    this.#isDrawing = isDrawing;
    run.setDrawing(isDrawing);
  }

  #restore(checkpoint: Checkpoint): void {
    this.#setDrawing(false);
    restoreCheckpoint(this.run, checkpoint);
    this.#setDrawing(true);
    if (checkpoint.picture) this.#drawnFrom = 0;
    this.#lookout.position = checkpoint.position;
    this.#changesMade = checkpoint.changes;
    this.#makeChangesDue();
  }

  #makeChangesDue(): void {
    while (this.#changes[this.#changesMade]?.position <= this.position) this.#changes[this.#changesMade++].make();
  }

  #checkpoint(picture?: Uint8Array): Checkpoint {
    const { position } = this;
    return checkpointOf(
      this.run,
      { position, changes: this.#changesMade, picture },
      this.#checkpoints.before(position),
    );
  }

  #noteProgress(): void {
    const { position } = this;
    this.end = Math.max(this.end, position);
    const isDue = cycleOf(position) >= cycleOf(this.#checkpoints.before(position).position + this.#interval);
    if (isDue) this.#checkpoints.add(this.#checkpoint());
  }
}
