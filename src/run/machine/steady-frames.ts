/**
 * While the built-in BASIC only computes, and nobody looks or listens, each frame is just like the last: the system's
 * vertical blank adds one to the clock, and BASIC gets the same number of cycles. So once one such frame has been
 * measured, BASIC can run ahead and the frames that it would have taken can be counted off.
 */

import type { BasicCartridge } from '../../basic/cartridge/basic-cartridge.js';
import { keepsToItself } from '../../basic/interpreter/inward.js';
import { readWord } from '../../cpu/words.js';
import { RTCLOK, SDLSTL } from '../../firmware/locations.js';
import { carryJiffies, isAttracting, isCarryPlain, JIFFIES } from '../../firmware/rom/jiffy-clock.js';
import type { KnownFrame, Machine } from '../../machine/machine.js';
import { isLeftToSystem } from './interrupt-users.js';
import { PauseWatch } from './pause-watch.js';

/** One frame for the vertical blank to pass the shadows on to the chips, and one to be measured. */
const FRAMES_TO_SETTLE = 2;

interface FrameMeasure extends KnownFrame {
  /** The 6502's cycles that it gives BASIC. */
  readonly cycles: number;
}

export class SteadyFrames {
  readonly #machine: Machine;
  readonly #basic: BasicCartridge;
  readonly #pauses: PauseWatch;
  /** How many whole frames have been steady, and the counts at the start of the last. */
  #steadyFrames = -1;
  #last = { time: 0, outwardSteps: 0, cyclesSpent: 0, instructions: 0, jiffies: 0, isAttracting: false };
  #usualFrame: FrameMeasure | undefined;
  /** The one in 256 in which the jiffies carry. */
  #carryFrame: FrameMeasure | undefined;

  constructor(machine: Machine, basic: BasicCartridge) {
    this.#machine = machine;
    this.#basic = basic;
    this.#pauses = new PauseWatch(machine);
  }

  /** Between `pause` and `resume` anyone may change the machine. If nobody has, the measures still hold. */
  pause(): void {
    if (this.#usualFrame) this.#pauses.pause();
  }

  resume(): void {
    if (!this.#usualFrame || !this.#pauses.isAsLeft) this.#startOver(-1);
  }

  /** To be called as each frame starts. Passes over as many as `most` frames, and gives how many. */
  skip(most: number): number {
    const { memory, cpu, cycles } = this.#machine;
    if (!this.#isSteady()) this.#startOver(-1);
    else if (cycles !== this.#last.time) this.#measureLastFrame();
    const mayRunAhead = most > 0 && this.#usualFrame && keepsToItself(memory, readWord(memory, SDLSTL));
    const frames = mayRunAhead ? this.#countOff(most) : 0;
    this.#last = {
      time: this.#machine.cycles,
      outwardSteps: this.#basic.outwardSteps,
      cyclesSpent: this.#basic.cyclesSpent,
      instructions: cpu.instructions,
      jiffies: memory[JIFFIES],
      isAttracting: isAttracting(memory),
    };
    return frames;
  }

  #countOff(most: number): number {
    const machine = this.#machine;
    const { memory } = machine;
    const untilCarry = 0xff - memory[JIFFIES];
    const measure = untilCarry > 0 ? this.#usualFrame : isCarryPlain(memory) && this.#carryFrame;
    if (!measure) return 0;
    const frames = this.#basic.runAhead(Math.min(most, untilCarry || 1), measure.cycles);
    if (frames === 0) return 0;
    machine.repeatFrames(frames, measure);
    if (untilCarry > 0) memory[JIFFIES] += frames;
    else carryJiffies(machine);
    return frames;
  }

  #startOver(steadyFrames: number): void {
    this.#steadyFrames = steadyFrames;
    this.#usualFrame = this.#carryFrame = undefined;
  }

  #measureLastFrame(): void {
    const { memory, cpu, chips } = this.#machine;
    const { outwardSteps, cyclesSpent } = this.#basic;
    const last = this.#last;
    const hasTicked = memory[JIFFIES] === ((last.jiffies + 1) & 0xff);
    const isAlike = hasTicked && outwardSteps === last.outwardSteps && isAttracting(memory) === last.isAttracting;
    if (!isAlike) this.#startOver(0);
    else if (++this.#steadyFrames >= FRAMES_TO_SETTLE) {
      const measure = {
        cycles: cyclesSpent - last.cyclesSpent,
        instructions: cpu.instructions - last.instructions,
        paddleScanAt: chips.pokey.paddleScanStart - last.time,
      };
      if (memory[JIFFIES] !== 0) this.#usualFrame = measure;
      else if (memory[RTCLOK + 1] !== 0) this.#carryFrame = measure;
    }
  }

  #isSteady(): boolean {
    return this.#machine.isUndisturbed && this.#basic.isComputing && isLeftToSystem(this.#machine);
  }
}
