/**
 * While the built-in BASIC only computes, and nobody looks or listens, each frame is just like the last: the system's
 * vertical blank adds one to the clock, and BASIC gets the same number of cycles. So once one such frame has been
 * measured, BASIC can run ahead and the frames that it would have taken can be counted off.
 */

import type { BasicCartridge } from '../../basic/cartridge/basic-cartridge.js';
import { keepsToItself } from '../../basic/interpreter/inward.js';
import { readWord } from '../../cpu/words.js';
import { RTCLOK, SDLSTL } from '../../firmware/locations.js';
import type { Machine } from '../../machine/machine.js';
import { OS_START } from './hooks.js';

const JIFFIES = RTCLOK + 2;
const [VVBLKI, VVBLKD] = [0x222, 0x224];
/** The five timers, and the keyboard's two. */
const COUNTDOWNS: readonly number[] = [...Array.from({ length: 10 }, (_, byte) => 0x218 + byte), 0x22b, 0x2f1];
/** One frame for the vertical blank to pass the shadows on to the chips, and one to be measured. */
const FRAMES_TO_SETTLE = 2;

export class SteadyFrames {
  readonly #machine: Machine;
  readonly #basic: BasicCartridge;
  /** How many whole frames have been steady, and the counts at the start of the last. */
  #steadyFrames = -1;
  #last = { outwardSteps: 0, cyclesSpent: 0, instructions: 0, jiffies: 0 };

  constructor(machine: Machine, basic: BasicCartridge) {
    this.#machine = machine;
    this.#basic = basic;
  }

  /** To be called when anything else may have changed the machine. */
  disturb(): void {
    this.#steadyFrames = -1;
  }

  /** To be called as each frame starts. Passes over as many as `most` frames, and gives how many. */
  skip(most: number): number {
    const machine = this.#machine;
    const basic = this.#basic;
    const { memory, cpu } = machine;
    const last = this.#last;
    const isAlike = basic.outwardSteps === last.outwardSteps && memory[JIFFIES] === last.jiffies + 1;
    this.#steadyFrames = !this.#isSteady() ? -1 : isAlike ? this.#steadyFrames + 1 : 0;
    // The clock's carry takes longer, and so is left to a real frame.
    const room = this.#steadyFrames >= FRAMES_TO_SETTLE ? Math.min(most, 0xff - memory[JIFFIES]) : 0;
    const frames =
      room > 0 && keepsToItself(memory, readWord(memory, SDLSTL))
        ? basic.runAhead(room, basic.cyclesSpent - last.cyclesSpent)
        : 0;
    if (frames > 0) {
      machine.repeatFrames(frames, cpu.instructions - last.instructions);
      memory[JIFFIES] += frames;
    }
    this.#last = {
      outwardSteps: basic.outwardSteps,
      cyclesSpent: basic.cyclesSpent,
      instructions: cpu.instructions,
      jiffies: memory[JIFFIES],
    };
    return frames;
  }

  #isSteady(): boolean {
    const { memory, isUndisturbed, chips } = this.#machine;
    const isSystemsOwn =
      chips.map.isOsShown && readWord(memory, VVBLKI) >= OS_START && readWord(memory, VVBLKD) >= OS_START;
    return (
      isUndisturbed && isSystemsOwn && this.#basic.isComputing && COUNTDOWNS.every((address) => memory[address] === 0)
    );
  }
}
